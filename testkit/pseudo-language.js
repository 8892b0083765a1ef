// A copy of the built site in which English is 40% longer, as many real languages are.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildOffline } from '../scripts/build-offline.js'

const GROWTH = 0.4
/** The game reads these as settings. */
const SETTINGS = /^(lang\.|logo\.|calendar\.(first-day|month)$)/

/** Each word grows by its share, since a longer word is harder to fit than one word more. */
export function lengthen(text) {
  const letters = text.match(/[a-z]/gi)?.length
  let [seen, added] = [0, 0]
  return text.replace(/[a-z]+/gi, (word) => {
    seen += word.length
    const more = Math.round((GROWTH * text.length * seen) / letters) - added
    added += more
    return word + word.toLowerCase().repeat(more).slice(0, more)
  })
}

function lengthenMessage(message) {
  if (typeof message === 'string') return lengthen(message)
  return message.map((part) => {
    if (part.type === 0) return { ...part, value: lengthen(part.value) }
    return part.options ? { ...part, options: mapValues(part.options, ({ value }) => ({ value: lengthenMessage(value) })) } : part
  })
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))
const lengthenMessages = (messages) => mapValues(messages, (message, key) => (SETTINGS.test(key) ? message : lengthenMessage(message)))

export async function pseudoSite() {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-pseudo-'))
  cpSync('dist/site', folder, { recursive: true })
  const rewrite = (start, change) => {
    const path = join(folder, 'assets', readdirSync(join(folder, 'assets')).find((name) => name.startsWith(start)))
    writeFileSync(path, JSON.stringify(change(JSON.parse(readFileSync(path, 'utf8')))))
  }
  rewrite('en-', (catalog) => ({ ...catalog, messages: lengthenMessages(catalog.messages), pictures: mapValues(catalog.pictures, (names) => names.map(lengthen)) }))
  rewrite('workshop-en-', lengthenMessages)
  // The service worker knows each file's hash.
  for (const file of ['service-worker.js', 'config.json']) rmSync(join(folder, file))
  await buildOffline(folder)
  writeFileSync(join(folder, 'config.json'), '{}')
  return { folder, remove: () => rmSync(folder, { recursive: true }) }
}
