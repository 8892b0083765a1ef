// Reading an argument that is an object. Anything doubtful is refused, so that a slip is not taken for a choice.
import { mismatch, refusal } from './refusal.js'

/** @typedef {(value: any, path: string) => any} Reader checks a member, and returns its value */

/**
 * Reads each member of a plain object with the reader of its name.
 * @param {unknown} object
 * @param {string} path
 * @param {Record<string, Reader>} readers
 * @returns {Record<string, any>} with no prototype, so that it inherits no member
 */
export function readMembers(object, path, readers) {
  const members = Object.create(null)
  for (const name of memberNames(object, path)) {
    const value = /** @type {Record<string, unknown>} */ (object)[name]
    const known = Object.keys(readers)
    if (!known.includes(name)) throw refusal('INVALID_ARGUMENT', `${path}.${name}`, `is not one of ${known.join(', ')}`)
    members[name] = readers[name](value, `${path}.${name}`)
  }
  return members
}

/**
 * Refuses all but a plain object: another may keep its members where they would not be seen.
 * @param {any} object
 * @param {string} path
 */
export function memberNames(object, path) {
  if (typeof object?.then === 'function') throw refusal('INVALID_ARGUMENT', path, 'is a promise; await it first')
  if (typeof object !== 'object' || object === null || Array.isArray(object)) throw mismatch('INVALID_ARGUMENT', path, 'a plain object', object)
  // Not compared with Object.prototype, since Jest and node:vm each have their own.
  const prototype = Object.getPrototypeOf(object)
  if (prototype !== null && !Object.getOwnPropertyNames(prototype).includes('isPrototypeOf')) {
    throw refusal('INVALID_ARGUMENT', path, 'expected a plain object, but got one that inherits from a class or another object')
  }
  return Object.getOwnPropertyNames(object)
}

/**
 * @param {readonly unknown[]} choices
 * @returns {Reader}
 */
export function oneOf(choices) {
  return (value, path) => {
    if (choices.includes(value)) return value
    throw mismatch('INVALID_ARGUMENT', path, `one of ${choices.join(', ')}`, value)
  }
}

/**
 * Refuses what JSON would turn into a member that is absent.
 * @type {Reader}
 */
export function asJson(object, path) {
  for (const name of memberNames(object, path)) {
    const value = object[name]
    const isJson = ['string', 'boolean', 'object'].includes(typeof value) || Number.isFinite(value)
    if (!isJson) throw mismatch('INVALID_ARGUMENT', `${path}.${name}`, 'a value that JSON can hold', value)
  }
  return JSON.stringify(Object.fromEntries(memberNames(object, path).map((name) => [name, object[name]])))
}
