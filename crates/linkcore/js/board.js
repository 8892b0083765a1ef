// A board that stays in wasm memory between calls.
import { Position } from '../../../pkg/bindings/linkcore.js'
import { isMove, readOptions, readPosition } from './arguments.js'
import { refusal } from './refusal.js'
import { finish } from './solver.js'
import { loadGrid, playPacked, unloadGrid, unpackMove, unpackMoves, unloadPath } from './wire.js'

/** @typedef {import('./api.js').Board} BoardApi */
/** @typedef {import('./api.js').PositionInput} PositionInput */
/** @typedef {import('./api.js').MoveInput} MoveInput */

/** @param {Board} board */
function positionOf(board) {
  const position = board._position
  if (position === null) throw refusal('INVALID_ARGUMENT', 'board', 'it has been freed')
  return position
}

/**
 * @param {Board} board
 * @param {PositionInput | undefined} position
 * @param {string} name
 */
function readCell(board, position, name) {
  return readPosition(position, name, board._height, board._width)
}

/**
 * Its fields are not `#private`: those are newer than ES2020, and fail behind a Vue proxy.
 * @implements {BoardApi}
 */
export class Board {
  /** @param {Position} position */
  constructor(position) {
    if (!(position instanceof Position)) throw refusal('INVALID_ARGUMENT', 'new Board', 'use Board.from(grid)')
    /** @type {Position | null} */
    this._position = position
    this._height = position.height()
    this._width = position.width()
    // Freed through a proxy, the position would keep its finalizer and be freed twice.
    this._free = () => position.free()
  }

  /** @type {typeof import('./api.js').Board.from} */
  static from(grid, options) {
    return new Board(loadGrid(grid, readOptions(options).shift).copy())
  }

  /** @type {(a: PositionInput | MoveInput, b?: PositionInput) => boolean} */
  isLinkable(a, b) {
    if (isMove(a)) ({ a, b } = a)
    return positionOf(this).isLinkable(readCell(this, a, 'a'), readCell(this, b, 'b'))
  }

  /** @type {(a: PositionInput | MoveInput, b?: PositionInput) => import('./api.js').Position[] | null} */
  findPath(a, b) {
    if (isMove(a)) ({ a, b } = a)
    return unloadPath(positionOf(this).findPath(readCell(this, a, 'a'), readCell(this, b, 'b')))
  }

  hasAnyMove() {
    return positionOf(this).hasAnyMove()
  }

  countMoves() {
    return positionOf(this).countMoves()
  }

  findMoves() {
    return unpackMoves(positionOf(this).findMoves())
  }

  countTiles() {
    return positionOf(this).tileCount()
  }

  /** @type {(a: PositionInput | MoveInput, b?: PositionInput) => void} */
  play(a, b) {
    if (isMove(a)) ({ a, b } = a)
    playPacked(positionOf(this), readCell(this, a, 'a'), readCell(this, b, 'b'))
  }

  undo() {
    const move = positionOf(this).undo()
    return move === undefined ? null : unpackMove(move)
  }

  /** @type {BoardApi['solve']} */
  solve(options) {
    const { shift, budget } = readOptions(options)
    return finish(positionOf(this).search(shift, budget))
  }

  toGrid() {
    return unloadGrid(positionOf(this))
  }

  free() {
    if (this._position) this._free()
    this._position = null
  }
}
