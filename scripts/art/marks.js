// The special tiles' marks. Each has an outline of its own, so that none relies on colour.
import { PER_ATLAS, PITCH, stretchedSvg } from './tile.js'

const INK = '#26160e'

/** @type {(outline: string, fill: string, more?: string) => string} */
const solid = (outline, fill, more = '') => `<path d="${outline}" fill="${fill}" ${more}/>`
/** @type {(outline: string, colour: string, width: number, more?: string) => string} */
const line = (outline, colour, width, more = '') => `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" ${more}/>`
/** @type {(outline: string, fill: string) => string} */
const inked = (outline, fill) => solid(outline, fill, `stroke="${INK}" stroke-width="1.3"`)
/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0 ${radius} ${radius} 0 1 0-${2 * radius} 0z`
/** A white edge parts a badge from any picture under it. @type {(outline: string) => string} */
const halo = (outline) => line(outline, '#fff', 3.4)
/** @type {(x: number, y: number, scale: number, body: string) => string} */
const put = (x, y, scale, body) => `<g transform="translate(${x} ${y}) scale(${scale})">${body}</g>`

const TOP = 'M9.3.8h21.4a7.5 7.5 0 0 1 7.5 7.5v21.1a7.5 7.5 0 0 1-7.5 7.5H9.3a7.5 7.5 0 0 1-7.5-7.5V8.3A7.5 7.5 0 0 1 9.3.8z'
const RIM = 'M9.5 2h21a6.5 6.5 0 0 1 6.5 6.5v21a6.5 6.5 0 0 1-6.5 6.5h-21A6.5 6.5 0 0 1 3 29.5v-21A6.5 6.5 0 0 1 9.5 2z'

/** @type {(top: string, side: string) => string} */
const tile = (top, side) => put(0, 2.5, 1, solid(TOP, side)) + solid(TOP, top)

// Each of these is about 20 units wide, round its own middle.
const SHACKLE = 'M-5-1v-4a5 5 0 0 1 10 0v4'
const LOCK_BODY = 'M-7-2.5H7a1.5 1.5 0 0 1 1.5 1.5v9A1.5 1.5 0 0 1 7 9.5H-7A1.5 1.5 0 0 1-8.5 8v-9A1.5 1.5 0 0 1-7-2.5z'
/** @param {string} shackle */
const padlock = (shackle) =>
  line(shackle, '#fff', 6.4) + halo(LOCK_BODY) + line(shackle, INK, 4.2) + line(shackle, '#dfe3ea', 1.8) + inked(LOCK_BODY, '#ffc933') + solid(circle(0, 2, 2.1), INK) + line('M0 3v3.4', INK, 1.8)
const KEY_OUTLINE = 'M-.6-2.4A6 6 0 1 0-.6 2.4H4v4.4h3V4.6h1.6v2.2h3.2V-2.4z'
const key = `<g transform="rotate(-40)">${halo(KEY_OUTLINE)}${inked(KEY_OUTLINE, '#ffc933')}${inked(circle(-6.6, 0, 1.9), '#fff')}</g>`
const BELLS = circle(-6.2, -7.2, 3) + circle(6.2, -7.2, 3)
const clock = halo(BELLS + circle(0, 0, 9)) + inked(BELLS, '#1fae78') + inked(circle(0, 0, 9), '#1fae78') + solid(circle(0, 0, 6.8), '#fff') + line('M0-4.6V0l3.4 2', INK, 1.8)
const WICK = 'M5-8q1-3 3-3.5'
const ball = line(circle(0, 0, 10), '#fff', 2) + line(WICK, INK, 2.2) + solid(circle(0, 0, 10.2), '#1c1c24') + solid('m8.5-15 1 2.2 2.2.4-1.6 1.6.4 2.3-2-1.1-2 1.1.4-2.3-1.6-1.6 2.2-.4z', '#ffd21f', 'stroke="#e02d10" stroke-width=".9"')
const FLAKE = 'M0-7V7M-6-3.5l12 7m0-7-12 7M-2-6.5l2 2 2-2M-2 6.5l2-2 2 2'
const flake = solid('M0-10.5l9 5.2V5.3l-9 5.2-9-5.2V-5.3z', '#1565b8', 'stroke="#fff" stroke-width="1.4"') + line(FLAKE, '#fff', 1.5)

const back = tile('#d9534a', '#8e2a26') + line(RIM, '#ffe2b0', 1.2) + line('M14 14.5a6 6 0 1 1 9 5.2c-2.2 1.3-3 2.2-3 4.3m0 5.5v.1', '#fff6e0', 4)
const ice =
  line(RIM, '#2b8fdb', 3.4) + line(RIM, '#e8faff', 1.7) +
  solid('M2.4 9Q2.4 1.4 9.5 1.4h21q7.1 0 7.1 7.6l-1.4 5-1.8-7.4-2.2 1.6-1.6-3.6-2.6 1-2.4-2-3 1.4-2.6-1.4-2.6 1.4-3-1.4-2.4 2-2.6-1-1.6 3.6-2.2-1.6L3.8 14z', '#fff', 'stroke="#2b8fdb" stroke-width=".7"')
const chains = line(RIM, INK, 3.6, 'stroke-dasharray="2.6 5.2"') + line(RIM, INK, 2.4) + line(RIM, '#dfe3ea', 1.8, 'stroke-dasharray="2.6 5.2"') + line(RIM, '#dfe3ea', 0.7)

/** A mark keeps to its tile's rim and one corner, so that the picture stays whole. @type {(rim: string, badge: string, scale?: number) => string} */
const overlay = (rim, badge, scale = 0.62) => rim + put(38.6 - 10.8 * scale, 38.8 - 10.8 * scale, scale, badge)

const SHARDS = 'M3 4l13-2-4 12zM22 2l15 3-9 10zM2 18l10 2-7 12zM38 17l-1 14-9-8zM10 37l8-11 5 12zM27 29l8 8-8 1zM17 14l8 3-6 6z'
const BLAST = 'm20 1 4 10 9-6-2 10 8 3-8 5 5 10-11-3-4 9-4-9-11 4 4-10-9-5 9-4L7 6l9 5z'

/** In the order of `Mark`, then a blank tile, what is left of each mark, and a blast. crates/linkpresenter/src/tiles.rs counts on it. */
export const MARKS = [
  back,
  overlay(ice, flake),
  overlay(chains, padlock(SHACKLE)),
  overlay(line(RIM, '#7a4a00', 3.2) + line(RIM, '#ffc933', 1.8), put(-2.6, -0.6, 1, key), 0.66),
  overlay(line(RIM, '#0c7a4e', 3) + line(RIM, '#5fe8a8', 1.2), clock),
  overlay(line(RIM, '#fff', 2) + line(RIM, '#c41e06', 2.2, 'stroke-dasharray="3 4.4"'), ball, 0.68),
  tile('#fff4dc', '#c9ab84'),
  back,
  solid(SHARDS, '#e3f7ff', 'stroke="#4aa8e0" stroke-width=".8"'),
  put(18, 22, 1.2, padlock('M5-1v-7a5 5 0 0 1 10 0v1')),
  put(20, 20, 1.35, key),
  put(20, 21, 1.45, clock),
  solid(circle(12, 24, 8) + circle(21, 16, 10) + circle(29, 24, 8) + circle(20, 26, 8), '#eceff4'),
  solid(BLAST, '#f04a1a') + put(8, 8, 0.6, solid(BLAST, '#ffd21f')),
]

/** @param {string} picture */
export const rounded = (picture) => `<g stroke-linecap="round" stroke-linejoin="round">${picture}</g>`

export function marksSprite() {
  return stretchedSvg(PER_ATLAS, rounded(MARKS.map((picture, place) => put(place * PITCH, 0, 1, picture)).join('')))
}
