// The arguments of `Game`, checked. A level and its tools are left to the reader of config.json.
import { readSeed } from '../../linkcore/js/arguments.js'
import { asJson, memberNames, readMembers } from '../../linkcore/js/members.js'
import { mismatch, refusal } from '../../linkcore/js/refusal.js'

/** As in the referee, with room for a save's other fields. Checked here, so that a longer text is never copied into the wasm. */
const MAX_TEXT_LENGTH = 2_010_000
/** What a level is called if it has no id. */
const OWN_LEVEL = 'own'

/** @type {Record<string, import('../../linkcore/js/members.js').Reader>} */
const READERS = {
  seed: (value, path) => String(readSeed(value, path)),
  tools: (value, path) => asJson(withoutUndefined(value, path), path),
  day(value, path) {
    if (typeof value !== 'string' || value.length > 40) throw mismatch('INVALID_ARGUMENT', path, 'a date such as "2026-12-01"', value)
    return value
  },
  now(value, path) {
    if (typeof value !== 'function') throw mismatch('INVALID_ARGUMENT', path, 'a function that gives milliseconds', value)
    return value
  },
}

/** A member that is `undefined` or `null` is absent. */
const OPTIONAL = Object.fromEntries(
  Object.entries(READERS).map(([name, read]) => [name, /** @type {typeof read} */ (value, path) => (value === undefined || value === null ? undefined : read(value, path))]),
)

/** @param {unknown} options */
export function readOptions(options) {
  const { seed, tools, day, now } = readMembers(options ?? {}, 'options', OPTIONAL)
  return {
    seed: seed ?? String(Math.floor(Math.random() * 2 ** 32)),
    tools: tools ?? 'null',
    day: day ?? today(),
    clock: now ? ownClock(now) : deviceClock,
  }
}

/**
 * Returns a built-in id, or else the level as JSON.
 * @param {any} level
 * @returns {{id?: string, json: string}}
 */
export function readLevel(level) {
  if (typeof level === 'string') return { id: level.slice(0, 100), json: '' }
  if (typeof level !== 'object' || level === null) throw mismatch('INVALID_ARGUMENT', 'level', 'an id such as "normal", or a level as in config.json', level)
  return { json: asJson({ id: OWN_LEVEL, ...withoutUndefined(level, 'level') }, 'level') }
}

/**
 * @param {unknown} text
 * @param {'INVALID_TOKEN' | 'INVALID_SAVE'} code
 * @param {string} name
 */
export function readText(text, code, name) {
  if (typeof text !== 'string') throw mismatch(code, name, 'a string', text)
  if (text.length > MAX_TEXT_LENGTH) throw refusal(code, name, `it is too large, at ${text.length} characters`)
  return text.trim()
}

/** @type {(object: any, path: string) => object} */
const withoutUndefined = (object, path) => Object.fromEntries(memberNames(object, path).flatMap((name) => (object[name] === undefined ? [] : [[name, object[name]]])))

/** @param {unknown} token */
export function readToken(token) {
  const text = readText(token, 'INVALID_TOKEN', 'token')
  if (/^game\d+\.|challenge=/.test(text)) throw mismatch('INVALID_TOKEN', 'token', 'a token alone, and not a link or a save', text)
  return text
}

function today() {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/**
 * The wall clock goes on while a phone sleeps, and the steady one cannot be set. A mini-program has only the first.
 * @returns {[number, number]}
 */
function deviceClock() {
  const wall = Date.now()
  return [wall, typeof performance === 'object' ? performance.now() : wall]
}

/**
 * @param {() => unknown} now
 * @returns {typeof deviceClock}
 */
function ownClock(now) {
  return () => {
    let millis
    try {
      millis = now()
    } catch (cause) {
      throw Object.assign(refusal('INVALID_ARGUMENT', 'options.now()', `threw ${cause}. Wrap a method, as in () => performance.now()`), { cause })
    }
    if (typeof millis !== 'number' || !(Math.abs(millis) <= Number.MAX_SAFE_INTEGER)) throw mismatch('INVALID_ARGUMENT', 'options.now()', 'a number of milliseconds', millis)
    return [millis, millis]
  }
}
