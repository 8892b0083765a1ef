// The catalogs in www/lang. Each file's name is its language's id.
import { readFileSync, readdirSync } from 'node:fs'

export const FOLDER = 'www/lang'

export const LANGUAGES = readdirSync(FOLDER).flatMap((file) => file.match(/^(.+)\.json$/)?.[1] ?? [])

/** Throws if it is not UTF-8. @type {(lang: string) => string} */
export const readCatalogText = (lang) => new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(`${FOLDER}/${lang}.json`))

/** @type {(lang: string) => Record<string, string>} */
export function readCatalog(lang) {
  try {
    return JSON.parse(readCatalogText(lang))
  } catch (cause) {
    throw new Error(`${FOLDER}/${lang}.json is not JSON in UTF-8: ${/** @type {Error} */ (cause).message}`, { cause })
  }
}
