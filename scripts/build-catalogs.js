// Compiles each catalog of www/lang, so that the page needs no parser for ICU messages.
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser'
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { writeAddresses } from './addresses.js'

export const LANGUAGES = readdirSync('www/lang').map((file) => file.replace('.json', ''))

/**
 * @param {string} lang
 * @returns {Record<string, string>}
 */
export function readCatalog(lang) {
  return JSON.parse(readFileSync(`www/lang/${lang}.json`, 'utf8'))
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
 * @param {Record<string, string>} catalog English stands in for what it lacks
 * @param {Record<string, {id: string}[]>} atlases
 * @param {string[]} leftOut how the keys begin that only other pages need
 * @returns {import('../www/catalogs.js').Catalog}
 */
export function compileCatalog(catalog, atlases, leftOut = ['workshop.', 'minigame.', 'ranking']) {
  const whole = { ...readCatalog('en'), ...catalog }
  return {
    messages: compileMessages(whole, (key) => !key.startsWith('picture.') && !isOnlyFor(leftOut, key)),
    pictures: Object.fromEntries(Object.entries(atlases).map(([name, pictures]) => [name, pictures.map(({ id }) => whole[`picture.${id}`])])),
  }
}

/**
 * @param {string} dir
 * @param {Record<string, {id: string}[]>} atlases
 */
export function buildCatalogs(dir, atlases) {
  for (const lang of LANGUAGES) writeFileSync(`${dir}/${lang}.json`, JSON.stringify(compileCatalog(readCatalog(lang), atlases)))
  writeAddresses(`${dir}/catalogs`, LANGUAGES, (lang) => `${lang}.json`)
  for (const lang of LANGUAGES) {
    const messages = compileMessages({ ...readCatalog('en'), ...readCatalog(lang) }, (key) => key.startsWith('workshop.'))
    writeFileSync(`${dir}/workshop-${lang}.json`, JSON.stringify(messages))
  }
  writeAddresses(`${dir}/workshop-catalogs`, LANGUAGES, (lang) => `workshop-${lang}.json`)
}
