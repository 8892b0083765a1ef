// Draws the tiles' pictures into sprites, with a class for each kind.
import icons from '@iconify-json/fluent-emoji-flat/icons.json' with { type: 'json' }
import { writeFileSync } from 'node:fs'
import { optimize } from 'svgo'
import tiles from '../www/tiles.json' with { type: 'json' }

/** Most boards need only the first sprite, and do not wait for the second. */
const PER_SPRITE = 18
/** The pictures are 32 units wide, a margin included; this leaves them about 80% of a tile. */
const PITCH = 35

/** @param {string} dir */
export function buildTiles(dir) {
  let css = `.face { background: ${image(1)} calc(var(--place, 0) * 100% / ${PER_SPRITE - 1}) 0 / ${PER_SPRITE * 100}% 100% no-repeat; }\n`
  for (let first = 0; first < tiles.length; first += PER_SPRITE) {
    const [file, kinds] = [`tiles${first + 1}.svg`, tiles.slice(first, first + PER_SPRITE)]
    writeFileSync(`${dir}/${file}`, sprite(kinds.map(([name]) => name)))
    for (const [place, [, tint]] of kinds.entries()) {
      css += `.k${first + place + 1} { --place: ${place}; --side: ${darken(tint)}; background-color: ${tint}; background-image: ${image(first + 1)}; }\n`
    }
  }
  writeFileSync(`${dir}/tiles.css`, css)
}

/**
 * www/files.js sets the variable when it has had to fetch the sprite again, by another address.
 * @param {number} firstKind
 */
function image(firstKind) {
  return `var(--tiles${firstKind}, url(tiles${firstKind}.svg))`
}

/** @param {string[]} names */
function sprite(names) {
  const pictures = /** @type {Record<string, {body: string}>} */ (icons.icons)
  const inset = (PITCH - icons.width) / 2
  // A nested <svg> keeps each picture's own small coordinates, which compress best.
  const row = names.map((name, place) => `<svg x="${place * PITCH + inset}" y="${inset}">${pictures[name].body}</svg>`)
  // Stretched, because WebKit and Firefox round a background's height: keeping the ratio would push every picture aside.
  // With a size, without which Firefox reports a sprite that has loaded as 0 pixels wide.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PER_SPRITE * PITCH}" height="${PITCH}" preserveAspectRatio="none" viewBox="0 0 ${PER_SPRITE * PITCH} ${PITCH}">${row.join('')}</svg>`
  return optimize(svg, { multipass: true, floatPrecision: 1 }).data
}

/**
 * The shade of a tile's side. CSS could mix it, but not on iOS 15.
 * @param {string} colour
 */
function darken(colour) {
  return colour.replace(/[0-9a-f]{2}/g, (channel) => Math.round(parseInt(channel, 16) * 0.72).toString(16))
}
