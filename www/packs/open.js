// Opens a pack in the game's page, and sends a result from it.
import { Pack, writeResult } from '../generated/linkworkshop.js'
import { share } from '../share.js'
import { describeProblem, problemIn } from './problem.js'
import { DRAFT, keepPack, noteProgress, packFile, scopeOf } from './shelf.js'
import { loadWasm, packInLink } from './wasm.js'

/**
 * @typedef {object} OpenPack
 * @property {Uint8Array} config
 * @property {string} scope the name under which its progress is stored
 * @property {Map<string, string>} pictures their addresses, by the names that the config gives them
 * @property {boolean} isDraft
 * @property {(done: number, total: number) => void} noteProgress
 */

/**
 * A pack that could not be kept comes with a problem, and plays all the same.
 * @param {string} hash
 * @param {() => void} onTrouble
 * @returns {Promise<{pack?: OpenPack, problem?: import('./problem.js').Problem}>}
 */
export async function openPack(hash, onTrouble) {
  const [link, isDraft] = [packInLink(hash), hash === `#${DRAFT}`]
  const stored = link === undefined ? packFile(isDraft ? DRAFT : hash.replace(/^#my-pack=(\w*).*/, '$1')).catch(console.warn) : undefined
  const [file] = await Promise.all([stored, loadWasm(onTrouble)])
  if (link === undefined && !file) return { problem: { cause: 'gone', values: [] } }
  let pack
  try {
    pack = file ? Pack.ofFile(file) : Pack.ofLink(String(link))
  } catch (thrown) {
    return { problem: problemIn(thrown) }
  }
  const id = isDraft ? DRAFT : pack.id()
  const problem = isDraft ? undefined : await keepPack(pack).then(() => undefined, () => ({ cause: 'not-kept', values: [] }))
  const pictures = new Map(pack.pictureNames().map((name) => [name, URL.createObjectURL(new Blob([pack.picture(name).slice()]))]))
  const config = new TextEncoder().encode(pack.json())
  pack.free()
  return { problem, pack: { config, pictures, isDraft, scope: scopeOf(id), noteProgress: (done, total) => void noteProgress(id, done, total).catch(console.warn) } }
}

/**
 * Shows the link in the sheet, and hands it to the share sheet or the clipboard.
 * @param {{config: Uint8Array, name: string, course: string}} result
 * @param {import('./problem.js').Format} format
 */
export async function sendResult({ config, name, course }, format) {
  await loadWasm()
  const [field, report] = /** @type {HTMLTextAreaElement[]} */ (['result-link', 'result-report'].map((id) => document.getElementById(id)))
  // The player may have closed the sheet meanwhile.
  if (!field) return
  if (name.trim() === '') return void (report.textContent = String(format('send.no-name')))
  try {
    field.value = new URL(`workshop.html${writeResult(config, name, course)}`, location.href).href
  } catch (thrown) {
    return void (report.textContent = describeProblem(problemIn(thrown), format))
  }
  field.hidden = false
  field.select()
  report.textContent = String(format('send.by-hand'))
  share(document.title, String(format('send.text', [['name', name.trim()]])), field.value, (outcome) => {
    if (outcome === 'copied') report.textContent = String(format('send.copied'))
  })
}
