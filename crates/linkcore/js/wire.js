// How values cross to wasm and back; src/js/wire.rs is the other end.
import { hasMoveInPlainView } from '../../../pkg/bindings/linkcore.js'
import { MAX_KIND, MAX_SIDE } from './arguments.js'
import { loaded } from './load.js'
import { mismatch, refusal } from './refusal.js'

/** @typedef {import('../../../pkg/bindings/linkcore.js').Position} Position */

const MAX_GRID_SIDE = MAX_SIDE + 2

const MAX_CELLS = MAX_GRID_SIDE ** 2

/** @param {ArrayBuffer} buffer @param {number} address */
function viewsOf(buffer, address) {
  const kindsAddress = address + 2 * MAX_CELLS
  return {
    positions: new Uint16Array(buffer, address, MAX_CELLS),
    kinds: new Uint8Array(buffer, kindsAddress, MAX_CELLS),
    words: new DataView(buffer, kindsAddress, MAX_CELLS),
  }
}

/** @type {ReturnType<typeof viewsOf> | undefined} */
let views

function shared() {
  // A view is emptied when the memory under it grows.
  if (!views?.kinds.length) views = viewsOf(loaded().memory.buffer, loaded().sharedAddress)
  return views
}

/**
 * Checks a grid and copies it into the scratch position, which holds it until the next call.
 * @param {import('./api.js').GridInput} grid
 * @param {number} [shift]
 */
export function loadGrid(grid, shift) {
  const scratch = loadWritten(grid, writeGrid(grid))
  if (shift) scratch.setShift(shift)
  return scratch
}

/** @type {typeof import('./api.js').hasAnyMove} */
export function hasAnyMove(grid) {
  const wallCount = writeGrid(grid)
  const height = grid.length
  const width = grid[0].length
  // A larger grid has to be loaded, to see whether its ring excuses its size.
  if (wallCount === 0 && height <= MAX_SIDE && width <= MAX_SIDE && hasMoveInPlainView(height, width)) return true
  return loadWritten(grid, wallCount).hasAnyMove()
}

/**
 * @param {import('./api.js').GridInput} grid
 * @param {number} wallCount What `writeGrid` returned for it.
 */
function loadWritten(grid, wallCount) {
  const { scratch } = loaded()
  if (!scratch.load(grid.length, grid[0].length, wallCount)) throw wrongSize(grid.length, grid[0].length)
  return scratch
}

/**
 * Checks a grid and writes it to the shared buffer. Returns how many walls it has.
 * @param {import('./api.js').GridInput} grid
 */
function writeGrid(grid) {
  const { positions, kinds, words } = shared()
  if (!Array.isArray(grid)) throw mismatch('INVALID_ARGUMENT', 'grid', 'an array of rows', grid)
  const height = grid.length
  const width = height === 0 ? 0 : lengthOf(grid[0], 0)
  if (width === 0 || height > MAX_GRID_SIDE || width > MAX_GRID_SIDE) throw wrongSize(height, width)
  let wallCount = 0
  for (let row = 0; row < height; row++) {
    const line = grid[row]
    if (lengthOf(line, row) !== width) throw ragged(row, line.length, width)
    const start = Math.imul(row, width)
    let col = 0
    // Four cells at a time, until a wall or a fault: this loop is most of what a call with a grid costs.
    // Each `| 0` spares an overflow check.
    for (; col < width - 3; col = (col + 4) | 0) {
      const d = line[(col + 3) | 0]
      const c = line[(col + 2) | 0]
      const b = line[(col + 1) | 0]
      const a = line[col]
      if (!(isInt(a) && isInt(b) && isInt(c) && isInt(d)) || (a | b | c | d) >>> 8 !== 0) break
      words.setInt32((start + col) | 0, a | (b << 8) | (c << 16) | (d << 24), true)
    }
    for (; col < width; col++) {
      const cell = line[col]
      if (!isInt(cell) || cell < -1 || cell > MAX_KIND) throw badCell(row, col, cell)
      if (cell < 0) positions[wallCount++] = (row << 8) | col
      kinds[start + col] = cell < 0 ? 0 : cell
    }
  }
  return wallCount
}

/** @param {unknown} cell */
function isInt(cell) {
  return typeof cell === 'number' && (cell | 0) === cell
}

/**
 * @param {unknown} line
 * @param {number} row
 */
function lengthOf(line, row) {
  if (Array.isArray(line)) return line.length
  if (ArrayBuffer.isView(line) && 'length' in line) return Number(line.length)
  throw mismatch('INVALID_BOARD', `grid[${row}]`, 'an array of cells', line)
}

/** @type {(height: number, width: number) => Error} */
const wrongSize = (height, width) =>
  width === 0
    ? refusal('INVALID_BOARD', 'grid', 'a board needs at least one row and one column')
    : refusal('TOO_LARGE', 'grid', `${height} x ${width} cells are more than ${MAX_SIDE} x ${MAX_SIDE} and a ring`)

/** @type {(row: number, found: number, width: number) => Error} */
const ragged = (row, found, width) => mismatch('INVALID_BOARD', `grid[${row}]`, `${width} cells like grid[0]`, found)

/** @type {(row: number, col: number, cell: unknown) => Error} */
const badCell = (row, col, cell) =>
  mismatch('INVALID_BOARD', `grid[${row}][${col}]`, `an integer from -1 to ${MAX_KIND}`, cell)

/** @param {Position} position */
export function unloadGrid(position) {
  const wallCount = position.store()
  const { positions, kinds } = shared()
  const height = position.height()
  const width = position.width()
  const grid = []
  for (let row = 0; row < height; row++) {
    const line = []
    for (let col = 0; col < width; col++) line.push(kinds[row * width + col])
    grid.push(line)
  }
  for (let index = 0; index < wallCount; index++) grid[positions[index] >> 8][positions[index] & 255] = -1
  return grid
}

/** @param {number} packed */
function unpackPosition(packed) {
  return { row: (packed >> 8) & 255, col: packed & 255 }
}

/** @param {number} packed */
export function unpackMove(packed) {
  return { a: unpackPosition(packed >> 16), b: unpackPosition(packed) }
}

/** @param {ArrayLike<number>} packed */
export function unpackMoves(packed) {
  const moves = []
  for (let index = 0; index < packed.length; index++) moves.push(unpackMove(packed[index]))
  return moves
}

/** @param {number} length What `findPath` returned. */
export function unloadPath(length) {
  if (length === 0) return null
  const { positions } = shared()
  const path = []
  for (let index = 0; index < length; index++) path.push(unpackPosition(positions[index]))
  return path
}

/**
 * @param {Position} position
 * @param {number} a
 * @param {number} b
 */
export function playPacked(position, a, b) {
  if (!position.play(a, b)) throw illegalMove(a, b)
}

/** @type {(a: number, b: number) => Error} */
export const illegalMove = (a, b) =>
  refusal('ILLEGAL_MOVE', 'a, b', `(${a >> 8}, ${a & 255}) and (${b >> 8}, ${b & 255}) do not link`)
