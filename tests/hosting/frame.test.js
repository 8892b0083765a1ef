// The game in a frame of a page from another origin.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { getLevelById } from 'linkcore'
import { verify } from 'linkcore/verify'
import { inFrame } from '../../testkit/hosting/framed.js'
import { startHost } from '../../testkit/hosting/host.js'
import { useVisitors } from '../../testkit/hosting/visitor.js'

const newVisitor = useVisitors()

/** `query` is made from the parent's origin. */
async function frameGame(t, query) {
  const game = await startHost()
  const parent = await startHost()
  const src = `${game.url}?lang=en&${query(new URL(parent.url).origin)}`
  const html = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe width="360" height="700" src="${src}"></iframe>`
  parent.quirk = (_, response) => response.setHeader('content-type', 'text/html').end(html)
  const visitor = await newVisitor(t, parent)
  await visitor.page.goto(parent.url)
  const heard = async (count) => {
    await visitor.page.waitForFunction((count) => window.heard.length >= count, {}, count)
    return visitor.page.evaluate(() => window.heard)
  }
  return { page: visitor.page, player: await inFrame(visitor), heard }
}

const message = (type, members) => ({ source: 'lianliankan', version: 1, type, ...members })

const send = (page, data) => page.evaluate((data) => frames[0].postMessage(data, '*'), data)

test('the parent hears ready, start, each step and the result, in that order', async (t) => {
  const { player, heard } = await frameGame(t, (origin) => `level=easy&seed=7&origin=${origin}/`)
  await player.act('pause')
  await player.act('resume')
  await player.use('hint')
  await player.play()
  const [ready, start, ...steps] = await heard(22)
  const result = steps.pop()
  const { score, seconds } = verify(result.challenge, { ...getLevelById('easy'), seed: 7 })
  assert.deepEqual([ready, start], [message('ready'), message('start', { level: 'easy', seed: 7 })])
  assert.deepEqual(steps.map(({ pairsLeft }) => pairsLeft), Array.from({ length: 19 }, (_, taken) => 18 - taken))
  assert.deepEqual(steps.at(-1), message('progress', { score, pairsLeft: 0, secondsLeft: await player.figure('time') }))
  assert.deepEqual(result, message('result', { level: 'easy', seed: 7, won: true, score, seconds, lang: 'en', title: result.title, challenge: result.challenge }))
  await player.act('restart')
  assert.equal((await heard(23))[22].type, 'start')
})

test('the parent pauses, resumes and mutes, and its mute is not stored', async (t) => {
  const { page, player } = await frameGame(t, (origin) => `level=easy&origin=${origin}`)
  const untilSound = (isOn) => player.page.waitForSelector(`[data-action=sound][aria-pressed=${isOn}]`)
  await send(page, message('pause'))
  await player.until('paused')
  await player.act('open', 'settings')
  await send(page, message('resume'))
  await send(page, message('mute', { muted: true }))
  await untilSound(false)
  assert.equal(await player.status(), 'paused', 'the clock must not run under a panel')
  assert.doesNotMatch(await player.page.evaluate(() => String(localStorage['lianliankan.settings'])), /"sound":false/)
  await player.act('back')
  await send(page, message('resume'))
  await player.until('playing')
  await player.act('sound')
  await untilSound(true)
})

test('nobody else is obeyed', async (t) => {
  for (const [query, sender] of [[() => 'origin=https://shop.example', 'parent'], [() => '', 'parent'], [(origin) => `origin=${origin}`, 'sibling']]) {
    const { page, player } = await frameGame(t, (origin) => `level=easy&${query(origin)}`)
    await player.page.evaluate(() => void (window.arrived = new Promise((resolve) => addEventListener('message', () => resolve()))))
    await page.evaluate((data, sender) => {
      const from = sender === 'parent' ? window : document.body.appendChild(document.createElement('iframe')).contentWindow
      from.eval(`top.frames[0].postMessage(${JSON.stringify(data)}, '*')`)
    }, message('pause'), sender)
    await player.page.evaluate(() => window.arrived)
    assert.equal(await player.status(), 'playing')
  }
})

test('a bad link is an error that names its cause', async (t) => {
  const { heard } = await frameGame(t, (origin) => `level=nonsense&origin=${origin}`)
  const [, error] = await heard(2)
  assert.equal(error.type, 'error')
  assert.match(error.message, /nonsense/)
})

test('a parent that `origin` does not name hears nothing', async (t) => {
  for (const origin of ['', '*', 'https://shop.example']) {
    const { player, heard } = await frameGame(t, () => `board=AA&origin=${origin}`)
    await player.play()
    assert.deepEqual(await heard(0), [])
  }
})
