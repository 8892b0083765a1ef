// The mini-game's PNG sheets, from the site's own art, icons and styles.
import { readFileSync } from 'node:fs'
import { ATLASES } from '../build-art.js'
import { marksSprite } from './marks.js'
import { raster } from './raster.js'
import { sceneries } from './scenery.js'
import { PER_ATLAS, sprite } from './tile.js'

/** In pixels. A row of them stays within the 2,048 that any phone can hold as a texture. */
const CELL = 112
const INKS = ['#4a2a1a', '#fff']
/** The mini-game has no choice of tile sets, so it needs none of these. */
const ONLY_IN_SETS = ['mahjong', 'suits', 'shapes', 'negatives', 'travel', 'wild', 'market', 'kitchen']

const page = readFileSync('index.html', 'utf8') + readFileSync('www/icons.html', 'utf8')
const symbols = Object.fromEntries(Array.from(page.matchAll(/<symbol id="i-([\w-]+)"[^>]*>(.*?)<\/symbol>/g), ([, name, body]) => [name, body]))
const [, hand] = /** @type {RegExpMatchArray} */ (page.match(/class="hand"><svg[^>]*>(.*?)<\/svg>/))

/** In a square of 24 units. @type {Record<string, string>} */
const ICONS = {
  ...symbols,
  'sound-on': symbols.speaker + symbols.waves,
  'sound-off': symbols.speaker + symbols.mute,
  'star-earned': `<g fill="#ffc933" stroke="#d98a00" stroke-width="1.2">${symbols.star}</g>`,
  'star-missed': `<g fill="#fffaf0" stroke="#a98b70" stroke-width="1.2">${symbols.star}</g>`,
  'hand': `<g fill="#fff" stroke="#3b1500" stroke-width="1.3" transform="matrix(-1 0 0 1 24 0)">${hand}</g>`,
  'wall': '<g stroke="#3a3638" stroke-width="1.4"><rect x=".7" y=".7" width="22.6" height="22.6" rx="2.5" fill="#938a88"/><path d="M1 12h22M8 1v11m8 0v11"/></g>',
}

/** @type {(width: number, height: number, body: string) => string} */
const svg = (width, height, body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`

/** Each icon in ink and then in white. */
function iconSheet() {
  const cells = Object.values(ICONS).flatMap((body) => INKS.map((ink) => `<g color="${ink}" stroke="${ink}">${body}</g>`))
  const placed = cells.map((cell, index) => `<g transform="translate(${(index % PER_ATLAS) * 24} ${Math.floor(index / PER_ATLAS) * 24})">${cell}</g>`)
  const lines = 'fill="none" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
  return svg(PER_ATLAS * 24, Math.ceil(cells.length / PER_ATLAS) * 24, `<g ${lines}>${placed.join('')}</g>`)
}

/** A share card's picture, in WeChat's 5:4: a board with a track on it. */
function card() {
  const kinds = [[0, -1, -1, -1], [3, 5, 2, 0], [2, 4, 3, 5]]
  /** @type {(kind: number, col: number, row: number) => string} */
  const tile = (kind, col, row) => (kind < 0 ? '' : sprite([ATLASES.orchard[kind]]).replace('<svg', `<svg x="${20 + col * 40}" y="${20 + row * 40}"`).replace(/(id="|href="#)/g, `$1t${row}${col}`))
  const track = '<path d="M40 40h120v40" fill="none" stroke="#ffc933" stroke-width="6" stroke-linejoin="round"/>'
  return svg(200, 160, `<rect width="200" height="160" fill="#ffe9c9"/><rect x="8" y="8" width="184" height="144" rx="14" fill="#1f6b5c"/>${track}${kinds.flatMap((line, row) => line.map((kind, col) => tile(kind, col, row))).join('')}`)
}

/** Each place's colours, as the styles have them. The orchard's are their fall-backs. */
function places() {
  const styles = readFileSync('www/css/base.css', 'utf8')
  /** @type {(text: string, pattern: RegExp) => Record<string, string>} */
  const colours = (text, pattern) => Object.fromEntries(Array.from(text.matchAll(pattern), ([, name, colour]) => [name, colour]))
  const rules = Array.from(styles.matchAll(/\[data-place='(\w+)'\] \{(.*)\}/g), ([, place, rule]) => [place, colours(rule, /--(\w+): (#\w+)/g)])
  return { orchard: colours(styles, /var\(--(\w+), (#\w+)\)/g), ...Object.fromEntries(rules) }
}

/** The images by name, and what the mini-game needs to know about them. */
export function minigameArt() {
  const sets = Object.entries(ATLASES).filter(([name]) => !ONLY_IN_SETS.includes(name))
  const atlases = [...sets.map(([name, pictures]) => [name, sprite(pictures)]), ['marks', marksSprite()]]
  // An upright screen shows only the middle of a landscape.
  const upright = (/** @type {string} */ landscape) => landscape.replace('width="1600"', 'width="640"').replace('viewBox="0 0 1600 1000"', 'viewBox="480 0 640 1000"')
  const days = sceneries().filter(([name]) => name.endsWith('-day'))
  const images = [
    ...[...atlases, ['icons', iconSheet()]].map(([name, source]) => ({ name, png: raster(source, PER_ATLAS * CELL).asPng() })),
    ...days.map(([name, source]) => ({ name: `scenery-${name.replace('-day', '')}`, png: raster(upright(source), 900).asPng() })),
    { name: 'card', png: raster(card(), 600).asPng() },
  ]
  return { images, index: { cell: CELL, perRow: PER_ATLAS, atlases: atlases.map(([name]) => name), icons: Object.keys(ICONS), places: places() } }
}
