// What the author is making. Its words are in localStorage, which is written at once, and its photos in IndexedDB.
import { del, get, keys, set } from 'idb-keyval'
import { store } from '../packs/shelf.js'

/** @typedef {'tile' | 'word' | 'logo' | 'background'} Role */

/**
 * @typedef {object} Photo
 * @property {string} id
 * @property {string} name
 * @property {Role} role
 * @property {number} x where the crop lies, from 0 at the left to 1 at the right
 * @property {number} y
 * @property {number} zoom from 1
 */

/**
 * @typedef {object} Level
 * @property {string} id
 * @property {unknown} name a text of the config
 * @property {string[]} shape
 * @property {number} kinds
 * @property {string} shift
 * @property {number} seconds 0 for no limit
 * @property {Record<string, number>} marks
 */

/** A photo's bytes: all of it, shrunk, and what goes into the pack. @typedef {{whole: ArrayBuffer, picture: ArrayBuffer, type: string}} Pixels */

const KEY = 'lianliankan.draft'
const VERSION = 1
const PHOTO = 'draft photo '

export function emptyDraft() {
  return {
    /** A text of the config. @type {unknown} */
    title: '',
    /** @type {unknown} */
    description: '',
    list: '',
    /** @type {import('./read-list.js').Choices} */
    choices: {},
    voice: '',
    /** @type {Photo[]} */
    photos: [],
    stockTiles: false,
    /** @type {Level[]} */
    levels: [],
    inOrder: false,
    tools: { refresh: 3, bomb: 2, hint: 3, undo: 3 },
    address: '',
    /** The members of an opened pack that the editor has no field for. @type {Record<string, any>} */
    rest: {},
  }
}

export const draft = emptyDraft()
/** By a photo's id. @type {Map<string, Pixels>} */
export const pixels = new Map()

/** The ids of the photos that storage has yet to take. @type {Set<string>} */
const unsaved = new Set()
/** A draft that this release cannot read is left as it is. */
let isForeign = false

export const isEmpty = () => draft.list.trim() === '' && draft.photos.length === 0 && draft.levels.length === 0

/** Returns the end of a message's key, if something is amiss. */
export async function loadDraft() {
  try {
    const stored = localStorage.getItem(KEY)
    isForeign = stored !== null
    const { version, data } = JSON.parse(stored ?? `{"version": ${VERSION}}`)
    if (version !== VERSION) return 'foreign'
    Object.assign(draft, data)
    isForeign = false
  } catch {
    return isForeign ? 'foreign' : 'unsaved'
  }
  await Promise.all(draft.photos.map(({ id }) => get(PHOTO + id, store()).then((found) => found && pixels.set(id, found)))).catch(console.warn)
  const count = draft.photos.length
  draft.photos = draft.photos.filter(({ id }) => pixels.has(id))
  return draft.photos.length < count ? 'lost-photos' : undefined
}

/** @type {(id: string, bytes: Pixels) => void} */
export function setPixels(id, bytes) {
  pixels.set(id, bytes)
  unsaved.add(id)
}

/** Returns whether storage has all of it. */
export async function saveDraft() {
  try {
    if (isForeign) return false
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, data: draft }))
    const isInUse = (/** @type {string} */ id) => draft.photos.some((photo) => photo.id === id)
    if (pixels.size === draft.photos.length && unsaved.size === 0) return true
    // First, since it may make the room that the rest needs.
    for (const key of (await keys(store())).map(String)) if (key.startsWith(PHOTO) && !isInUse(key.slice(PHOTO.length))) await del(key, store())
    for (const [id, bytes] of pixels) {
      if (!isInUse(id)) pixels.delete(id)
      else if (unsaved.has(id)) await set(PHOTO + id, bytes, store())
      if (pixels.get(id) === bytes || !isInUse(id)) unsaved.delete(id)
    }
    return true
  } catch (error) {
    console.warn(error)
    return false
  }
}

/** @param {() => void} listener is called when another tab has changed the draft */
export function watchOtherTabs(listener) {
  addEventListener('storage', ({ key }) => key === KEY && listener())
}
