// The combo's bar, which drains while the next match would extend it.

/** Often enough to look smooth, as the bar moves a pixel or two in this time. */
const STEP_MS = 40

/** @typedef {{colour: string, millisLeft: number, window: number}} Meter */

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @returns {(meter: Meter) => void}
 */
export function meterOn(canvas) {
  const context = /** @type {import('./burst.js').Context} */ (canvas.getContext('2d'))
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer
  return ({ colour, millisLeft, window }) => {
    const end = performance.now() + millisLeft
    const paint = () => {
      const left = end - performance.now()
      context.clearRect(0, 0, canvas.width, canvas.height)
      if (left <= 0) return
      context.fillStyle = colour
      context.fillRect(0, 0, (canvas.width * left) / window, canvas.height)
      timer = setTimeout(paint, STEP_MS)
    }
    clearTimeout(timer)
    paint()
  }
}
