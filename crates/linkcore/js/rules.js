// The rules, on plain grids.
import { levelById } from '../../../pkg/bindings/linkcore.js'
import { isMove, readNotation, readOptions, readPosition } from './arguments.js'
import { loaded } from './load.js'
import { illegalMove, loadGrid, playPacked, unloadGrid, unpackMoves, unloadPath } from './wire.js'

export { hasAnyMove } from './wire.js'

/** @typedef {import('./api.js').GridInput} GridInput */
/** @typedef {import('./api.js').PositionInput} PositionInput */
/** @typedef {PositionInput | import('./api.js').MoveInput} FirstOrMove */

/** @param {PositionInput | undefined} position */
function snapshot(position) {
  const isObject = typeof position === 'object' && position !== null && !Array.isArray(position)
  return isObject ? { row: position.row, col: position.col } : position
}

/**
 * @param {GridInput} grid
 * @param {FirstOrMove} a
 * @param {PositionInput} [b]
 * @param {number} [shift]
 */
function loadPair(grid, a, b, shift) {
  if (isMove(a)) ({ a, b } = a)
  // Copied first: a computed `row` may call the package, which would replace the loaded grid.
  const first = snapshot(a)
  const second = snapshot(b)
  const position = loadGrid(grid, shift)
  const height = grid.length
  const width = grid[0].length
  return { position, from: readPosition(first, 'a', height, width), to: readPosition(second, 'b', height, width) }
}

/**
 * @param {GridInput} grid
 * @param {FirstOrMove} a
 * @param {any} b after a move, the options
 * @param {any} options
 */
function loadPairToPlay(grid, a, b, options) {
  return loadPair(grid, a, b, readOptions(isMove(a) ? b : options).shift)
}

/** @type {(grid: GridInput, a: FirstOrMove, b?: PositionInput) => boolean} */
export function isLinkable(grid, a, b) {
  const { position, from, to } = loadPair(grid, a, b)
  return position.isLinkable(from, to)
}

/** @type {(grid: GridInput, a: FirstOrMove, b?: PositionInput) => import('./api.js').Position[] | null} */
export function findPath(grid, a, b) {
  const { position, from, to } = loadPair(grid, a, b)
  return unloadPath(position.findPath(from, to))
}

/** @type {typeof import('./api.js').findMoves} */
export function findMoves(grid) {
  return unpackMoves(loadGrid(grid).findMoves())
}

/** @type {(grid: GridInput, a: FirstOrMove, b?: unknown, options?: unknown) => import('./api.js').Grid} */
export function applyMove(grid, a, b, options) {
  const { position, from, to } = loadPairToPlay(grid, a, b, options)
  playPacked(position, from, to)
  return unloadGrid(position)
}

/** @type {(grid: GridInput, a: FirstOrMove, b?: unknown, options?: unknown) => import('./api.js').MoveDescription} */
export function describeMove(grid, a, b, options) {
  const { position, from, to } = loadPairToPlay(grid, a, b, options)
  const path = unloadPath(position.findPath(from, to))
  if (!path) throw illegalMove(from, to)
  const slides = unpackMoves(position.playWithSlides(from, to)).map((slide) => ({ from: slide.a, to: slide.b }))
  return { board: unloadGrid(position), path, slides }
}

/** @type {typeof import('./api.js').parseBoard} */
export function parseBoard(text) {
  const { scratch } = loaded()
  scratch.parse(readNotation(text, 'text'))
  return unloadGrid(scratch)
}

/** @type {typeof import('./api.js').formatBoard} */
export function formatBoard(grid) {
  return loadGrid(grid).format()
}

/** @type {typeof import('./api.js').getLevelById} */
export function getLevelById(id) {
  loaded()
  return levelById(typeof id === 'string' ? id : '')
}
