// Each language twice: whole, and without what only the panels say, for the first screen.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { writeAddresses } from './addresses.js'

const OF_PANELS = /^(arena|chapter|custom|help|import|invite|mark|part|records|refusal|road|room|seat|settings|strength|switch|theme|tiles|transfer|versus)\./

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
