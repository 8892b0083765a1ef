// Atlases of Fluent Emoji, each picture on a tint that it stands out from.
import icons from '@iconify-json/fluent-emoji-flat/icons.json' with { type: 'json' }
import { colord } from 'colord'
import { readFileSync } from 'node:fs'
import { raster } from './raster.js'

/** The deep ones are for pale pictures, which on a pastel would be lost to the colour-blind. */
const TINTS = `#fffdf5 #fff3b8 #ffe27d #ffd9a8 #f7c987 #ffe3dc #ffcfc2 #ffd3e6 #f7d4ff #e6dcff #cfd9ff #a5d8f7 #d3f0ff #9fe3ec #b5efd6 #c9f0b0 #eaf7c4
  #7479dd #358bd3 #a468c8 #5670b0`.split(/\s+/)

/** @param {string} icon */
export function emoji(icon) {
  return /** @type {Record<string, {body: string}>} */ (icons.icons)[icon].body
}

/** @returns {Record<string, import('./tile.js').Picture[]>} */
export function emojiAtlases() {
  // Each line is an atlas's name and its 18 pictures.
  const lines = readFileSync('crates/linkgame/src/pictures.txt', 'utf8').trim().split(/\r?\n/)
  return Object.fromEntries(lines.map((line) => line.split(' ')).map(([name, ...icons]) => [name, tinted(icons)]))
}

/**
 * No tint comes twice, and the picture that is hardest to see chooses first.
 * @param {string[]} atlas
 */
export function tinted(atlas) {
  const pictures = atlas.map((icon) => ({ body: emoji(icon), id: icon, tint: '', losses: lossesOf(icon) }))
  const total = (/** @type {number[]} */ losses) => losses.reduce((sum, loss) => sum + loss)
  const free = new Set(TINTS.keys())
  for (const picture of [...pictures].sort((a, b) => total(b.losses) - total(a.losses))) {
    const best = [...free].reduce((a, b) => (picture.losses[b] < picture.losses[a] ? b : a))
    free.delete(best)
    picture.tint = TINTS[best]
  }
  return pictures
}

/**
 * For each tint, how much of the picture would melt into it.
 * @param {string} icon
 */
function lossesOf(icon) {
  const { pixels } = raster(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${emoji(icon)}</svg>`, 24)
  const opaque = Array.from({ length: pixels.length / 4 }, (_, index) => pixels.subarray(4 * index, 4 * index + 4)).filter((pixel) => pixel[3] > 240)
  return TINTS.map((tint) => {
    const { r, g, b } = colord(tint).toRgb()
    const nearness = (/** @type {Uint8Array} */ pixel) => {
      const [red, green, blue] = [pixel[0] - r, pixel[1] - g, pixel[2] - b]
      const lightness = 0.299 * red + 0.587 * green + 0.114 * blue
      return Math.exp(-Math.hypot(lightness, 0.12 * Math.hypot(red, green, blue)) / 35)
    }
    return opaque.reduce((sum, pixel) => sum + nearness(pixel), 0) / opaque.length
  })
}
