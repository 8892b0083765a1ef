// Each language twice: whole, and without what only the panels say, for the first screen.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { writeAddresses } from './addresses.js'

const OF_PANELS = /^(chapter|custom|help|import|mark|part|records|road|settings|switch|theme|tiles|transfer)\./

/** @param {string} dir */
export async function buildStrings(dir) {
  const page = readFileSync('index.html', 'utf8')
  const isForFirstScreen = (/** @type {[string, unknown]} */ [key]) => !OF_PANELS.test(key) || page.includes(`"${key}"`)
  const languages = readdirSync('www/lang').map((file) => file.replace('.js', ''))
  for (const lang of languages) {
    const { default: table } = await import(pathToFileURL(`www/lang/${lang}.js`).href)
    writeFileSync(`${dir}/${lang}.json`, JSON.stringify(table))
    writeFileSync(`${dir}/${lang}-first.json`, JSON.stringify(Object.fromEntries(Object.entries(table).filter(isForFirstScreen))))
  }
  writeAddresses(`${dir}/tables`, languages, (lang) => ({ whole: `${lang}.json`, first: `${lang}-first.json` }))
}
