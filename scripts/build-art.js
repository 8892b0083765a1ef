// Draws the atlases of tiles and the scenery, with the script and the styles that name them.
import { writeFileSync } from 'node:fs'
import { writeAddresses } from './addresses.js'
import { badgesSprite, casts, postcardStyles } from './art/album.js'
import { emojiAtlases } from './art/emoji.js'
import { mahjongAtlases } from './art/mahjong.js'
import { marksSprite } from './art/marks.js'
import { sceneries } from './art/scenery.js'
import { shapeAtlases } from './art/shapes.js'
import { PER_ATLAS, sprite } from './art/tile.js'

/** @type {Record<string, import('./art/tile.js').Picture[]>} */
export const ATLASES = { ...emojiAtlases(), ...mahjongAtlases(), ...shapeAtlases() }

/** @param {string} dir */
export function buildArt(dir) {
  for (const [name, pictures] of Object.entries(ATLASES)) writeFileSync(`${dir}/tiles-${name}.svg`, sprite(pictures))
  writeFileSync(`${dir}/tiles-marks.svg`, marksSprite())
  writeFileSync(`${dir}/tiles-badges.svg`, badgesSprite())
  writeFileSync(`${dir}/postcards.css`, postcardStyles())
  writeAddresses(`${dir}/atlases`, [...Object.keys(ATLASES), 'marks', 'badges'], (name) => `tiles-${name}.svg`)
  const places = Array.from({ length: PER_ATLAS }, (_, place) => `.p${place} { background-position: calc(${place} * 100% / ${PER_ATLAS - 1}) 0; }\n`)
  writeFileSync(`${dir}/tiles.css`, places.join(''))
  for (const [name, svg] of [...sceneries(), ...casts()]) writeFileSync(`${dir}/${name}.svg`, svg)
}
