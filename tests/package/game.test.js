import assert from 'node:assert/strict'
import { test } from 'node:test'
import { reactive } from '@vue/reactivity'
import { describeMove, getLevelById, isLinkable } from 'linkcore'
import { Game } from 'linkcore/game'
import { verify } from 'linkcore/verify'
import { fixture } from '../../testkit/package/consumer.js'
import { movesIn, playOn, take, testClock } from '../../testkit/package/game.js'
import { at } from '../../testkit/package/grids.js'
import { mockWXWebAssembly, requireInLogicLayer } from '../../testkit/wechat/logic-layer.js'

const types = (events) => events.map(({ type }) => type)
const reasons = (events) => events.flatMap(({ reason }) => reason ?? [])
const tilesOf = ({ grid }) => grid.flatMap((line, row) => line.flatMap((kind, col) => (kind > 0 ? [{ row, col }] : [])))
const still = { seed: 4, now: () => 0 }

test('a game is won, with the score that its token proves', () => {
  const clock = testClock()
  const game = Game.start('easy', { seed: 7, now: clock.now })
  let events
  while (game.state.status === 'playing') {
    clock.millis += 1000
    events = take(game, movesIn(game.state)[0])
  }
  const { status, score, pairsLeft, secondsLeft, secondsPlayed, stars } = game.state
  // 18 pairs, a combo that adds 2, 4 … 20, and 102 seconds.
  assert.deepEqual([status, score, pairsLeft, secondsLeft, secondsPlayed, stars], ['won', 180 + 250 + 102, 0, 102, 18, null])
  assert.deepEqual(events.at(-1), { type: 'ended', won: true, cause: 'cleared' })
  assert.equal(verify(game.token(), { ...getLevelById('easy'), seed: 7 }).score, score)
  assert.deepEqual(reasons([...game.tap(at(1, 1)), ...game.use('undo')]), ['over', 'over'])
})

test('following hints clears levels with every mark, without a reshuffle', () => {
  for (const level of ['c61', 'c71', 'c77', 'c60']) {
    for (let seed = 0; seed < 10; seed++) {
      const game = Game.start(level, { ...still, seed, tools: { hint: 9, bomb: 9 } })
      const hinted = Array.from({ length: 9 }, () => [...game.use('hint'), ...take(game, game.state.hint)]).flat()
      assert.deepEqual(hinted.filter(({ type, safe }) => type === 'refused' || type === 'reshuffled' || safe === false), [], `${level} ${seed}`)
      playOn(game)
      assert.deepEqual([game.state.status, game.state.stars, game.state.marks], ['won', 2, []])
    }
  }
})

test("a match's path and slides are the engine's", () => {
  const game = Game.start('c60', still)
  for (let pairs = 0; pairs < 10; pairs++) {
    const [before, [move]] = [game.state, movesIn(game.state)]
    const { path, slides, kind } = take(game, move).find(({ type }) => type === 'matched')
    const expected = describeMove(before.grid, move, { shift: before.shift })
    assert.deepEqual([path, slides, kind], [expected.path, expected.slides, before.grid[move.a.row][move.a.col]])
  }
})

test('each refused move says why, and changes no tile', () => {
  const game = Game.start('c100', { ...still, tools: { bomb: 0 } })
  const { grid, marks } = game.state
  const marked = (name) => marks.find(({ mark }) => mark === name)
  const bare = tilesOf(game.state).filter((tile) => !marks.some(({ row, col }) => row === tile.row && col === tile.col))
  const pairs = bare.flatMap((a) => bare.map((b) => ({ a, b, isAlike: grid[a.row][a.col] === grid[b.row][b.col] })))
  const blocked = take(game, pairs.find(({ a, b, isAlike }) => a !== b && isAlike && !isLinkable(grid, a, b)))
  assert.ok(blocked[1].route.length >= 2 && blocked[1].blockers.length > 0)
  const events = [blocked, take(game, pairs.find(({ isAlike }) => !isAlike)), ...[marked('ice'), marked('lock'), at(0, 0)].map(game.tap), game.use('bomb'), game.use('undo'), game.rewind()]
  game.pause()
  assert.deepEqual(reasons([...events.flat(), ...game.tap(bare[0])]), ['no-path', 'mismatch', 'iced', 'locked', 'no-tile', 'none-left', 'no-use', 'not-in-level', 'paused'])
  assert.deepEqual([game.state.grid, game.state.marks], [grid, marks])
})

test('the clock stops for a pause, ignores being set back, and a late tap cannot win', () => {
  const clock = testClock()
  const game = Game.start('easy', { seed: 1, now: clock.now })
  const after = (millis, act) => {
    clock.millis += millis
    return [types(act()), game.state.secondsLeft]
  }
  assert.deepEqual(after(10_000, game.pause), [['paused'], 110])
  assert.deepEqual(after(60_000, game.resume), [['resumed'], 110])
  assert.deepEqual(after(-30_000, game.tick), [[], 110])
  assert.deepEqual(after(105_000, game.tick), [['countdown'], 5])
  assert.deepEqual(after(5000, () => take(game, movesIn(game.state)[0])), [['ended', 'refused', 'refused'], 0])
  assert.deepEqual([game.state.status, game.state.pairsLeft], ['lost', 18])
})

test('a puzzle sticks, and rewinds to where it can be cleared', () => {
  const games = Array.from({ length: 20 }, (_, seed) => Game.start('puzzle-medium', { ...still, seed }))
  const game = games.find((each) => types(playOn(each)).includes('stuck'))
  assert.deepEqual([game.state.status, game.state.tools.undo, game.state.secondsLeft], ['stuck', Infinity, null])
  assert.deepEqual(reasons(game.use('hint')), ['board-lost'])
  assert.deepEqual(types(game.rewind()), ['undone'])
  assert.equal(game.use('hint')[0].safe, true)
  assert.equal(types(game.redo())[0], 'matched')
})

test('the state is frozen, and the same object until something changes', () => {
  const game = Game.start('c100', still)
  game.use('hint')
  game.tap(game.state.hint.a)
  const assertFrozen = (value) => {
    assert.ok(Object.isFrozen(value))
    if (typeof value === 'object') Object.values(value ?? {}).forEach(assertFrozen)
  }
  const before = game.state
  assertFrozen(before)
  game.tick()
  game.tap(at(0, 0))
  assert.equal(game.state, before)
  game.tap(before.hint.b)
  assert.notEqual(game.state, before)
})

test('listeners hear each change once, whatever other listeners do', () => {
  const game = reactive(Game.start('easy', still))
  const { subscribe } = game
  const heard = []
  const [{ a, b }] = movesIn(game.state)
  subscribe(({ selected }) => selected && game.tap(b))
  const stopThrowing = subscribe(({ score }) => assert.equal(score, 0))
  const stop = subscribe(({ pairsLeft }) => heard.push(pairsLeft))
  assert.throws(() => game.tap(a), assert.AssertionError)
  stopThrowing()
  game.tick()
  stop()
  game.use('bomb')
  assert.deepEqual(heard, [18, 17])
  game.free()
  game.free()
  assert.equal(game.state.pairsLeft, 16)
  assert.throws(game.tick, { code: 'INVALID_ARGUMENT', message: /freed/ })
})

test("a challenge has the friend's board and tools, and gives a verdict", () => {
  const friend = Game.start('c12', { ...still, tools: { hint: 1 } })
  const dealt = friend.state
  playOn(friend, 3)
  const game = Game.challenge(` ${friend.token()}\n`, still)
  assert.deepEqual([game.state.grid, game.state.tools, game.state.friend.score], [dealt.grid, dealt.tools, friend.state.score])
  playOn(game)
  assert.equal(game.state.friend.verdict, 'ahead')
})

test('a level of config.json gives a token that verify accepts for that level', () => {
  const level = { id: 'tea', name: 'Tea', shape: ['xxxx', 'x##x', 'xxxx'], kinds: '3', shift: 'down', seconds: 60 }
  const game = Game.start(level, { ...still, tools: { bomb: 0 } })
  playOn(game)
  assert.ok(verify(game.token(), { level, seed: 4, tools: { bomb: 0 } }).won)
  assert.equal(Game.start({ rows: 2, cols: 3, seconds: undefined }, { tools: { hint: undefined } }).state.pairsLeft, 3)
})

test('a wrong argument throws an error that names it, and changes nothing', () => {
  const game = Game.start('easy', still)
  game.tap(at(1, 1))
  const before = game.save()
  for (const [call, message, code = 'INVALID_ARGUMENT'] of [
    ...['', 'c0', 'c101', 'relax', 'arcade', 'versus', 'custom'].map((id) => [() => Game.start(id), /^level: expected easy/]),
    [() => Game.start(), /^level: /],
    [() => Game.start(Promise.resolve('easy')), /await/],
    [() => Game.start({ rows: 3, cols: 3 }), /^level.rows: .*odd/],
    [() => Game.start({ rows: NaN }), /^level.rows: /],
    [() => Game.start({ types: 4 }), /^level.types: /],
    [() => Game.start('easy', 4), /^options: /],
    [() => Game.start('easy', { sede: 4 }), /^options.sede: /],
    [() => Game.start('easy', { seed: 0.5 }), /^options.seed: /],
    [() => Game.start('easy', { tools: { hint: 257 } }), /^options.tools.hint: /],
    [() => Game.start('daily', { day: '2026-02-30' }), /^options.day: /],
    [() => Game.start('easy', { now: 5 }), /^options.now: /],
    [() => Game.start('easy', { now: () => undefined }), /^options.now\(\): /],
    [() => Game.challenge(game.token().slice(1)), /^token: /, 'INVALID_TOKEN'],
    [() => Game.start('easy', { now: performance.now }), /^options.now\(\): threw/],
    [() => Game.challenge(`https://example.com/?challenge=${game.token()}`), /not a link/, 'INVALID_TOKEN'],
    [() => Game.restore(null), /^text: /, 'INVALID_SAVE'],
    [() => Game.restore(game.token()), /not a save/, 'INVALID_SAVE'],
    [() => Game.restore('x'.repeat(3e6)), /too large/, 'INVALID_SAVE'],
    [() => new Game(), /Game.start/],
    [() => game.tap([1, 2]), /^position: /],
    [() => game.tap(at(257, 1)), /^position: /, 'OUT_OF_BOUNDS'],
    [() => game.use('pause'), /^tool: /],
    [() => game.subscribe(), /^listener: /],
  ]) {
    assert.throws(call, { code, message })
  }
  assert.equal(game.save(), before)
})

test('a save gives the same game back, paused, and one that is changed anywhere is refused', () => {
  const clock = testClock()
  const game = Game.start('c100', { seed: 9, now: clock.now })
  playOn(game, 4)
  clock.millis += 2500
  game.use('hint')
  game.tap(game.state.hint.a)
  const save = game.save()
  const restored = Game.restore(`${save}\r\n`, { now: clock.now })
  assert.deepEqual(restored.state, { ...game.state, status: 'paused' })
  restored.resume()
  assert.deepEqual(playOn(restored), playOn(game))
  for (let index = 0; index < save.length; index++) {
    const changed = save.slice(0, index) + (save[index] === '2' ? '3' : '2') + save.slice(index + 1)
    for (const text of [changed, save.slice(0, index)]) assert.throws(() => Game.restore(text), { code: 'INVALID_SAVE' })
  }
})

for (const { name, save, state } of JSON.parse(fixture('saves-1.json'), (_, value) => (value === 'Infinity' ? Infinity : value))) {
  test(`a save of version 1 opens: ${name}`, () => {
    const opened = Game.restore(save).state
    assert.deepEqual(Object.fromEntries(Object.keys(state).map((member) => [member, opened[member]])), state)
  })
}

test("it plays in a mini-program's logic layer", async () => {
  const entry = requireInLogicLayer('pkg/miniprogram/game.js', mockWXWebAssembly('pkg/miniprogram'))
  await entry.init('linkgame_bg.wasm')
  const game = entry.Game.start('c77', { seed: '奶茶' })
  playOn(game)
  assert.equal(verify(entry.Game.restore(game.save()).token()).score, game.state.score)
  assert.throws(() => entry.Game.start('连'), { code: 'INVALID_ARGUMENT', message: /连/ })
})
