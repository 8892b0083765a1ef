// From the draft to a pack, which the wasm then checks as it would a stranger's.
import { Files, Pack, limits, stockPictures } from '../generated/linkworkshop.js'
import { draft, pixels } from './draft.js'
import { readList } from './read-list.js'

/** @typedef {{limits: import('../generated/linkworkshop.js').Limits, stock: import('../generated/linkworkshop.js').StockPicture[]}} Facts */

/** @type {Facts | undefined} */
let known

/** What the wasm knows, once it has loaded. @returns {Facts} */
export const facts = () => (known ??= { limits: JSON.parse(limits()), stock: JSON.parse(stockPictures()) })

/** @type {{source: string, list: ReturnType<typeof readList>} | undefined} */
let lastRead

export function currentList() {
  const source = JSON.stringify(draft.choices) + draft.list
  if (lastRead?.source !== source) lastRead = { source, list: readList(draft.list, draft.choices, facts().limits.side) }
  return lastRead.list
}

/** In a list, `[[red-apple]]` is a stock picture, and `[[photo-1]]` a photo. @param {string} side */
export function pictureIn(side) {
  const id = side.match(/^\[\[([\w-]+)\]\]$/)?.[1]
  return id ? { id, stock: facts().stock.find((picture) => picture.id === id), photo: draft.photos.find((photo) => photo.id === id) } : undefined
}

/** A row's fault, with that of a picture that is not there. @param {import('./read-list.js').Row} row */
export function faultOf({ fault, sides }) {
  return fault ?? (sides.map(pictureIn).some((picture) => picture && !picture.stock && !picture.photo) ? 'no-picture' : undefined)
}

/** @param {import('./draft.js').Photo} photo */
const fileOf = ({ id }) => `pictures/${id}.${pixels.get(id)?.type === 'image/png' ? 'png' : 'jpg'}`

/** @param {import('./draft.js').Photo} photo */
const tileOf = (photo) => ({ src: fileOf(photo), name: photo.name.trim() || undefined })

/** @param {string} side */
function sideOf(side) {
  const picture = pictureIn(side)
  return picture?.photo ? tileOf(picture.photo) : picture ? { stock: picture.id } : side
}

/** Leaves out what is empty, which keeps a link short. @param {Record<string, unknown>} object */
function compact(object) {
  const isEmpty = (/** @type {any} */ value) => !value || (typeof value === 'string' && value.trim() === '') || (typeof value === 'object' && Object.keys(value).length === 0)
  return Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)))
}

/** @param {import('./draft.js').Level} level */
export function levelOf({ id, name, shape, kinds, shift, seconds, marks }) {
  const isRectangle = shape.every((row) => /^x+$/.test(row))
  const size = isRectangle ? { rows: shape.length, cols: shape[0].length } : { shape: shape.join('/') }
  return compact({ id, name, ...size, kinds, shift: shift !== 'none' && shift, seconds, marks: compact(marks) })
}

export const tilePhotos = () => draft.photos.filter(({ role }) => role === 'tile')

/** @param {string} untitled the title of a pack without one */
export function configOfDraft(untitled) {
  const [logo, background] = ['logo', 'background'].map((wanted) => draft.photos.filter(({ role }) => role === wanted).map(fileOf)[0])
  const pairs = currentList().rows.filter((row) => !faultOf(row)).map(({ sides }) => sides.map(sideOf))
  const { description, voice, inOrder, tools, stockTiles } = draft
  const title = compact({ title: draft.title }).title ?? untitled
  const tiles = draft.levels.length > 0 ? tilePhotos().map(tileOf) : []
  return { version: 1, ...draft.rest, ...compact({ title, description, logo, background, tiles, stockTiles, pairs, voice, levels: draft.levels.map(levelOf), inOrder, tools }) }
}

/**
 * Throws the wasm's problem if it is no pack.
 * @param {string} untitled
 */
export function packOfDraft(untitled) {
  const files = new Files()
  for (const photo of draft.photos) files.set(fileOf(photo), new Uint8Array(pixels.get(photo.id)?.picture ?? []))
  try {
    return Pack.ofConfig(JSON.stringify(configOfDraft(untitled)), files)
  } finally {
    files.free()
  }
}
