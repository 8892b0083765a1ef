// Draws the sheets of tiles and the scenery, with the script and the styles that name them.
import { writeFileSync } from 'node:fs'
import { writeAddresses } from './addresses.js'
import { emojiSheets } from './art/emoji.js'
import { mahjongSheets } from './art/mahjong.js'
import { marksSprite } from './art/marks.js'
import { sceneries } from './art/scenery.js'
import { shapeSheets } from './art/shapes.js'
import { PER_SHEET, sprite } from './art/tile.js'

export const SHEETS = { ...emojiSheets(), ...mahjongSheets(), ...shapeSheets() }

/** @param {string} dir */
export function buildArt(dir) {
  for (const [name, pictures] of Object.entries(SHEETS)) {
    writeFileSync(`${dir}/tiles-${name}.svg`, sprite(pictures))
    writeFileSync(`${dir}/names-${name}.json`, JSON.stringify(pictures.map((picture) => picture.name)))
  }
  // The string tables name the marks.
  writeFileSync(`${dir}/tiles-marks.svg`, marksSprite())
  writeFileSync(`${dir}/names-marks.json`, '[]')
  writeAddresses(`${dir}/sheets`, [...Object.keys(SHEETS), 'marks'], (name) => ({ pictures: `tiles-${name}.svg`, names: `names-${name}.json` }))
  const places = Array.from({ length: PER_SHEET }, (_, place) => `.p${place} { background-position: calc(${place} * 100% / ${PER_SHEET - 1}) 0; }\n`)
  writeFileSync(`${dir}/tiles.css`, places.join(''))
  for (const [name, svg] of sceneries()) writeFileSync(`${dir}/${name}.svg`, svg)
}
