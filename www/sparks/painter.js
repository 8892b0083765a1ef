// Draws bursts on the canvas over the table, for as long as there are any.
import { BURST_MS, drawBurst } from './burst.js'

/**
 * @typedef {object} Message
 * @property {{width: number, height: number, scale: number, origin: number}} [fit] the canvas in pixels, pixels for each track unit, and where unit 0 lies
 * @property {{name: string, bitmap: ImageBitmap}} [sheet]
 * @property {import('./burst.js').Burst} [burst]
 * @property {boolean} [clear]
 */

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @returns {(message: Message) => void}
 */
export function painterOn(canvas) {
  const context = /** @type {import('./burst.js').Context} */ (canvas.getContext('2d'))
  /** @type {Map<string, ImageBitmap>} */
  const sheets = new Map()
  /** @type {{burst: import('./burst.js').Burst, began: number}[]} */
  let live = []
  let isRunning = false

  function paint() {
    const now = performance.now()
    live = live.filter(({ began }) => now - began < BURST_MS)
    context.save()
    context.resetTransform()
    context.clearRect(0, 0, canvas.width, canvas.height)
    context.restore()
    for (const { burst, began } of live) drawBurst(context, burst, now - began, sheets.get(burst.sheet))
    isRunning = live.length > 0
    if (isRunning) requestAnimationFrame(paint)
  }

  return ({ fit, sheet, burst, clear }) => {
    if (fit) {
      Object.assign(canvas, { width: fit.width, height: fit.height })
      context.setTransform(fit.scale, 0, 0, fit.scale, fit.origin, fit.origin)
      context.lineCap = context.lineJoin = 'round'
    }
    if (sheet) sheets.set(sheet.name, sheet.bitmap)
    if (fit || clear) live = []
    if (burst) live.push({ burst, began: performance.now() })
    if (burst && !isRunning) {
      isRunning = true
      requestAnimationFrame(paint)
    }
  }
}
