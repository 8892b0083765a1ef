// Campaign, daily, puzzle and custom games.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { applyMove, createBoard, findMoves, solve } from '../../pkg/node.js'
import { startAt } from '../../testkit/clock.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()

const levels = readFileSync('crates/linkgame/src/modes/campaign.txt', 'utf8').matchAll(/^(\d+) +\S+ +\S+ +(\S+)/gm)
const firstWithShift = new Map([...levels].reverse().map(([, level, shift]) => [shift, level]))

test('the campaign has every shift', () => assert.equal(firstWithShift.size, 13))

for (const [shift, level] of firstWithShift) {
  test(`level ${level}, with shift ${shift}, slides as the engine does and is won`, async (t) => {
    const player = await newPlayer(t)
    await player.visit(`?level=C${level}&seed=5`)
    assert.equal(await player.count(`#coach [data-shift=${shift}] .arrows`), shift === 'none' ? 0 : 1)
    const grid = await player.grid()
    const [{ a, b }] = findMoves(grid)
    await player.tap(a, b)
    assert.deepEqual(await player.grid(), applyMove(grid, a, b, { shift }))
    await player.play()
    assert.equal(await player.status(), 'won')
  })
}

test('a newcomer is one tap from a marked pair, and winning unlocks the next level for good', async (t) => {
  const player = await newPlayer(t)
  await player.visit()
  await player.press('.play')
  await player.until('playing')
  await player.tap(...(await player.marked('guide')))
  assert.equal(await player.figure('score'), 10)
  await player.play()
  await player.visit()
  await player.act('open', 'map')
  assert.equal(await player.attribute('.stop[data-value=c1]', 'data-stars'), '3')
  assert.equal(await player.count('.stop:enabled'), 2)
})

test('a link to a locked level plays it and unlocks nothing', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?level=c3')
  await player.play()
  await player.act('menu')
  await player.act('open', 'map')
  assert.deepEqual([await player.count('.stop:enabled'), await player.count('.stop[data-stars="0"]')], [1, 60])
})

test('the daily goes by the local date, has its own tools and keeps a streak', async (t) => {
  const daily = async (zone, time) => {
    const player = await newPlayer(t)
    await player.page.emulateTimezone(zone)
    await startAt(player, time)
    await player.visit('?lang=en&level=daily')
    return player
  }
  const player = await daily('Asia/Shanghai', '2027-03-01T00:30+08:00')
  const board = await player.grid()
  assert.deepEqual(await (await daily('America/Los_Angeles', '2027-03-01T23:30-08:00')).grid(), board)
  assert.notDeepEqual(await (await daily('Asia/Shanghai', '2027-02-28T23:30+08:00')).grid(), board)

  await player.use('refresh')
  assert.equal(await player.toolsLeft('refresh'), 0)
  await player.play()
  await startAt(player, '2027-03-02T09:00+08:00')
  await player.reload()
  assert.match(await player.text('#sheet'), /Past daily/)
  await player.act('restart')
  await player.play()
  assert.match(await player.text('#sheet'), /2-day streak/)
})

/** Plays the first move each time, in the engine, and returns the moves if they reach a dead end. */
function movesToDeadEnd(grid) {
  const moves = []
  for (let move; ([move] = findMoves(grid)).length > 0; grid = applyMove(grid, move.a, move.b)) moves.push(move)
  return grid.flat().some(Boolean) ? moves : null
}

test('a puzzle is won by way of a dead end, undo, redo and a rewind', async (t) => {
  let seed = 0
  while (!movesToDeadEnd(createBoard(8, 18, 36, { seed }))) seed++
  const player = await newPlayer(t)
  await player.visit(`?level=puzzle&seed=${seed}`)
  for (const { a, b } of movesToDeadEnd(await player.grid())) await player.tap(a, b)
  assert.equal(await player.status(), 'stuck')
  await player.use('undo')
  assert.equal(await player.status(), 'playing')
  await player.act('redo')
  assert.equal(await player.status(), 'stuck')

  await player.act('rewind')
  await player.page.waitForSelector('[data-wrong]')
  const grid = await player.grid()
  assert.equal(solve(applyMove(grid, ...(await player.marked('wrong')))).status, 'unsolvable')
  for (const { a, b } of solve(grid).moves) await player.tap(a, b)
  assert.equal(await player.status(), 'won')
})

test('the custom form keeps the cells even, warns, and deals what it shows', async (t) => {
  const player = await newPlayer(t)
  const set = (name, value) =>
    player.page.$eval(`[name=${name}]`, (field, value) => {
      field.value = value
      field.dispatchEvent(new Event('input', { bubbles: true }))
    }, value)
  const warnings = () => player.page.$$eval('#sheet .warning:not([hidden])', (shown) => shown.map(({ dataset }) => dataset.slot))
  await player.visit()
  await player.actInMore('open', 'custom')
  assert.deepEqual(await warnings(), [])
  await set('kinds', 36)
  assert.deepEqual(await warnings(), ['few-pairs'])
  await set('rows', 20)
  await set('cols', 20)
  assert.deepEqual(await warnings(), ['tiny'])

  for (const [name, value] of Object.entries({ rows: 3, cols: 5, kinds: 2, shift: 'left' })) await set(name, value)
  const [rows, cols] = await player.page.$$eval('[name=rows], [name=cols]', (fields) => fields.map(({ value }) => Number(value)))
  await player.act('play-custom')
  assert.equal(await player.count('#coach [data-shift=left]'), 1)
  assert.equal((await player.play()) * 2, rows * cols)
})

test('each mode keeps its own game', async (t) => {
  const player = await newPlayer(t)
  const boards = {}
  await player.visit()
  for (const [slot, level] of [['classic', 'easy'], ['daily', 'daily'], ['puzzle-small', 'puzzle-small']]) {
    await (slot.startsWith('puzzle') ? player.actInMore('play', level) : player.act('play', level))
    await player.play(1)
    boards[slot] = await player.grid()
    await player.act('pause')
    await player.act('menu')
  }
  for (const [slot, board] of Object.entries(boards)) {
    await player.reload()
    await player.act('continue', slot)
    assert.deepEqual(await player.grid(), board)
    await player.act('pause')
    await player.act('menu')
  }
})

test('a replay goes through the game again and returns to the result', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?board=AABB')
  await player.play()
  await player.act('replay')
  await player.page.waitForSelector('#pairs[data-value="1"]')
  await player.page.waitForSelector('#sheet .result')
  assert.equal(await player.figure('pairs'), 0)
})
