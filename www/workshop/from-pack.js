// From a pack that was opened to a draft.
import { levelShapes } from '../generated/linkworkshop.js'
import { inOwnLanguage } from '../packs/side-page.js'
import { emptyDraft } from './draft.js'
import { WHOLE_CROP, newPixels } from './pixels.js'
import { writeList } from './read-list.js'

/**
 * Nothing of the present draft changes until this has returned.
 * @param {import('../generated/linkworkshop.js').Pack} pack
 */
export async function draftOfPack(pack) {
  const { title = '', description = '', logo, background, tiles = [], stockTiles, pairs = [], voice = '', levels = [], inOrder = false, tools, modes, ...rest } = JSON.parse(pack.json())
  /** By the picture's name in the pack, and its role. @type {Map<string, import('./draft.js').Photo & {src: string}>} */
  const photos = new Map()
  /** @type {(src: string, role: import('./draft.js').Role, name?: unknown) => string} */
  const add = (src, role, name) => {
    const key = role === 'tile' || role === 'word' ? src : `${role} ${src}`
    if (!photos.has(key)) photos.set(key, { id: `photo-${photos.size + 1}`, name: inOwnLanguage(name), role, src, ...WHOLE_CROP })
    return String(photos.get(key)?.id)
  }
  for (const tile of tiles.filter(Boolean)) add(tile.src, 'tile', tile.name)
  const /** @type {(string | null)[][]} */ texts = JSON.parse(pack.pairTexts())
  const written = pairs.filter(Boolean)
  const rows = texts.map((sides, index) =>
    sides.map((text, side) => {
      const { stock, src, name } = written[index][side]
      return text ?? `[[${stock ?? add(src, 'word', name)}]]`
    }),
  )
  if (logo) add(logo, 'logo')
  if (background) add(background, 'background')

  const /** @type {Omit<import('./draft.js').Level, 'name'>[]} */ shapes = JSON.parse(levelShapes(pack))
  const empty = emptyDraft()
  /** @type {Map<string, import('./draft.js').Pixels>} */
  const pixels = new Map()
  for (const photo of photos.values()) pixels.set(photo.id, await newPixels(new Blob([pack.picture(photo.src).slice()]), photo))
  const draft = {
    ...empty,
    title,
    description,
    voice,
    inOrder,
    stockTiles: stockTiles === true,
    list: writeList(rows),
    choices: rows.length > 0 ? { separator: 'tab', columns: [0, 1], hasHeader: false } : {},
    photos: [...photos.values()].map(({ id, name, role }) => ({ id, name, role, ...WHOLE_CROP })),
    levels: shapes.map((level, index) => ({ ...level, name: levels.filter(Boolean)[index].name ?? '' })),
    tools: Object.assign(empty.tools, ...Object.entries(tools ?? {}).map(([tool, count]) => count !== null && { [tool]: Number(count) })),
    rest: modes.length > 0 && shapes.length + rows.length > 0 ? { ...rest, modes } : rest,
  }
  return { draft, pixels }
}
