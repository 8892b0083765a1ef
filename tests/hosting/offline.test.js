import assert from 'node:assert/strict'
import { test } from 'node:test'
import { refuse, startHost } from '../../testkit/hosting/host.js'
import { releaseFilesOf, storedReleases, untilOfflineReady, useVisitors } from '../../testkit/hosting/visitor.js'

const newVisitor = useVisitors()

async function visitOnce(t, host) {
  const player = await newVisitor(t, host)
  await player.visit()
  await untilOfflineReady(player)
  return player
}

async function win(player) {
  await player.play()
  assert.equal(await player.status(), 'won')
}

async function takePairs(player, query) {
  await player.visit(query)
  assert.equal(await player.play(3), 3, query)
}

async function playEveryMode(player) {
  await player.visit('?level=easy&seed=7')
  await win(player)
  await player.visit(await player.challengeLink())
  await player.act('resume')
  await win(player)

  await player.visit()
  await player.act('play', 'c1')
  await win(player)
  await player.visit()
  await player.actInMore('open', 'custom')
  await player.act('play-custom')
  assert.equal(await player.play(3), 3)

  await takePairs(player, '?level=daily&lang=zh')
  await takePairs(player, '?level=puzzle&seed=1&lang=en')
  await takePairs(player, 'index.html?board=AABB/CCDD&shift=left#wechat_redirect')
}

test('every mode plays from a sub-folder, and nothing is asked for outside it', async (t) => {
  const host = await startHost()
  await playEveryMode(await visitOnce(t, host))
  assert.deepEqual(host.requests.filter((path) => path.startsWith('/')), [])
})

test('after one visit to the menu, every mode plays with the host gone', async (t) => {
  const host = await startHost()
  const player = await visitOnce(t, host)
  await host.goOffline()
  await playEveryMode(player)
})

test('the worker stores every file of the site, and serves each one offline', async (t) => {
  const host = await startHost()
  const player = await visitOnce(t, host)
  const files = releaseFilesOf('dist/site')
  assert.deepEqual(await storedReleases(player), [files])
  await host.goOffline()
  for (const path of files) assert.equal(await player.page.evaluate(async (path) => (await fetch(path)).status, path), 200, path)
})

const FAILURES = {
  'answers 503': (path, response) => refuse(response, 503),
  'never answers': () => new Promise(() => {}),
}
for (const [failure, quirk] of Object.entries(FAILURES)) {
  test(`the stored game opens when the host ${failure}`, async (t) => {
    const host = await startHost()
    const player = await visitOnce(t, host)
    host.quirk = quirk
    await takePairs(player, '?level=easy')
  })
}

test('a host that redirects index.html to its folder still plays offline', async (t) => {
  const host = await startHost({
    quirk: (path, response) => path === 'index.html' && response.writeHead(308, { location: './' }).end(),
  })
  const player = await visitOnce(t, host)
  await player.visit('index.html')
  assert.equal(player.page.url(), host.url)
  await host.goOffline()
  await takePairs(player, '?level=easy')
})

test('two copies on one origin both play offline', async (t) => {
  const host = await startHost()
  const first = await visitOnce(t, host)
  const second = await newVisitor(t, { url: host.publish('dist/site', 'other') }, { beside: first })
  await second.visit()
  await untilOfflineReady(second)
  await host.goOffline()
  for (const [player, level] of [[first, 'easy'], [second, 'daily']]) {
    await player.page.bringToFront()
    await takePairs(player, `?level=${level}`)
  }
})
