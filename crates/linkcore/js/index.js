// What every entry exports, beside its own way to load the wasm.
export { SHIFTS } from './arguments.js'
export { Board } from './board.js'
export { Solver, solve } from './solver.js'
export { createBoard, deal, redeal, reshuffle } from './deal.js'
export {
  applyMove,
  describeMove,
  findMoves,
  findPath,
  formatBoard,
  getLevelById,
  hasAnyMove,
  isLinkable,
  parseBoard,
} from './rules.js'
