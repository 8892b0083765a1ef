// Reading the members of `expected`. Anything doubtful is refused, so that a slip cannot pass for a check.
import { parseSeed, parseShape } from '../../../pkg/bindings/linkverify.js'
import { SHIFTS, readNotation, readSeed } from '../../linkcore/js/arguments.js'
import { oneOf } from '../../linkcore/js/members.js'
import { mismatch, refusal } from '../../linkcore/js/refusal.js'

/** @typedef {import('../../linkcore/js/members.js').Reader} Reader */

/**
 * @param {Record<string, unknown>} members
 * @param {string} path
 * @param {string[]} names
 */
export function requireMembers(members, path, names) {
  const missing = names.find((name) => !(name in members))
  if (missing) throw refusal('INVALID_ARGUMENT', `${path}.${missing}`, 'is missing')
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {Reader} it takes digits in quotes too
 */
export function integer(least, most) {
  return (value, path) => {
    const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value
    if (Number.isInteger(number) && number >= least && number <= most) return number
    throw mismatch('INVALID_ARGUMENT', path, `a whole number from ${least} to ${most}`, value)
  }
}

/** @type {(read: Reader) => Reader} */
export const orNull = (read) => (value, path) => (value === null ? null : read(value, path))

/** @type {(names: string[], read: Reader) => Record<string, Reader>} */
export const each = (names, read) => Object.fromEntries(names.map((name) => [name, read]))

export const shift = oneOf(SHIFTS)

/** @type {Reader} */
export const seed = (value, path) => parseSeed(String(readSeed(value, path)))

/** @type {Reader} */
export function shape(value, path) {
  // Only for its checks: the parser gets the same text as on the page.
  readNotation(value, path)
  try {
    return parseShape(value)
  } catch (error) {
    throw refusal('INVALID_ARGUMENT', path, /** @type {Error} */ (error).message)
  }
}
