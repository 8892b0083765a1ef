// The package's queries against plain JavaScript, on every position of whole games.
import assert from 'node:assert/strict'
import { Board, applyMove, createBoard, findMoves, hasAnyMove, isLinkable, redeal } from 'linkcore'
import * as plain from './baseline.js'
import { figure, forSeeds, judged, printTable, randomBelow } from '../support.js'

/** Thousands of positions, so that the processor cannot learn their branches by heart. */
const GAMES = 60
const PAIRS_PER_POSITION = 4
const ROUNDS = 40

/** @typedef {{ grid: number[][], pairs: import('linkcore').Move[] }[]} Game */

/**
 * Plays random legal moves to the last tile, and reshuffles at a dead end.
 * @type {(rows: number, cols: number, kinds: number, seed: number) => Game}
 */
function playGame(rows, cols, kinds, seed) {
  const below = randomBelow(seed)
  const game = []
  let grid = createBoard(rows, cols, kinds, { seed })
  for (let left = rows * cols; left > 0; ) {
    const tiles = grid.flatMap((line, row) => line.flatMap((kind, col) => (kind > 0 ? [{ row, col }] : [])))
    // Pairs of one kind: any other pair is refused before a path is looked for.
    const pairs = Array.from({ length: PAIRS_PER_POSITION }, () => {
      const a = tiles[below(tiles.length)]
      const partners = tiles.filter((b) => b !== a && grid[b.row][b.col] === grid[a.row][a.col])
      return { a, b: partners[below(partners.length)] }
    })
    game.push({ grid, pairs })
    const moves = findMoves(grid)
    if (moves.length === 0) {
      grid = redeal(grid, { seed }).board
    } else {
      const { a, b } = moves[below(moves.length)]
      grid = applyMove(grid, a, b)
      left -= 2
    }
  }
  return game
}

/**
 * A fresh copy is in the processor's cache, like a position that has just been played.
 * @param {Game} game
 */
function samplesOf(game) {
  return game.map(({ grid }) => ({ grid: grid.map((line) => line.slice()), board: Board.from(grid) }))
}

/** @param {Game} game */
function queriesOf(game) {
  // Written out: objects made by spreading cost more to read than a link does to test.
  const copy = (/** @type {import('linkcore').Position} */ { row, col }) => ({ row, col })
  return samplesOf(game).flatMap(({ grid, board }, index) =>
    game[index].pairs.map(({ a, b }) => ({ grid, board, a: copy(a), b: copy(b) })),
  )
}

// Each loop is written out: one shared loop would make its call site polymorphic, and time that.
/** @type {Record<string, (inputs: any[]) => number>} */
const LOOPS = {
  plainCount(samples) {
    let sum = 0
    for (const { grid } of samples) sum += plain.countMoves(grid)
    return sum
  },
  boardCount(samples) {
    let sum = 0
    for (const { board } of samples) sum += board.countMoves()
    return sum
  },
  plainAny(samples) {
    let sum = 0
    for (const { grid } of samples) sum += +plain.hasAnyMove(grid)
    return sum
  },
  boardAny(samples) {
    let sum = 0
    for (const { board } of samples) sum += +board.hasAnyMove()
    return sum
  },
  gridAny(samples) {
    let sum = 0
    for (const { grid } of samples) sum += +hasAnyMove(grid)
    return sum
  },
  plainLink(queries) {
    let sum = 0
    for (const { grid, a, b } of queries) sum += +plain.isLinkable(grid, a, b)
    return sum
  },
  boardLink(queries) {
    let sum = 0
    for (const { board, a, b } of queries) sum += +board.isLinkable(a, b)
    return sum
  },
  gridLink(queries) {
    let sum = 0
    for (const { grid, a, b } of queries) sum += +isLinkable(grid, a, b)
    return sum
  },
}

const CALLS = /** @type {const} */ ([
  ['Board#countMoves', 20, samplesOf, LOOPS.plainCount, LOOPS.boardCount],
  ['Board#hasAnyMove', 10, samplesOf, LOOPS.plainAny, LOOPS.boardAny],
  ['Board#isLinkable', 5, queriesOf, LOOPS.plainLink, LOOPS.boardLink],
  ['hasAnyMove(grid)', 1.2, samplesOf, LOOPS.plainAny, LOOPS.gridAny],
  ['isLinkable(grid, a, b)', 0.2, queriesOf, LOOPS.plainLink, LOOPS.gridLink],
])

/** The least time between two readings of the clock. It is as long as a few of the fastest calls. */
function clockCost() {
  let least = Infinity
  for (let round = 0; round < 100_000; round++) {
    const start = performance.now()
    least = Math.min(least, performance.now() - start)
  }
  return least
}

/**
 * Nanoseconds a call for each loop, from each game's best round. The loops take turns game by game,
 * so that a busy moment slows both.
 * @param {Game[]} games
 * @param {(game: Game) => { board: Board }[]} inputsOf
 * @param {(typeof LOOPS)[string][]} loops
 */
function race(games, inputsOf, loops) {
  const overhead = clockCost()
  const best = loops.map(() => games.map(() => Infinity))
  for (let round = 0; round < ROUNDS; round++) {
    games.forEach((game, index) => {
      const [expected, actual] = loops.map((loop, side) => {
        const inputs = inputsOf(game)
        const start = performance.now()
        const answer = loop(inputs)
        best[side][index] = Math.min(best[side][index], (performance.now() - start - overhead) / inputs.length)
        for (const { board } of inputs) board.free()
        return answer
      })
      assert.equal(actual, expected, `${loops[1].name} disagrees with the baseline`)
    })
  }
  return best.map((times) => (times.reduce((sum, time) => sum + time) / games.length) * 1e6)
}

export function benchQueries() {
  const rows = [
    [10, 10, 8],
    [8, 18, 36],
  ].flatMap(([height, width, kinds]) => {
    const games = forSeeds(GAMES, (seed) => playGame(height, width, kinds, seed))
    return CALLS.map(([name, target, inputsOf, baseline, engine]) => {
      const [slow, fast] = race(games, inputsOf, [baseline, engine])
      const verdict = judged(slow / fast >= target, target)
      return [`\`${name}\``, `${height}x${width}/${kinds}`, figure(slow), figure(fast), figure(slow / fast), verdict]
    })
  })
  printTable('Queries', ['Call', 'Board', 'Plain JavaScript, ns', 'linkcore, ns', 'Times as fast', 'Target'], rows)
}
