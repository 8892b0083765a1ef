// The languages' catalogs, as scripts/build-catalogs.js compiles them from www/lang.
import { IntlMessageFormat } from 'intl-messageformat'
import { isolate } from './bidi.js'
import { loadJson } from './files.js'
import addresses from './generated/catalogs.js'
import { areAkin } from './language-tags.js'

/**
 * @typedef {object} Catalog
 * @property {Record<string, string | import('@formatjs/icu-messageformat-parser').MessageFormatElement[]>} messages
 * @property {Record<string, string[]>} pictures their names, by atlas
 * @property {boolean} fitsDisplayFont whether that font has all its letters
 */

/** @typedef {Catalog & {name: string, locale: string, formats: Map<string, IntlMessageFormat>, days?: Intl.DateTimeFormat}} Language */

const DAY_MS = 86_400_000

export const LANGUAGES = Object.keys(addresses)

/** @type {Map<string, Promise<void>>} */
const asked = new Map()
/** @type {Map<string, Language>} */
const arrived = new Map()
/** @type {Language} the first to arrive, until the game chooses */
let inUse
/** @type {(name: string) => void} */
let onArrival = () => {}

/** @param {typeof onArrival} listener */
export function watchCatalogs(listener) {
  onArrival = listener
}

/**
 * @param {string} name
 * @param {() => void} [onTrouble]
 */
function loadCatalog(name, onTrouble) {
  const loading = asked.get(name) ?? loadJson(addresses[name], onTrouble).then((/** @type {Catalog} */ catalog) => {
    const language = { ...catalog, name, locale: localeFor(String(catalog.messages['lang.tag'])), formats: new Map() }
    // The first use of Intl is slow. Here it falls into the wait for the wasm.
    IntlMessageFormat.resolveLocale(language.locale)
    arrived.set(name, language)
    inUse ??= language
    onArrival(name)
  })
  asked.set(name, loading)
  return loading
}

/** The language that stands in while this one's words are held up. @param {string} wanted */
export const spareFor = (wanted) => (wanted === 'en' ? 'zh' : 'en')

/**
 * Resolves when there are words to start with: in this language, or in a spare one if it is held up.
 * @param {string} wanted
 * @param {() => void} onTrouble
 * @returns {Promise<void>}
 */
export function loadFirstCatalog(wanted, onTrouble) {
  return new Promise((resolve) => {
    const makeDo = () => (inUse ? resolve() : loadCatalog(spareFor(wanted), onTrouble).then(resolve))
    loadCatalog(wanted, makeDo).then(resolve)
  })
}

/**
 * The browser's own tag knows whether this player puts the day or the month first.
 * The digits and the calendar are those that the game draws, whatever the region's are.
 * @param {string} tag the catalog's
 */
function localeFor(tag) {
  const own = navigator.languages.find((it) => areAkin(it, tag))?.match(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}\b)?/)?.[0]
  return `${own ?? tag}-u-ca-gregory-nu-latn`
}

/** For words that only one page needs. @param {Catalog['messages']} messages */
export function addMessages(messages) {
  Object.assign(inUse.messages, messages)
}

/** @param {string} wanted */
export function useLanguage(wanted) {
  loadCatalog(wanted)
  inUse = arrived.get(wanted) ?? inUse
}

export function languageInUse() {
  return inUse.name
}

/** The browser chooses fonts, the forms of Han characters and a screen reader's voice by these. */
export function markPageLanguage() {
  Object.assign(document.documentElement, { lang: inUse.messages['lang.tag'], dir: inUse.messages['lang.dir'] })
  document.documentElement.toggleAttribute('data-plain-letters', !inUse.fitsDisplayFont)
  document.documentElement.toggleAttribute('data-logo-is-name', [1, 2, 3].map((tile) => inUse.messages[`logo.${tile}`]).join('') === inUse.messages.title)
}

/**
 * @param {string} key
 * @param {[string, string][]} [values] by name
 * @returns {string | undefined} nothing for a key that no catalog has
 */
export function formatMessage(key, values = []) {
  const message = inUse.messages[key]
  if (!Array.isArray(message)) return message
  if (!inUse.formats.has(key)) inUse.formats.set(key, new IntlMessageFormat(message, inUse.locale))
  const isolated = values.map(([name, value]) => [name, isolate(String(value), String(inUse.messages['lang.dir']))])
  return String(inUse.formats.get(key)?.format(Object.fromEntries(isolated)))
}

/** @param {number} daysSince1970 */
export function formatDay(daysSince1970) {
  inUse.days ??= new Intl.DateTimeFormat(inUse.locale, { timeZone: 'UTC' })
  return inUse.days.format(daysSince1970 * DAY_MS)
}

/**
 * @param {string} atlas
 * @param {number} index
 */
export function nameOfPicture(atlas, index) {
  return inUse.pictures[atlas][index]
}

/**
 * For markup that the wasm does not draw, or not yet.
 * @param {Element} within
 */
export function translate(within) {
  for (const part of within.querySelectorAll('[data-t]')) part.textContent = String(formatMessage(String(part.getAttribute('data-t'))))
  for (const part of within.querySelectorAll('[data-placeholder]')) part.setAttribute('placeholder', String(formatMessage(String(part.getAttribute('data-placeholder')))))
  for (const part of within.querySelectorAll('[data-label]')) part.setAttribute('aria-label', String(formatMessage(String(part.getAttribute('data-label')))))
}
