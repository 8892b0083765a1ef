// What can be touched. Drawing lists it afresh for each frame, with the topmost last.

/** @typedef {import('./brush.js').Box} Box */
/** @typedef {Box & {down?: (x: number, y: number) => void, press?: () => void, drag?: (by: number) => void}} Target */

/** A finger that moves further is scrolling, if it can. */
const SLIP = 10

/** @type {Target[]} */
let targets = []
/** @type {Map<number, {button?: Target, scroller?: Target, y: number, isDragging: boolean}>} */
const fingers = new Map()

/** @type {(box: Box, x: number, y: number, margin?: number) => boolean} */
const covers = (box, x, y, margin = 0) => x >= box.x - margin && x < box.x + box.width + margin && y >= box.y - margin && y < box.y + box.height + margin

/** A sheet does this too, so that nothing under it answers. */
export function clearTargets() {
  targets = []
}

/** @param {Target} target */
export function addTarget(target) {
  targets.push(target)
}

/**
 * Cuts the targets that `draw` adds to what shows of them.
 * @param {Box} view
 * @param {() => void} draw
 */
export function clipTargets(view, draw) {
  const first = targets.length
  draw()
  for (const target of targets.slice(first)) {
    const top = Math.max(target.y, view.y)
    Object.assign(target, { y: top, height: Math.min(target.y + target.height, view.y + view.height) - top })
  }
}

export function liftFingers() {
  fingers.clear()
}

/** @param {Box} box */
export function isHeld(box) {
  return [...fingers.values()].some(({ button }) => button?.x === box.x && button.y === box.y)
}

/**
 * @param {(x: number, y: number) => void} onDown comes first, and must bring the targets up to date
 * @param {() => void} redraw
 */
export function listen(onDown, redraw) {
  /** @type {(handle: (touch: WechatMinigame.Touch) => void) => (event: WechatMinigame.OnTouchStartListenerResult) => void} */
  const forEachFinger = (handle) => ({ changedTouches }) => {
    changedTouches.forEach(handle)
    redraw()
  }

  wx.onTouchStart(forEachFinger(({ identifier, clientX: x, clientY: y }) => {
    onDown(x, y)
    const under = targets.filter((target) => covers(target, x, y)).reverse()
    fingers.set(identifier, { button: under.find(({ press }) => press), scroller: under.find(({ drag }) => drag), y, isDragging: false })
    // A tile answers at once, so that neither a slip nor a second finger loses a tap.
    under[0]?.down?.(x, y)
  }))

  wx.onTouchMove(forEachFinger(({ identifier, clientY: y }) => {
    const finger = fingers.get(identifier)
    if (!finger?.scroller || !(finger.isDragging || Math.abs(y - finger.y) > SLIP)) return
    finger.scroller.drag?.(finger.y - y)
    Object.assign(finger, { y, isDragging: true, button: undefined })
  }))

  wx.onTouchEnd(forEachFinger(({ identifier, clientX: x, clientY: y }) => {
    const button = fingers.get(identifier)?.button
    fingers.delete(identifier)
    if (button && covers(button, x, y, SLIP)) button.press?.()
  }))

  wx.onTouchCancel(forEachFinger(({ identifier }) => void fingers.delete(identifier)))
}
