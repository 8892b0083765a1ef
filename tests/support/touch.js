// Fingers with real timing, which the bot's own presses avoid.
import { setTimeout as sleep } from 'node:timers/promises'

export const cell = (row, col) => `#board [data-row="${row}"][data-col="${col}"]`

/** Taps the middle of an element twice, whatever is there by the second time. */
export async function doubleTap(player, selector, gapMillis = 120) {
  const [x, y] = await player.middleOf(selector)
  await tapAgainAndAgain(player, [x, y], 2, gapMillis)
}

/** Keeps to its rhythm however slow the page is, as a finger does. */
export async function tapAgainAndAgain(player, [x, y], times, gapMillis) {
  const session = await player.page.createCDPSession()
  const sent = []
  for (let tap = 0; tap < times; tap++) {
    sent.push(session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }))
    sent.push(session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }))
    await sleep(gapMillis)
  }
  await Promise.all(sent)
  // For the last tap's click, and so that the next press is no part of this run.
  await sleep(600)
}

/** Puts fingers down one by one, moves each by its own [right, down], and lifts them. */
export async function drag(player, points, moves) {
  const session = await player.page.createCDPSession()
  const at = (part) => points.map(([x, y], id) => ({ id, x: x + moves[id][0] * part, y: y + moves[id][1] * part }))
  for (let fingers = 1; fingers <= points.length; fingers++) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0).slice(0, fingers) })
  }
  for (let step = 1; step <= 10; step++) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(step / 10) })
    await sleep(20)
  }
  await sleep(150)
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await sleep(200)
}
