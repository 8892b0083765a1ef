// The canvas that is on screen, and the part of it that the phone and WeChat leave free.
import { createBrush } from './brush.js'

/** More would cost time, and show no more. */
const MOST_PIXEL_RATIO = 3
const WIDEST_COLUMN = 460

/** The first canvas that is made is the screen. */
const canvas = wx.createCanvas()
export const brush = createBrush(canvas)
/** @type {ReturnType<typeof measure>} */
export let screen

function measure() {
  const { windowWidth: width, windowHeight: height, pixelRatio, safeArea } = wx.getWindowInfo()
  const scale = Math.min(pixelRatio, MOST_PIXEL_RATIO)
  canvas.width = Math.round(width * scale)
  canvas.height = Math.round(height * scale)
  // Some phones report no safe area.
  const { top = 0, left = 0, right = width, bottom = height } = safeArea ?? {}
  const button = wx.getMenuButtonBoundingClientRect()
  // Or no menu button, while the game starts.
  const menu = button.bottom > 0 ? button : { top: top + 8, bottom: top + 40, left: right - 100 }
  const column = Math.min(right - left, WIDEST_COLUMN)
  const below = Math.max(top, menu.bottom) + 6
  return {
    width,
    height,
    scale,
    menu,
    safe: { top, left, right, bottom: Math.min(bottom, height) },
    /** Below the menu button, and no wider than is good to read. */
    free: { x: (left + right - column) / 2, y: below, width: column, height: Math.min(bottom, height) - below },
    isShort: Math.min(bottom, height) - below < 600,
  }
}

export function measureScreen() {
  screen = measure()
}
