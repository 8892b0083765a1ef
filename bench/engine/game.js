// `linkcore/game`: what a move costs, against one count of moves in plain JavaScript.
import { findMoves } from 'linkcore'
import { Game } from 'linkcore/game'
import { countMoves } from './baseline.js'
import { figure, forSeeds, judged, printTable, randomBelow } from '../support.js'

const GAMES = 30
const ROUNDS = 20
const MOST_COUNTS = 3

/** @param {number} seed */
const start = (seed) => Game.start('grand', { seed, now: () => 0 })

/**
 * A game of random legal moves, with the grid before each.
 * @param {number} seed
 */
function record(seed) {
  const [game, below] = [start(seed), randomBelow(seed)]
  const steps = []
  while (game.state.status === 'playing') {
    const grid = game.state.grid.map((line) => Array.from(line))
    const moves = findMoves(grid)
    const { a, b } = moves[below(moves.length)]
    steps.push({ grid, a, b })
    game.tap(a)
    game.tap(b)
  }
  game.free()
  return steps
}

/**
 * Microseconds for each step, in the best round.
 * @type {(steps: ReturnType<typeof record>, seed: number) => number[]}
 */
function race(steps, seed) {
  let [plain, ours, sum] = [Infinity, Infinity, 0]
  for (let round = 0; round < ROUNDS; round++) {
    const game = start(seed)
    const began = performance.now()
    for (const { grid } of steps) sum += countMoves(grid)
    const between = performance.now()
    for (const { a, b } of steps) {
      game.tap(a)
      game.tap(b)
      sum += game.state.score
    }
    ours = Math.min(ours, performance.now() - between)
    plain = Math.min(plain, between - began)
    if (game.state.status !== 'won' || sum === 0) throw new Error('The game was not played as it was recorded')
    game.free()
  }
  return [plain, ours].map((millis) => (millis * 1000) / steps.length)
}

export function benchGame() {
  const times = forSeeds(GAMES, (seed) => race(record(seed), seed))
  const [plain, ours] = [0, 1].map((side) => times.reduce((sum, each) => sum + each[side], 0) / GAMES)
  printTable('A game on `grand`', ['A plain count of moves, µs', 'Two taps and `state`, µs', 'Ratio', 'At most'], [
    [figure(plain), figure(ours), figure(ours / plain), judged(ours / plain <= MOST_COUNTS, MOST_COUNTS)],
  ])
}
