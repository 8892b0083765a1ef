// My packs. Each is kept in IndexedDB as its file, whose format every release reads. Its progress is in localStorage.
import { createStore, delMany, get, getMany, keys, set, setMany, update } from 'idb-keyval'

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string | Record<string, string> | undefined} title as the config has it
 * @property {number} openedAt milliseconds since 1970
 * @property {number} done
 * @property {number} total
 */

/** The name under which the draft's progress is stored while its author tries it. */
export const DRAFT = 'draft'

/** @type {import('idb-keyval').UseStore | undefined} */
let opened
/** Opened on first use, since merely asking for IndexedDB can throw. */
export const store = () => (opened ??= createStore('lianliankan', 'packs'))

/** @param {string} id */
export const scopeOf = (id) => `pack-${id}`

/** @param {import('../generated/linkworkshop.js').Pack} pack */
export async function keepPack(pack) {
  // All at once, since the caller may free the pack while this waits.
  const [id, file, { title }] = [pack.id(), pack.toFile(), JSON.parse(pack.json())]
  const /** @type {Entry | undefined} */ known = await get(`about ${id}`, store())
  const entry = { done: 0, total: 0, ...known, id, title, openedAt: Date.now() }
  await setMany([[`about ${id}`, entry], ...(known ? [] : [/** @type {[string, Uint8Array]} */ ([`file ${id}`, file])])], store())
}

/** @type {(id: string) => Promise<Uint8Array | undefined>} */
export const packFile = async (id) => get(`file ${id}`, store())

/** @type {(id: string, done: number, total: number) => Promise<void>} */
export async function noteProgress(id, done, total) {
  // Another tab may have removed it.
  if (await get(`about ${id}`, store())) await update(`about ${id}`, (entry) => entry && { ...entry, done, total }, store())
}

/** The latest first. @returns {Promise<Entry[]>} */
export async function listPacks() {
  const entries = await getMany((await keys(store())).filter((key) => String(key).startsWith('about ')), store())
  return entries.filter(Boolean).sort((a, b) => b.openedAt - a.openedAt)
}

/** @param {string} id */
export async function removePack(id) {
  await delMany([`about ${id}`, `file ${id}`], store())
  forgetProgress(id)
}

/** Each try begins afresh. @param {Uint8Array} file */
export async function keepDraftToTry(file) {
  await set(`file ${DRAFT}`, file, store())
  forgetProgress(DRAFT)
}

/** @param {string} id */
function forgetProgress(id) {
  for (const key of Object.keys(localStorage)) if (key.startsWith('lianliankan.') && key.endsWith(`@${scopeOf(id)}`)) localStorage.removeItem(key)
}
