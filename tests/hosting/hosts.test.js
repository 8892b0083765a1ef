import assert from 'node:assert/strict'
import { test } from 'node:test'
import { scenes } from '../../testkit/scenes.js'
import { filesIn } from '../../testkit/files.js'
import { policyIn, watchPolicy } from '../../testkit/policy.js'
import { refuse, startHost } from '../../testkit/hosting/host.js'
import { untilOfflineReady, useVisitors } from '../../testkit/hosting/visitor.js'

const newVisitor = useVisitors()
const POLICY = policyIn('docs/deploying.md')
/** For a site that needs neither iOS 15 nor a mini-program. */
const STRICT = POLICY.replace(" 'unsafe-eval' https://res.wx.qq.com", '')
const withPolicy = (policy) => ({ quirk: (path, response) => response.setHeader('Content-Security-Policy', policy) })

async function winOnlineAndOffline(player, host) {
  await player.visit('?level=easy&seed=1')
  assert.equal(await player.play(), 18)
  await untilOfflineReady(player)
  await host.goOffline()
  await player.visit('?level=easy&seed=2')
  assert.equal(await player.play(), 18)
}

for (const type of ['application/octet-stream', 'text/plain']) {
  test(`wasm served as ${type} plays`, async (t) => {
    const host = await startHost({
      quirk(path, response) {
        response.setHeader('X-Content-Type-Options', 'nosniff')
        if (path.endsWith('.wasm')) response.setHeader('Content-Type', type)
      },
    })
    const player = await newVisitor(t, host)
    const types = new Set()
    player.page.on('response', (response) => response.url().endsWith('.wasm') && types.add(response.headers()['content-type']))
    await winOnlineAndOffline(player, host)
    assert.deepEqual([...types], [type])
  })
}

test('a case-sensitive host has every file that is asked for', async (t) => {
  const files = ['', ...filesIn('dist/site')]
  const host = await startHost({ quirk: (path, response) => !files.includes(path) && refuse(response, 404) })
  await winOnlineAndOffline(await newVisitor(t, host), host)
  assert.deepEqual(host.requests.filter((path) => !files.includes(path)), [])
})

test('under the strictest policy in the docs, every screen shows, progress exports and the game goes offline', async (t) => {
  assert.doesNotMatch(STRICT.replace("img-src 'self' blob:", ''), /'unsafe-|\*|data:|blob:|https?:/)
  const host = await startHost(withPolicy(STRICT))
  const player = await newVisitor(t, host)
  const blocked = await watchPolicy(player.page)
  const devtools = await player.page.createCDPSession()
  await devtools.send('Page.enable')
  await devtools.send('Page.setDownloadBehavior', { behavior: 'deny' })

  for await (const scene of scenes(player, 'zh')) {
    if (scene === 'transfer') {
      const began = new Promise((resolve) => devtools.once('Page.downloadWillBegin', resolve))
      await player.act('export-file')
      await began
    }
    assert.deepEqual(blocked, [], scene)
  }
  await player.page.evaluate(() => localStorage.clear())
  await winOnlineAndOffline(player, host)
  assert.deepEqual(blocked, [])
})

test("the policy in the docs holds for a browser that does not know 'wasm-unsafe-eval', as iOS 15 does not", async (t) => {
  const player = await newVisitor(t, await startHost(withPolicy(POLICY.replace(" 'wasm-unsafe-eval'", ''))))
  await player.visit('?level=easy&seed=1')
  assert.equal(await player.play(), 18)
})

test('under a policy that forbids wasm, the page says that it cannot run', async (t) => {
  const host = await startHost(withPolicy(STRICT.replace(" 'wasm-unsafe-eval'", '')))
  const { page } = await newVisitor(t, host, { expectErrors: true })
  const blocked = await watchPolicy(page)
  await page.goto(host.url)
  await page.waitForSelector('#failure', { visible: true })
  while (blocked.length === 0) await page.evaluate(() => new Promise(requestAnimationFrame))
  assert.match(blocked[0], /^script-src wasm-eval/)
})
