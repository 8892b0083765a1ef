// Checks on everything but grids. Nothing is wrapped or rounded into range.
import { mismatch, refusal } from './refusal.js'

export const MAX_SIDE = 60
export const MAX_KIND = 255
const MAX_UINT32 = 2 ** 32 - 1
/** Far more than the largest board with any indentation, and little enough to copy into wasm. */
const MAX_NOTATION = 2 ** 15
const MAX_SEED_LENGTH = 2 ** 16
const DIGITS = /^\d+$/

/**
 * In the order of the crate's `Shift::ALL`, since a shift crosses as its index.
 * @type {typeof import('./api.js').SHIFTS}
 */
export const SHIFTS = Object.freeze([
  'none',
  'down',
  'up',
  'left',
  'right',
  'split-x',
  'split-y',
  'gather-x',
  'gather-y',
  'shear-x',
  'shear-y',
  'outward',
  'inward',
])

/**
 * @param {unknown} value
 * @param {string} name
 */
function readInteger(value, name) {
  if (typeof value === 'string' && DIGITS.test(value)) return Number(value)
  if (typeof value === 'number' && Number.isInteger(value)) return value
  throw mismatch('INVALID_ARGUMENT', name, 'an integer', value)
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} limit
 */
export function readSize(value, name, limit) {
  const size = readInteger(value, name)
  if (size < 1) throw mismatch('INVALID_ARGUMENT', name, 'at least 1', value)
  if (size > limit) throw mismatch('TOO_LARGE', name, `at most ${limit}`, value)
  return size
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function readUint32(value, name) {
  const number = readInteger(value, name)
  if (number < 0 || number > MAX_UINT32) throw mismatch('INVALID_ARGUMENT', name, `0 to ${MAX_UINT32}`, value)
  return number
}

/**
 * A position inside a grid of this size, as `row << 8 | col`.
 * @param {import('./api.js').PositionInput | undefined} position
 * @param {string} name
 * @param {number} height
 * @param {number} width
 * @returns {number}
 */
export function readPosition(position, name, height, width) {
  // The usual case is kept small, so that it is inlined into hot loops.
  if (position !== null && position !== undefined) {
    const { row, col } = position
    if (typeof row === 'number' && typeof col === 'number') {
      if ((row & 63) === row && (col & 63) === col && row < height && col < width) return (row << 8) | col
    }
  }
  return readUnusualPosition(position, name, height, width)
}

/** @type {typeof readPosition} */
function readUnusualPosition(position, name, height, width) {
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw mismatch('INVALID_ARGUMENT', name, '{row, col}', position)
  }
  const row = readInteger(position.row, `${name}.row`)
  const col = readInteger(position.col, `${name}.col`)
  if (row < 0 || row >= height || col < 0 || col >= width) {
    throw refusal('OUT_OF_BOUNDS', name, `(${row}, ${col}) is outside the grid of ${height} x ${width} cells`)
  }
  return (row << 8) | col
}

/**
 * Whether a move stands where a position could.
 * @param {any} value
 * @returns {value is import('./api.js').MoveInput}
 */
export function isMove(value) {
  return value?.row === undefined && value?.a !== undefined
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function readNotation(value, name) {
  if (typeof value !== 'string') throw mismatch('INVALID_ARGUMENT', name, 'a string', value)
  // The first row keeps its indent, which is compared with the other rows'.
  const start = value.length - value.trimStart().length
  const text = value.slice(Math.max(value.lastIndexOf('\n', start), value.lastIndexOf('\r', start)) + 1).trimEnd()
  if (text.length > MAX_NOTATION) {
    throw refusal('TOO_LARGE', name, `${text.length} characters are too many for ${MAX_SIDE} x ${MAX_SIDE} cells`)
  }
  return text
}

/**
 * Checked options, with `shift` as an index into `SHIFTS`.
 * @typedef {{ seed?: number | string, shift?: number, shape?: string, budget?: number }} Settings
 */

/**
 * @param {import('./api.js').Options | null | undefined} options
 * @returns {Settings}
 */
export function readOptions(options) {
  if (options === undefined || options === null) return {}
  // A Map or URLSearchParams has no keys of its own, and would read as no options.
  if (typeof options !== 'object' || Symbol.iterator in options) {
    throw mismatch('INVALID_ARGUMENT', 'options', 'a plain object', options)
  }
  for (const key of Object.keys(options)) {
    if (key !== 'seed' && key !== 'shift' && key !== 'shape' && key !== 'budget') {
      throw mismatch('INVALID_ARGUMENT', 'options', 'only seed, shift, shape and budget', key)
    }
  }
  const { seed = null, shift = null, shape = null, budget = null } = options
  return {
    seed: seed === null ? undefined : readSeed(seed, 'options.seed'),
    shift: shift === null ? undefined : readShift(shift),
    shape: shape === null ? undefined : readNotation(shape, 'options.shape'),
    budget: budget === null ? undefined : readUint32(budget, 'options.budget'),
  }
}

/**
 * A number of 32 bits, or text for the wasm to turn into one.
 * @param {unknown} seed
 * @param {string} name
 */
export function readSeed(seed, name) {
  if (typeof seed === 'string') {
    if (seed.length <= MAX_SEED_LENGTH) return seed
    throw refusal('TOO_LARGE', name, `${seed.length} characters are over the limit of ${MAX_SEED_LENGTH}`)
  }
  const isWhole = typeof seed === 'bigint' || (typeof seed === 'number' && Number.isInteger(seed))
  if (!isWhole || seed < 0) throw mismatch('INVALID_ARGUMENT', name, 'a whole number from 0, or a string', seed)
  return seed > MAX_UINT32 ? String(seed) : Number(seed)
}

/** @param {import('./api.js').Shift} shift */
function readShift(shift) {
  const index = SHIFTS.indexOf(shift)
  if (index < 0) throw mismatch('INVALID_ARGUMENT', 'options.shift', `one of ${SHIFTS.join(', ')}`, shift)
  return index
}
