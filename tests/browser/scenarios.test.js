// Faults that other games of this kind shipped.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { formatBoard } from '../../pkg/node.js'
import { legalPairs } from '../../testkit/link-rule.js'
import { DESKTOP } from '../../testkit/player.js'
import { skipAhead } from '../../testkit/clock.js'
import { at, useSite } from '../../testkit/site.js'

const newPlayer = useSite()

async function on(t, board, rest = '') {
  const player = await newPlayer(t)
  await player.visit(`?lang=en&board=${board}${rest}`)
  return player
}

const shown = async (player) => formatBoard(await player.grid()).replaceAll('\n', '/')

/** The corners of the track that a pair draws, in cells, read before it can fade. */
async function trackOf(player, a, b) {
  await player.page.evaluate(() => {
    const track = document.querySelector('#track')
    new MutationObserver(([{ addedNodes }]) => (window.drawn ??= addedNodes[0]?.firstChild.getAttribute('points'))).observe(track, { childList: true })
  })
  await player.tap(a, b)
  const points = (await player.page.evaluate(() => window.drawn)).trim().split(' ')
  return points.map((point) => point.split(',').map((units) => Math.floor(units / 20) + 1).reverse())
}

test('a Z path has two turns', async (t) => {
  const player = await on(t, 'A.B/B.B/B.A')
  assert.deepEqual(await trackOf(player, at(1, 1), at(3, 3)), [[1, 1], [1, 2], [3, 2], [3, 3]])
})

test('a path goes round the outside, or straight once the way is clear', async (t) => {
  const outside = await trackOf(await on(t, 'ABBA/CCDD'), at(1, 1), at(1, 4))
  assert.deepEqual(outside, [[1, 1], [0, 1], [0, 4], [1, 4]])
  const player = await on(t, 'ABBA')
  await player.tap(at(1, 2), at(1, 3))
  assert.deepEqual(await trackOf(player, at(1, 1), at(1, 4)), [[1, 1], [1, 4]])
})

test('a tap on a fading tile does not spoil the next pair', async (t) => {
  const player = await on(t, 'AABB')
  for (const col of [1, 2, 2, 3, 4]) await player.tap(at(1, col))
  assert.equal(await player.status(), 'won')
  assert.deepEqual(await player.marked('selected'), [])
})

test('a dead end reshuffles exactly what is left, for free', async (t) => {
  const player = await on(t, 'CC/AB/BA')
  await player.tap(at(1, 1), at(1, 2))
  assert.match(await player.text('#toasts'), /for free/)
  assert.match(await shown(player), /^\.\.\/(AA\/BB|BB\/AA|AB\/AB|BA\/BA)$/)
  assert.equal(await player.toolsLeft('refresh'), 3)
  await player.play()
  assert.equal(await player.count('#toasts p'), 0, 'the toast does not stay over the result')
})

test('a dead end is judged after the fall', async (t) => {
  const player = await on(t, 'AC/BB/CA', '&shift=down')
  await player.tap(at(2, 1), at(2, 2))
  assert.match(await player.text('#toasts'), /for free/)
  assert.equal(await player.play(), 2)
})

test('undo after a fall restores the board, whichever tile was tapped first', async (t) => {
  const player = await on(t, 'BC/AD/AD/BC', '&shift=down')
  for (const pair of [[at(2, 1), at(3, 1)], [at(3, 1), at(2, 1)]]) {
    await player.tap(...pair)
    assert.equal(await shown(player), '.C/.D/BD/BC')
    await player.use('undo')
    assert.equal(await shown(player), 'BC/AD/AD/BC')
    assert.equal(await player.figure('score'), 0)
  }
})

test('a hint and a tap during a slide go by the settled board', async (t) => {
  const player = await on(t, 'BC/DE/AA/DE/BC', '&shift=down')
  const sliding = await player.page.evaluate(() => {
    const click = (selector) => document.querySelector(selector).click()
    click('[data-row="3"][data-col="1"]')
    click('[data-row="3"][data-col="2"]')
    click('[data-tool=hint]')
    click('[data-row="2"][data-col="1"]')
    return document.getAnimations().filter(({ animationName }) => animationName === 'slide').length
  })
  assert.equal(sliding, 4)
  assert.deepEqual(await player.marked('selected'), [at(2, 1)])
  const hint = JSON.stringify(await player.marked('hint'))
  assert.ok([...legalPairs(await player.grid())].some((pair) => JSON.stringify(pair) === hint))
})

test('a paused game hides its tiles and takes no tap, and a restart has a full clock', async (t) => {
  const player = await on(t, 'AABB', '&time=100')
  await skipAhead(player, 20)
  await player.act('pause')
  assert.equal(await player.page.$eval('#board .face', (face) => getComputedStyle(face).backgroundImage), 'none')
  await player.page.$$eval('#board [data-kind="1"]', (tiles) => tiles.forEach((tile) => tile.click()))
  assert.equal(await player.figure('pairs'), 2)
  const time = await player.page.$eval('[data-action=restart]', (button) => {
    button.click()
    return document.querySelector('#time').dataset.value
  })
  assert.equal(time, '100')
  assert.equal(await shown(player), 'AABB')
})

test('a win in the last second stays a win', async (t) => {
  const player = await on(t, 'AA', '&time=60')
  await player.page.$$eval('#board [data-kind]', (tiles) => {
    const [real, left] = [Date.now, document.querySelector('#time').dataset.value]
    Date.now = () => real() + (left - 2) * 1000
    tiles.forEach((tile) => tile.click())
  })
  const [score, time] = [await player.figure('score'), await player.figure('time')]
  assert.ok(time <= 2)
  await skipAhead(player, 5)
  await player.page.evaluate(() => dispatchEvent(new Event('pageshow')))
  assert.deepEqual([await player.status(), await player.figure('score'), await player.figure('time')], ['won', score, time])
})

test('a tool counts down to zero and then refuses politely', async (t) => {
  const player = await on(t, 'AABB/CCDD/EEFF')
  for (const left of [2, 1, 0]) {
    await player.use('refresh')
    assert.equal(await player.toolsLeft('refresh'), left)
  }
  const before = await shown(player)
  await player.use('refresh')
  assert.match(await player.text('#toasts'), /none left/)
  assert.deepEqual([await player.toolsLeft('refresh'), await shown(player)], [0, before])
})

test('only the game that used a tool is marked as assisted', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?level=easy')
  await player.use('hint')
  await player.play()
  await player.act('restart')
  await player.play()
  await player.act('menu')
  await player.actInMore('open', 'records')
  assert.deepEqual([await player.count('tbody tr'), await player.count('tbody [data-assisted]')], [2, 1])
})

test('Enter after a click on Pause resumes once, and Ctrl+P is left to the browser', async (t) => {
  const player = await newPlayer(t, { viewport: DESKTOP })
  await player.visit('?level=easy')
  await player.act('pause')
  await player.page.keyboard.press('Enter')
  assert.equal(await player.status(), 'playing')
  assert.deepEqual(await player.marked('selected'), [])
  const allowed = await player.page.evaluate(() =>
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'p', ctrlKey: true, bubbles: true, cancelable: true })),
  )
  assert.deepEqual([allowed, await player.status()], [true, 'playing'])
})

test('hint and bomb avoid the move that loses the board', async (t) => {
  const player = await on(t, 'ABA/BAA')
  await player.use('hint')
  const hint = await player.marked('hint')
  assert.equal(hint.length, 2)
  assert.notDeepEqual(hint, [at(1, 3), at(2, 3)])
  await player.use('bomb')
  assert.equal(await player.figure('pairs'), 2)
  assert.doesNotMatch(await player.text('#toasts'), /for free/)
})

test('30 pairs go on a CPU slowed six times', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?level=normal&seed=3&time=3600')
  await player.page.emulateCPUThrottling(6)
  assert.equal(await player.play(30), 30)
  assert.equal(await player.count('#board [data-kind]'), 4)
})
