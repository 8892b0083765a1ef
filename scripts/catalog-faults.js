// What is wrong with a catalog, beside the English one.
import { TYPE, parse } from '@formatjs/icu-messageformat-parser'

/**
 * @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Part
 * @typedef {{kind: 'missing' | 'unused' | 'malformed', key: string, why?: string}} Fault
 */

/** The values that are always whole numbers, and so may choose a plural. */
const COUNTS = 'board boards cleared col combo days expected kinds least level line lines links lives matches minutes most moves number pairs percent pieces players points rank row score seconds stage stages stars tiles'.split(' ')

/** Messages that the game reads as settings. @type {Record<string, [RegExp, string]>} */
const FORMS = {
  'lang.tag': [/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/, 'should be a tag such as pt-BR or zh-Hant'],
  'lang.dir': [/^(ltr|rtl)$/, 'should be ltr or rtl'],
  'calendar.weekdays': [/^\S+( \S+){6}$/, 'should be seven names from Monday on, with one space between them'],
  'calendar.first-day': [/^[1-7]$/, 'should be from 1 for Monday to 7 for Sunday'],
}

/** With those inside plurals. @type {(parts: Part[]) => Part[]} */
const flatten = (parts) => parts.flatMap((part) => [part, ...('options' in part ? Object.values(part.options).flatMap(({ value }) => flatten(value)) : [])])

/** @param {string} message */
function valuesIn(message) {
  return flatten(parse(message, { ignoreTag: true })).filter((part) => part.type !== TYPE.literal && part.type !== TYPE.pound)
}

/** A stray character in a date's style gives a plain date, and no error. @param {Part} part */
const dateStyleOf = (part) => part.type === TYPE.date && JSON.stringify(part.style)

/** Some languages have a form for millions alone, and no count here is that large. @param {string} tag */
function pluralForms(tag) {
  const rules = new Intl.PluralRules(tag)
  const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))
  return { needed: [...needed], known: /** @type {string[]} */ (rules.resolvedOptions().pluralCategories) }
}

/**
 * @param {string} message
 * @param {string} english
 * @param {ReturnType<typeof pluralForms>} plurals
 * @returns {string | undefined}
 */
function faultOfValues(message, english, { needed, known }) {
  const [own, wanted] = [valuesIn(message), valuesIn(english)]
  const lacking = wanted.find(({ value }) => !own.some((part) => part.value === value))
  if (lacking) return `lacks {${lacking.value}}${message.includes("'{") ? ". A straight apostrophe hides the brace after it, so write ’" : ''}`
  for (const part of own) {
    const original = wanted.find(({ value }) => value === part.value)
    if (!original) return `has {${part.value}}, which the game does not give`
    const isPlural = part.type === TYPE.plural && part.pluralType === 'cardinal'
    const isAllowed = original.type === TYPE.date ? dateStyleOf(part) === dateStyleOf(original) : part.type === TYPE.argument || (isPlural && COUNTS.includes(part.value))
    if (!isAllowed) return `should write {${part.value}} as English does${COUNTS.includes(part.value) ? ', or as a plural' : ''}`
    if (!isPlural) continue
    const forms = Object.keys(part.options).filter((form) => !form.startsWith('='))
    const [absent, foreign] = [needed.filter((form) => !forms.includes(form)), forms.filter((form) => !known.includes(form))]
    if (absent.length > 0) return `needs these plural forms of {${part.value}}: ${absent.join(', ')}`
    if (foreign.length > 0) return `has plural forms that the language lacks: ${foreign.join(', ')}`
  }
}

/** @type {(key: string, message: unknown, english: string, plurals: ReturnType<typeof pluralForms>) => string | undefined} */
function faultOfMessage(key, message, english, plurals) {
  if (typeof message !== 'string' || message.trim() === '') return 'should be some text in quotes'
  if (FORMS[key]?.[0].test(message) === false) return FORMS[key][1]
  try {
    return faultOfValues(message, english, plurals)
  } catch (error) {
    return `is not a valid ICU message (${/** @type {Error} */ (error).message}). Check its braces`
  }
}

/** JSON keeps only the last of them, in silence. @param {string} text */
function repeatedKeys(text) {
  const keys = [...text.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?/g)].flatMap(([, key, colon]) => (colon ? [key] : []))
  return keys.filter((key, index) => keys.indexOf(key) < index)
}

/**
 * @param {string} text the file's. Throws if it is not JSON
 * @param {Record<string, string>} english
 * @returns {Fault[]}
 */
export function catalogFaults(text, english) {
  const catalog = JSON.parse(text)
  const plurals = pluralForms(FORMS['lang.tag'][0].test(catalog['lang.tag']) ? catalog['lang.tag'] : 'en')
  /** @type {(key: string) => Fault[]} */
  const faultsOf = (key) => {
    if (!(key in catalog)) return [{ kind: 'missing', key }]
    if (!(key in english)) return [{ kind: 'unused', key, why: 'is not in en.json' }]
    const why = faultOfMessage(key, catalog[key], english[key], plurals)
    return why ? [{ kind: 'malformed', key, why }] : []
  }
  /** @type {Fault[]} */
  const repeats = repeatedKeys(text).map((key) => ({ kind: 'malformed', key, why: 'is there twice' }))
  return [...Object.keys({ ...english, ...catalog }).flatMap(faultsOf), ...repeats]
}
