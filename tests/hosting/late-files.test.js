// Files that are cut, stall or come late.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { skipAhead } from '../../testkit/clock.js'
import { DESKTOP } from '../../testkit/player.js'
import { refuse, startHost } from '../../testkit/hosting/host.js'
import { buildNextRelease, releaseOf } from '../../testkit/hosting/next-release.js'
import { untilOfflineReady, useVisitors } from '../../testkit/hosting/visitor.js'

const newVisitor = useVisitors()
const never = () => new Promise(() => {})
const FAILURES = { 'is cut': (response) => response.destroy() && never(), stalls: never }

/** Does not wait for a load that may never end. */
async function setOut(t, host, query) {
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.page.evaluate((url) => (location.href = url), host.url + query)
  await player.page.waitForSelector('main')
  return player
}

/** How many colours the first tile has on screen: one or two if its picture is missing. */
async function coloursOf(player, selector) {
  const shot = await (await player.page.$(selector)).screenshot({ encoding: 'base64' })
  return player.page.evaluate(async (shot) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (symbol) => symbol.charCodeAt(0))]))
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')
    context.drawImage(bitmap, 0, 0)
    return new Set(new Uint32Array(context.getImageData(bitmap.width / 4, bitmap.height / 4, bitmap.width / 2, bitmap.height / 2).data.buffer)).size
  }, shot)
}

/** A new board fades in. */
async function untilPictureShows(player, selector) {
  await player.page.evaluate(() => Promise.all(document.getElementById('board').getAnimations().map(({ finished }) => finished)))
  assert.ok((await coloursOf(player, selector)) > 5)
}

for (const [how, fail] of Object.entries(FAILURES)) {
  test(`while a sprite ${how} the clock waits and the page says why, and then the game starts`, async (t) => {
    const host = await startHost({ quirk: (path, response) => path.includes('tiles-toys') && fail(response) })
    const player = await setOut(t, host, '?lang=en&board=aa&time=60')
    await player.page.waitForSelector('#sheet [data-slot=about]')
    await skipAhead(player, 20)
    await player.page.evaluate(() => dispatchEvent(new Event('pageshow')))
    assert.match(await player.text('#sheet'), /pictures have not arrived/)
    assert.equal(await player.figure('time'), 60)
    host.quirk = undefined
    await player.until('playing')
    await untilPictureShows(player, '#board .face')
  })

  test(`while the stylesheet ${how} the page says why, and then the game starts`, async (t) => {
    const host = await startHost({ quirk: (path, response) => path.endsWith('.css') && fail(response) })
    const player = await setOut(t, host, '?level=easy')
    await player.page.waitForFunction(() => performance.getEntriesByType('paint').length > 0 && !document.querySelector('#retrying').hidden, { polling: 50 })
    assert.equal(await player.status(), 'loading')
    host.quirk = undefined
    await player.until('playing')
    assert.equal(await player.play(1), 1)
  })
}

test('with no service worker, a mode that is chosen offline has its pictures', async (t) => {
  const host = await startHost({ quirk: (path, response) => path === 'service-worker.js' && refuse(response, 404) })
  const player = await newVisitor(t, host, { expectErrors: true, viewport: DESKTOP })
  await player.visit()
  await player.untilLateFilesArrive()
  await host.goOffline()
  await player.actInMore('play', 'puzzle')
  await untilPictureShows(player, '#board .toys')
})

test('the saved theme shows before the wasm has come', async (t) => {
  const host = await startHost()
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.page.evaluateOnNewDocument((settings) => (localStorage['lianliankan.settings'] = settings), readFileSync('tests/fixtures/storage/v1/settings.json', 'utf8'))
  host.quirk = (path) => path.endsWith('.wasm') && never()
  await player.page.goto(host.url, { waitUntil: 'domcontentloaded' })
  await player.page.waitForSelector('html[data-theme=dark] [name=theme-color][content="#1b1836"]')
  assert.equal(await player.status(), 'loading')
})

for (const [name, button, pairs] of [['Play', '.play', 8], ['a level', '[data-value=hard]', 50]]) {
  test(`the title shows before the wasm has come, and a press on ${name} is honoured when it has`, async (t) => {
    let letThrough
    const gate = new Promise((resolve) => (letThrough = resolve))
    const host = await startHost({ quirk: (path) => path.endsWith('.wasm') && gate })
    const player = await setOut(t, host, '?lang=zh')
    await player.page.waitForSelector('#menu:not([hidden])')
    assert.deepEqual([await player.status(), await player.text('.play')], ['loading', '开始游戏'])
    await player.press(button)
    await player.page.waitForSelector('[aria-busy]')
    letThrough()
    await player.until('playing')
    assert.equal(await player.figure('pairs'), pairs)
  })
}

test('a board is won without scenery, sound or sparks', async (t) => {
  const host = await startHost({ quirk: (path, response) => /speaker-|sparks-|-day-/.test(path) && refuse(response, 503) })
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.visit('?level=easy&lang=en')
  assert.deepEqual([await player.play(), await player.status()], [18, 'won'])
})

/** Takes pairs until one leaves paint on the canvas of effects. */
async function playUntilPainted(player) {
  const isPainted = () => {
    const context = new OffscreenCanvas(64, 64).getContext('2d')
    context.drawImage(document.getElementById('sparks'), 0, 0, 64, 64)
    return context.getImageData(0, 0, 64, 64).data.some(Boolean)
  }
  let painted
  while (!painted) {
    const [seen, taken] = await Promise.all([player.page.waitForFunction(isPainted, { timeout: 1000 }).catch(() => null), player.play(1)])
    assert.equal(taken, 1, 'the board was cleared without an effect')
    painted = seen
  }
}

/** The service worker would fetch every file too. */
const withoutServiceWorker = (quirk) => (path, response) => (path === 'service-worker.js' ? refuse(response, 404) : quirk(path, response))

test('a late script that throws is given up, and the game plays without it', async (t) => {
  const late = /^assets\/(sparks|speaker|offline)-/
  const host = await startHost({ quirk: (path, response) => late.test(path) && response.setHeader('content-type', 'text/javascript').end('null.run()') })
  const player = await newVisitor(t, host)
  const warnings = []
  const givenUp = new Promise((resolve) => player.page.on('console', (message) => /goes on without/.test(message.text()) && warnings.push(message) === 3 && resolve()))
  await player.visit('?board=AABB')
  await givenUp
  const requests = host.requests.filter((path) => late.test(path)).length
  assert.deepEqual([await player.play(), await player.status(), await player.count('[data-failed]')], [2, 'won', 0])
  assert.equal(host.requests.filter((path) => late.test(path)).length, requests)
})

test("the painter's worker is fetched again after a 503, and effects show", async (t) => {
  let refusals = 0
  const host = await startHost({ quirk: withoutServiceWorker((path, response) => path.startsWith('assets/worker-') && refusals++ === 0 && refuse(response, 503)) })
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.visit('?level=hard')
  await playUntilPainted(player)
  assert.deepEqual([refusals > 1, player.page.workers().length], [true, 1])
})

test('scripts that arrive twice on a slow line start one painter and one speaker', async (t) => {
  const firstTries = new Map()
  // Each script's first try is held until its second is made.
  const holdFirstTry = (path) => {
    if (!/^assets\/(sparks|speaker)-/.test(path)) return
    return firstTries.has(path) ? firstTries.get(path)() : new Promise((resolve) => firstTries.set(path, resolve))
  }
  const player = await newVisitor(t, await startHost({ quirk: withoutServiceWorker(holdFirstTry) }), { expectErrors: true })
  await player.page.evaluateOnNewDocument(() => {
    window.made = []
    for (const name of ['AudioContext', 'Worker']) {
      // A worker that is slow to start is tried again, and that is no second painter.
      const construct = (Made, values) => (String(values).includes('?try=') || window.made.push(name)) && new Made(...values)
      window[name] = new Proxy(window[name], { construct })
    }
  })
  await player.visit('?level=hard')
  await player.page.waitForFunction(() => performance.getEntriesByType('resource').filter(({ name }) => /(sparks|speaker)-/.test(name)).length >= 4)
  await playUntilPainted(player)
  assert.deepEqual(await player.page.evaluate(() => window.made.sort()), ['AudioContext', 'Worker'])
})

test('without Worker, effects are painted by the page', async (t) => {
  const host = await startHost({ quirk: withoutServiceWorker(() => {}) })
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.page.evaluateOnNewDocument(() => delete window.Worker)
  await player.visit('?level=hard')
  await playUntilPainted(player)
  assert.equal(host.requests.filter((path) => path.startsWith('assets/sparks-')).length, 1)
})

test('an install that the network spoils is tried again', async (t) => {
  let cuts = 0
  const host = await startHost({ quirk: (path, response) => path === 'licenses.txt' && cuts++ < 4 && refuse(response, 503) })
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.visit()
  await untilOfflineReady(player)
  await host.goOffline()
  await player.reload()
  assert.equal(await player.status(), 'menu')
})

const startPage = (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).write('<!doctype html><html><head>')
const NEXT = buildNextRelease()
const BAD_RELEASES = {
  'stalls after its headers': (path, response) => path === '' && startPage(response) && never(),
  'is cut after its headers': (path, response) => path === '' && startPage(response) && response.end(),
  'names a wasm that is missing': (path, response) => path.endsWith('.wasm') && refuse(response, 404),
}
for (const [fault, quirk] of Object.entries(BAD_RELEASES)) {
  test(`the stored release opens when a new page ${fault}`, async (t) => {
    const host = await startHost()
    const player = await newVisitor(t, host, { expectErrors: true })
    await player.visit()
    await untilOfflineReady(player)
    host.publish(NEXT)
    host.quirk = quirk
    await player.visit('?level=easy')
    assert.deepEqual([await player.status(), await releaseOf(player)], ['playing', 'first'])
  })
}
