// Playing `linkcore/game`.
import { findMoves } from 'linkcore'

/** A clock that moves only when a test moves it. */
export function testClock() {
  const clock = { millis: 0, now: () => clock.millis }
  return clock
}

/** Every pair that can be taken. To the engine, an iced or locked tile is a wall. */
export function movesIn({ grid, marks }) {
  const open = grid.map((line) => [...line])
  for (const { row, col, mark } of marks) if (mark === 'ice' || mark === 'lock') open[row][col] = -1
  return findMoves(open)
}

export const take = (game, { a, b }) => [...game.tap(a), ...game.tap(b)]

/** Takes the first pair, again and again. Returns all the events. */
export function playOn(game, pairs = Infinity) {
  const events = []
  for (let taken = 0; taken < pairs && game.state.status === 'playing'; taken++) events.push(...take(game, movesIn(game.state)[0]))
  return events
}
