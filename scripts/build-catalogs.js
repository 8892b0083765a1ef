// Compiles each catalog of www/lang, so that the page needs no parser for ICU messages.
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser'
import { writeFileSync } from 'node:fs'
import { writeAddresses } from './addresses.js'
import { catalogFaults } from './catalog-faults.js'
import { FOLDER, LANGUAGES, readCatalog, readCatalogText } from './catalog-files.js'

/** Beside another font's letters, even its spaces and punctuation look wrong. */
const LETTER_THAT_THE_DISPLAY_FONT_LACKS = /(?![A-Za-zª-ÿŒœ])\p{L}/u

/**
 * English stands in for what it lacks. Every language's name for itself is added, as `lang.<id>`.
 * @param {string} lang
 * @returns {Record<string, string>}
 */
export function wholeCatalog(lang) {
  const [english, own] = [readCatalog('en'), readCatalog(lang)]
  const fault = catalogFaults(readCatalogText(lang), english).find(({ kind }) => kind === 'malformed')
  if (fault) throw new Error(`${FOLDER}/${lang}.json: ${fault.key} ${fault.why}`)
  const names = LANGUAGES.map((id) => [`lang.${id}`, readCatalog(id)['lang.name'] ?? id])
  return { ...english, 'lang.tag': lang, ...own, ...Object.fromEntries(names) }
}

/**
 * A message without values stays a string.
 * @param {string} message
 */
function compileMessage(message) {
  const parts = parse(message, { ignoreTag: true })
  return parts.every(isLiteralElement) ? parts.map(({ value }) => value).join('') : parts
}

/** @type {(starts: string[], key: string) => boolean} */
const isOnlyFor = (starts, key) => starts.some((start) => key.startsWith(start))

/** @type {(catalog: Record<string, string>, isWanted: (key: string) => boolean) => import('../www/catalogs.js').Catalog['messages']} */
function compileMessages(catalog, isWanted) {
  return Object.fromEntries(Object.entries(catalog).flatMap(([key, message]) => (isWanted(key) ? [[key, compileMessage(message)]] : [])))
}

/**
 * @param {Record<string, string>} whole
 * @param {Record<string, {id: string}[]>} atlases
 * @param {string[]} leftOut how the keys begin that only other pages need
 * @returns {import('../www/catalogs.js').Catalog}
 */
export function compileCatalog(whole, atlases, leftOut = ['workshop.', 'minigame.', 'ranking']) {
  return {
    messages: compileMessages(whole, (key) => !key.startsWith('picture.') && !isOnlyFor(leftOut, key)),
    pictures: Object.fromEntries(Object.entries(atlases).map(([name, pictures]) => [name, pictures.map(({ id }) => whole[`picture.${id}`])])),
    fitsDisplayFont: !Object.entries(whole).some(([key, message]) => !/^(lang|logo)\.|example$/.test(key) && LETTER_THAT_THE_DISPLAY_FONT_LACKS.test(message)),
  }
}

/**
 * @param {string} dir
 * @param {Record<string, {id: string}[]>} atlases
 */
export function buildCatalogs(dir, atlases) {
  for (const lang of LANGUAGES) {
    const whole = wholeCatalog(lang)
    writeFileSync(`${dir}/${lang}.json`, JSON.stringify(compileCatalog(whole, atlases)))
    writeFileSync(`${dir}/workshop-${lang}.json`, JSON.stringify(compileMessages(whole, (key) => key.startsWith('workshop.'))))
  }
  writeAddresses(`${dir}/catalogs`, LANGUAGES, (lang) => `${lang}.json`)
  writeAddresses(`${dir}/workshop-catalogs`, LANGUAGES, (lang) => `workshop-${lang}.json`)
}
