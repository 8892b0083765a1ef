/** @typedef {import('./api.js').ErrorCode | 'INVALID_TOKEN' | 'INVALID_SAVE' | 'SETUP_MISMATCH'} Code */

/**
 * @param {Code} code
 * @param {string} argument
 * @param {string} cause
 */
export function refusal(code, argument, cause) {
  return Object.assign(new Error(`${argument}: ${cause}`), { code })
}

/**
 * @param {Code} code
 * @param {string} argument
 * @param {string} expected
 * @param {unknown} found
 */
export function mismatch(code, argument, expected, found) {
  return refusal(code, argument, `expected ${expected}, but got ${describe(found)}`)
}

/**
 * Short, and safe for values that cannot be turned into a string.
 * @param {unknown} value
 */
function describe(value) {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value)
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object'
  return String(value)
}
