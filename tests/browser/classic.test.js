// Whole games and the rules of a tap, by real touches.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createBoard, getLevelById } from '../../pkg/node.js'
import { DESKTOP } from '../../testkit/player.js'
import { at, useSite } from '../../testkit/site.js'

const newPlayer = useSite()

for (const level of ['easy', 'normal', 'hard', 'grand']) {
  test(`${level} deals the package's board for the seed, and is won`, async (t) => {
    const { rows, cols, types } = getLevelById(level)
    const player = await newPlayer(t)
    await player.visit(`?level=${level}&seed=lotus`)
    assert.deepEqual(await player.grid(), createBoard(rows, cols, types, { seed: 'lotus' }))

    assert.equal(await player.play(Infinity, { tapsAll: true }), (rows * cols) / 2)
    assert.equal(await player.status(), 'won')
    assert.equal(await player.count('#board [data-kind]'), 0)
    const part = async (name) => Number(await player.text(`#sheet [data-slot=${name}]`))
    assert.equal(await part('pairs'), rows * cols * 5)
    assert.equal((await part('pairs')) + (await part('combos')) + (await part('time')), await player.figure('score'))
  })
}

test('a game from the menu is won with a mouse, and enters the records', async (t) => {
  const player = await newPlayer(t, { viewport: DESKTOP })
  await player.visit()
  await player.act('play', 'easy')
  await player.play()
  const score = await player.figure('score')
  await player.act('menu')
  await player.actInMore('open', 'records')
  assert.equal(await player.text('tbody td:nth-child(2)'), String(score))
})

test('a refused pair says why, clears the selection and scores nothing', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=zh&board=CCDD/EABE/FBAF/GGHH')
  for (const [pair, toast] of [[[at(1, 1), at(1, 3)], /图标不一致/], [[at(2, 2), at(3, 3)], /路径不通/]]) {
    await player.tap(pair[0])
    assert.deepEqual(await player.marked('selected'), [pair[0]])
    await player.tap(pair[1])
    assert.match(await player.text('#toasts'), toast)
    assert.deepEqual(await player.marked('selected'), [])
  }
  assert.ok((await player.count('#near-miss use')) > 0, 'what blocks the route is marked')
  assert.equal(await player.figure('score'), 0)
})

test('corners answer; empty cells, walls and removed tiles do nothing; a second tap deselects', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?board=A.%23B/CCDD/B..A')
  for (const corner of [at(1, 1), at(1, 4), at(3, 1), at(3, 4)]) {
    await player.tap(corner)
    assert.deepEqual(await player.marked('selected'), [corner])
    await player.tap(corner)
    assert.deepEqual(await player.marked('selected'), [])
  }
  await player.tap(at(2, 1), at(2, 2), at(2, 3), at(1, 2), at(1, 3), at(2, 1))
  assert.deepEqual(await player.marked('selected'), [at(2, 3)])
  assert.equal(await player.figure('score'), 10)
})

test('with quick reselect a wrong second tap becomes the selection', async (t) => {
  const player = await newPlayer(t)
  await player.visit()
  await player.act('open', 'settings')
  await player.act('reselect')
  await player.visit('?board=AABB')
  await player.tap(at(1, 1), at(1, 3))
  assert.deepEqual(await player.marked('selected'), [at(1, 3)])
})

test('two overlapping fingers make a match', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?board=AABB')
  const cells = await player.page.$$('#board [data-kind]')
  for (const cell of cells.slice(0, 2)) {
    const { x, y } = await cell.clickablePoint()
    await player.page.touchscreen.touchStart(x, y)
  }
  assert.equal(await player.figure('pairs'), 1)
})

test('a whole board tapped within one frame loses no tap, and the tracks glow together and go', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?board=AABB/CCDD/EEFF')
  const tracks = await player.page.$$eval('#board [data-kind]', (tiles) => {
    tiles.forEach((tile) => tile.click())
    return document.querySelector('#track').children.length
  })
  assert.equal(tracks, 6)
  assert.equal(await player.figure('score'), 60 + 2 + 4 + 6 + 8 + 10)
  await player.page.waitForFunction(() => !document.querySelector('#track > *, #effects > *'))
})

test('a match without a shift changes only its two cells', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?level=grand&seed=1')
  await player.play(1)
  const touched = await player.page.evaluateHandle(() => {
    const cells = new Set()
    const note = (changes) => changes.forEach(({ target }) => cells.add(target.closest('[data-row]') ?? target))
    new MutationObserver(note).observe(document.querySelector('#board'), { subtree: true, childList: true, attributeFilter: ['class', 'style', 'data-kind', 'aria-label', 'data-selected'] })
    return cells
  })
  await player.play(1)
  assert.equal(await touched.evaluate((cells) => cells.size), 2)
})

test('taps sound and vibrate until each is switched off', async (t) => {
  const player = await newPlayer(t)
  await player.page.evaluateOnNewDocument(() => {
    window.heard = { notes: 0, buzzes: 0 }
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      window.heard.notes++
      start.call(this, when)
    }
    navigator.vibrate = () => ++window.heard.buzzes
  })
  const during = async (step) => {
    await player.page.evaluate(() => (window.heard = { notes: 0, buzzes: 0 }))
    await step()
    const { notes, buzzes } = await player.page.evaluate(() => window.heard)
    return { sound: notes > 0, vibration: buzzes > 0 }
  }
  await player.visit('?board=AABB/CCDD/EEFF')
  // The first whole tap unlocks audio, a moment later.
  for (let tries = 1; !(await during(() => player.tap(at(1, 1), at(1, 1)))).sound; tries++) assert.ok(tries < 50, 'taps make no sound')
  assert.deepEqual(await during(() => player.tap(at(1, 1), at(1, 3))), { sound: true, vibration: true })
  await player.act('sound')
  assert.deepEqual(await during(() => player.play(1)), { sound: false, vibration: true })
  await player.act('pause')
  await player.act('open', 'settings')
  await player.act('vibration')
  await player.reload()
  await player.act('back')
  await player.act('resume')
  assert.equal(await player.attribute('[data-action=sound]', 'aria-pressed'), 'false')
  assert.deepEqual(await during(() => player.play()), { sound: false, vibration: false })
})
