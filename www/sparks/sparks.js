// The sparks of a match. They are painted off the main thread where a browser can, since every
// animated element costs that thread something in every frame. This loads late, and the game needs none of it.
import { painterInWorker } from './in-worker.js'
import { painterOn } from './painter.js'

/** Round the table, in track units, for what flies past its edge. css/effects.css has the same. */
const MARGIN = 14
const LANE = 6
const MOST_PIXELS_PER_PIXEL = 2
const TILE_PIXELS = 128
/** A colour and a size for each heat. css/effects.css gives the track the same colours. @type {Record<string, [string, number]>} */
const HEATS = { 0: ['#ffb300', 1], 1: ['#ff7a1a', 1.2], 2: ['#ff4d8d', 1.4], 3: ['#4de1ff', 1.65], blast: ['#ff5030', 1.8] }

const canvases = /** @type {HTMLCanvasElement[]} */ (['sparks', 'meter'].map((id) => document.getElementById(id)))
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
// Painting from a worker crashes WebKitGTK's page, and Safari shares much of that code.
const isWebKit = navigator.vendor.startsWith('Apple')
/** @type {(message: import('./painter.js').Message) => void} */
let send
const sentAtlases = new Set()

export function setUp() {
  send = 'transferControlToOffscreen' in canvases[0] && !isWebKit ? painterInWorker(canvases) : painterOn(canvases)
}

/**
 * @param {number} across the table in track units
 * @param {number} down
 * @param {number} pitch a cell in CSS pixels
 */
export function fit(across, down, pitch) {
  const scale = (pitch / 20) * Math.min(devicePixelRatio, MOST_PIXELS_PER_PIXEL)
  const [width, height] = [across, down].map((units) => Math.round((units + 2 * MARGIN) * scale))
  send({ fit: { width, height, scale, origin: (MARGIN + LANE) * scale } })
}

/**
 * @param {string} name
 * @param {HTMLImageElement | HTMLCanvasElement} image a row of square tiles
 */
export async function learnAtlas(name, image) {
  if (sentAtlases.has(name)) return
  sentAtlases.add(name)
  // A worker cannot draw an SVG.
  const pixels = Object.assign(document.createElement('canvas'), { width: (TILE_PIXELS * image.width) / image.height, height: TILE_PIXELS })
  pixels.getContext('2d')?.drawImage(image, 0, 0, pixels.width, pixels.height)
  send({ atlas: { name, bitmap: await createImageBitmap(pixels) } })
}

/**
 * @param {number[][]} path its corners, in track units
 * @param {string} heat
 * @param {number} points
 * @param {string} atlas
 * @param {number} index
 */
export function burst(path, heat, points, atlas, index) {
  if (reducedMotion.matches) return
  const [colour, size] = HEATS[heat]
  send({ burst: { path, colour, size, label: points > 0 ? `+${points}` : '', atlas, index } })
}

/**
 * @param {number} heat
 * @param {number} millisLeft
 * @param {number} window
 */
export function meter(heat, millisLeft, window) {
  if (!reducedMotion.matches) send({ meter: { colour: HEATS[heat][0], millisLeft, window } })
}

export function clear() {
  send({ clear: true })
}
