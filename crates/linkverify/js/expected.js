// Comparing a token's setup with the one that the caller handed out.
import { parseSeed, parseShape } from '../../../pkg/bindings/linkverify.js'
import { readNotation, readSeed, readUint32 } from '../../linkcore/js/arguments.js'
import { mismatch, refusal } from '../../linkcore/js/refusal.js'

/**
 * @param {Record<string, any>} setup
 * @param {unknown} expected
 */
export function checkSetup(setup, expected, name = 'expected') {
  if (typeof expected !== 'object' || expected === null || Symbol.iterator in expected) {
    throw mismatch('INVALID_ARGUMENT', name, 'a plain object', expected)
  }
  for (const [member, value] of Object.entries(expected)) {
    const path = `${name}.${member}`
    // A misspelt name, or a seed that was not found, must not pass for a check that held.
    if (!Object.keys(setup).includes(member)) throw refusal('INVALID_ARGUMENT', path, `is not one of ${Object.keys(setup).join(', ')}`)
    if (value === undefined) throw refusal('INVALID_ARGUMENT', path, 'is undefined; leave it out if anything will do')
    if (member === 'tools' || member === 'marks') {
      checkSetup(setup[member], value, path)
    } else {
      const [wanted, found] = [asReported(member, value, path), setup[member]]
      if (wanted !== found) throw refusal('SETUP_MISMATCH', path, `is ${wanted}, but the token has ${found}`)
    }
  }
}

/**
 * @param {string} member
 * @param {unknown} value
 * @param {string} path
 */
function asReported(member, value, path) {
  if (member === 'seed') return parseSeed(String(readSeed(value, path)))
  if (member === 'shape' && value !== null) return readShape(readNotation(value, path), path)
  return typeof value === 'string' && /^\d+$/.test(value) ? readUint32(value, path) : value
}

/** @type {(text: string, path: string) => string | null} */
function readShape(text, path) {
  try {
    return parseShape(text) ?? null
  } catch (error) {
    throw refusal('INVALID_ARGUMENT', path, /** @type {Error} */ (error).message)
  }
}
