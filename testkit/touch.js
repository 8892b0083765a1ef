// Fingers with a rhythm, which the bot's own presses avoid.
import { setTimeout as sleep } from 'node:timers/promises'
import { holdEventsAfter, pauseBetweenPresses } from './event-clock.js'

export const cell = (row, col) => `#board [data-row="${row}"][data-col="${col}"]`

/** Taps the middle of an element twice, whatever is there by the second time. */
export async function doubleTap(player, selector, gapMillis = 120) {
  const [x, y] = await player.middleOf(selector)
  await tapAgainAndAgain(player, [x, y], 2, gapMillis)
}

/** Keeps to its rhythm however slow the page is, as a finger does. */
export async function tapAgainAndAgain(player, [x, y], times, gapMillis, afterEach = () => {}) {
  for (let tap = 0; tap < times; tap++) {
    await holdEventsAfter(player.page, gapMillis)
    await tapToItsEnd(player.page, x, y)
    await afterEach()
  }
  await pauseBetweenPresses(player.page)
}

/** A tap ends with its click, unless the page has declined that. */
async function tapToItsEnd(page, x, y) {
  const watch = await page.evaluateHandle(() => ({
    ended: new Promise((resolve) => {
      addEventListener('touchend', (event) => event.defaultPrevented && resolve(), { once: true })
      addEventListener('click', () => resolve(), { once: true, capture: true })
      // Some taps make no click, such as one on a disabled button.
      setTimeout(resolve, 3000)
    }),
  }))
  await page.touchscreen.tap(x, y)
  await watch.evaluate(({ ended }) => ended)
}

/** Puts fingers down one by one, moves each by its own [right, down], and lifts them. The browser's pinch and pan need real time. */
export async function drag(player, points, moves) {
  const session = await player.page.createCDPSession()
  const at = (part) => points.map(([x, y], id) => ({ id, x: x + moves[id][0] * part, y: y + moves[id][1] * part }))
  // A busy browser merges the touches of one frame, and a pinch then begins only where they end.
  const touch = async (type, touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints })
    await player.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  }
  for (let fingers = 1; fingers <= points.length; fingers++) await touch('touchStart', at(0).slice(0, fingers))
  for (let step = 1; step <= 10; step++) await touch('touchMove', at(step / 10))
  await sleep(150)
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await sleep(200)
}
