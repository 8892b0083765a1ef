// Usage: node scripts/check-languages.js [LANGUAGE...]
// Lists the messages that are missing, unused or malformed, and fails if there are any.
import { catalogFaults } from './catalog-faults.js'
import { FOLDER, LANGUAGES, readCatalog, readCatalogText } from './catalog-files.js'
import { faultsOfUse } from './message-use.js'

/** @param {string} lang */
function linesFor(lang) {
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(lang)) return ['its name should be a language tag, such as de or pt-PT']
  try {
    const english = readCatalog('en')
    const faults = [...catalogFaults(readCatalogText(lang), english), ...(lang === 'en' ? faultsOfUse(english) : [])]
    return faults.map(({ kind, key, why }) => `${kind}: ${[key, why].filter(Boolean).join(' ')}`)
  } catch (error) {
    return [`cannot be read as JSON in UTF-8: ${/** @type {Error} */ (error).message}`]
  }
}

const asked = process.argv.slice(2)
for (const lang of asked.length > 0 ? asked : LANGUAGES) {
  const lines = linesFor(lang)
  for (const line of lines.length > 0 ? lines : ['complete']) console.log(`${FOLDER}/${lang}.json: ${line}`)
  if (lines.length > 0) process.exitCode = 1
}
