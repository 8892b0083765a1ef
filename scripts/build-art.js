// Draws the sheets of tiles and the scenery, with the script and the styles that name them.
import { writeFileSync } from 'node:fs'
import { emojiSheets } from './art/emoji.js'
import { mahjongSheets } from './art/mahjong.js'
import { sceneries } from './art/scenery.js'
import { shapeSheets } from './art/shapes.js'
import { PER_SHEET, sprite } from './art/tile.js'

export const SHEETS = { ...emojiSheets(), ...mahjongSheets(), ...shapeSheets() }

/** @param {string} dir */
export function buildArt(dir) {
  const names = Object.keys(SHEETS)
  for (const [name, pictures] of Object.entries(SHEETS)) writeFileSync(`${dir}/tiles-${name}.svg`, sprite(pictures))
  writeFileSync(`${dir}/sheets.js`, `${names.map((name) => `import ${name} from './tiles-${name}.svg'\n`).join('')}export default { ${names} }\n`)
  writeFileSync(`${dir}/sheets.d.ts`, 'declare const addresses: Record<string, string>\nexport default addresses\n')
  const places = Array.from({ length: PER_SHEET }, (_, place) => `.p${place} { background-position: calc(${place} * 100% / ${PER_SHEET - 1}) 0; }\n`)
  writeFileSync(`${dir}/tiles.css`, places.join(''))
  for (const [name, svg] of sceneries()) writeFileSync(`${dir}/${name}.svg`, svg)
}

/**
 * The pictures' names, as entries of a string table.
 * @param {string} lang
 */
export function namesOfPictures(lang) {
  return Object.fromEntries(Object.entries(SHEETS).map(([sheet, pictures]) => [`sheet.${sheet}`, pictures.map(({ name }) => name[lang] ?? name.en).join()]))
}
