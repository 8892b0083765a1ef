// The page's files, fetched again and again until they have arrived.

import { keepTrying } from './retry.js'

/** An optional file is given up after so many tries, and not before this long. */
const FOR_AN_OPTIONAL_FILE = { tries: 3, millis: 4000 }
/** Not one, since the network may have come back just after the first try. */
const TRIES_FOR_A_SERVED_SCRIPT = 2

/** @type {HTMLLinkElement} */
let styles

/** @param {string} id of a link in index.html */
export function addressOf(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href
}

/**
 * Keeps trying while the network is at fault. Rejects if the script arrives and still does not run.
 * @template T
 * @param {string} href
 * @param {(href: string) => Promise<T>} run fetches the script and runs it
 * @param {() => void} [onTrouble]
 * @returns {Promise<T>}
 */
export async function runScript(href, run, onTrouble) {
  let failedRuns = 0
  /** @type {(query: string) => Promise<{value: T} | {error: unknown}>} */
  const begin = async (query) => {
    try {
      return { value: await run(href + query) }
    } catch (error) {
      // A failed fetch and a script that throws can give the same kind of error.
      if ((await isScriptServed(href + query)) && ++failedRuns >= TRIES_FOR_A_SERVED_SCRIPT) return { error }
      throw error
    }
  }
  const outcome = await keepTrying(begin, onTrouble)
  if ('error' in outcome) throw outcome.error
  return outcome.value
}

/** @param {string} href */
async function isScriptServed(href) {
  const response = await fetch(href)
  await response.arrayBuffer()
  // Some hosts answer with a page for any file that they lack.
  return response.ok && !response.headers.get('content-type')?.includes('html')
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @returns {Promise<T>}
 */
export function loaded(element) {
  return new Promise((resolve, reject) => {
    element.addEventListener('load', () => resolve(element))
    element.addEventListener('error', reject)
  })
}

/** @param {string} href */
function addStyles(href) {
  return loaded(document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'stylesheet', href })))
}

/** @param {() => void} onTrouble */
export async function loadStyles(onTrouble) {
  const first = /** @type {HTMLLinkElement} */ (document.getElementById('styles'))
  const haveArrived = getComputedStyle(document.documentElement).getPropertyValue('--felt') !== ''
  const begin = (/** @type {string} */ query) => {
    if (query === '') return loaded(first)
    // While it is in the page, nothing is painted: not even the reason.
    first.remove()
    return addStyles(first.href + query)
  }
  styles = haveArrived ? first : await keepTrying(begin, onTrouble)
}

/**
 * @param {string} href from this script
 * @param {() => void} [onTrouble]
 * @returns {Promise<any>}
 */
export function loadJson(href, onTrouble) {
  const begin = async (/** @type {string} */ query) => {
    const response = await fetch(new URL(href, import.meta.url) + query)
    if (!response.ok) throw new Error(`${href}: ${response.status}`)
    return response.json()
  }
  return keepTrying(begin, onTrouble)
}

/**
 * A slow try may arrive after the next, and then the module runs twice. So what must happen
 * only once belongs in its `setUp`, which is called on the copy that is used.
 * @param {string} href
 * @param {() => void} [onTrouble]
 * @returns {Promise<object>}
 */
export async function loadModule(href, onTrouble) {
  const module = await runScript(href, (address) => import(address), onTrouble)
  module.setUp?.()
  return module
}

/**
 * For a script that the game can do without. Resolves to nothing if it does not run.
 * @param {string} href
 */
export function loadOptionalModule(href) {
  return loadModule(href).catch((error) => console.warn(`The game goes on without ${href}`, error))
}

/**
 * For a file that the game can do without. Empty if the host has none, and null if it will not come.
 * @param {string} href
 * @param {() => void} onTrouble
 */
export async function loadOptionalBytes(href, onTrouble) {
  const began = Date.now()
  let tries = 0
  /** @type {(query: string) => Promise<{bytes: Uint8Array | null}>} */
  const begin = async (query) => {
    if (++tries > FOR_AN_OPTIONAL_FILE.tries && Date.now() - began >= FOR_AN_OPTIONAL_FILE.millis) return { bytes: null }
    const response = await fetch(href + query, { cache: 'no-cache' })
    if (response.status >= 500) throw new Error(`${href}: ${response.status}`)
    const bytes = new Uint8Array(await response.arrayBuffer())
    // Some hosts answer with a page for any file that they lack.
    const isPage = new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart().startsWith('<')
    return { bytes: response.ok && !isPage ? bytes : new Uint8Array() }
  }
  return (await keepTrying(begin, onTrouble)).bytes
}

/**
 * Puts it after the game's own rules. Unlike a style element, this passes a strict CSP.
 * @param {string} rule
 */
export function addRule(rule) {
  const sheet = /** @type {CSSStyleSheet} */ (styles.sheet)
  return /** @type {CSSStyleRule} */ (sheet.cssRules[sheet.insertRule(rule, sheet.cssRules.length)])
}
