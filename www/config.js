// The owner's config.json. The wasm reads it; this file fetches it, and applies what only a browser can.
import { translate } from './catalogs.js'
import { addRule, addressOf, loadModule, loadOptionalBytes } from './files.js'
import { tellParent } from './frame.js'
import { describeMistake } from './generated/web.js'

/**
 * @typedef {object} Mistake
 * @property {string} member empty for the whole file
 * @property {string} cause the end of its key in the catalogs
 * @property {string} [value]
 * @property {boolean} [isForOwner] players have no use for it
 */

/**
 * @typedef {object} Brand
 * @property {HTMLCanvasElement} [atlas] the owner's tiles
 * @property {string[]} pictures their addresses, and the logo's
 * @property {(word: string) => void} [speak]
 * @property {{name?: string | null, description?: string | null}} manifest what changes in it
 * @property {Mistake[]} mistakes
 */

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/**
 * @param {() => void} onTrouble
 * @returns {Promise<Uint8Array | null>} null if it did not arrive
 */
export function loadConfig(onTrouble) {
  return loadOptionalBytes('config.json', onTrouble)
}

/**
 * Whether the stock title may show while the wasm loads. A wrong "no" costs only time.
 * @param {Uint8Array | null} file
 */
export function looksStock(file) {
  try {
    return Object.keys(JSON.parse(new TextDecoder().decode(file ?? undefined) || '{}')).every((name) => ['server', '$schema'].includes(name))
  } catch {
    // The wasm will say what is wrong with it.
    return false
  }
}

/**
 * Call it early, so that the script comes beside the wasm.
 * @param {() => void} onTrouble
 * @returns {Promise<(site: import('./generated/web.js').Site, pictures?: Map<string, string>) => Promise<Brand>>}
 */
export async function loadBranding(onTrouble) {
  const { applyBranding } = /** @type {typeof import('./branding/branding.js')} */ (await loadModule(addressOf('branding'), onTrouble))
  return (site, pictures) => applyBranding(site, addRule, pictures)
}

/**
 * Tells the console and a frame's host of every mistake, and lists them on the page.
 * @param {string[]} ofFile in words
 * @param {Mistake[]} ofPage
 */
export function reportMistakes(ofFile, ofPage) {
  const inWords = (/** @type {Mistake} */ { member, cause, value = '' }) => describeMistake(member, cause, value)
  for (const message of [...ofFile, ...ofPage.map(inWords)]) {
    console.warn(message)
    tellParent({ type: 'error', message })
  }
  const listed = [...ofFile, ...ofPage.filter(({ isForOwner }) => !isForOwner || LOOPBACK.includes(location.hostname)).map(inWords)]
  if (listed.length > 0) showList(listed)
}

/** @param {string[]} messages */
function showList(messages) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById('t-mistakes'))
  const warning = /** @type {HTMLElement} */ (content.children[0].cloneNode(true))
  const [list, close] = warning.children
  list.append(...messages.map((textContent) => Object.assign(document.createElement('li'), { textContent })))
  close.addEventListener('click', () => warning.remove())
  translate(warning)
  document.body.append(warning)
}
