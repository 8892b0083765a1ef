// The whole public API of the linkcore package. It ships as the types of every entry but `verify`.

/** Rows of cells: `0` is empty, `1` to `255` a tile's kind, `-1` a wall. */
export type Grid = number[][]

/** A row may also be a typed array. */
export type TypedRow =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array

/** A grid that is only read. */
export type GridInput = readonly (readonly number[] | TypedRow)[]

/** A whole number, or a string of digits such as an element's `dataset` gives. */
export type Integer = number | string

/** Indices into a grid. On a ringed grid the top-left tile is at row 1, col 1. */
export interface Position {
  row: number
  col: number
}

export interface PositionInput {
  readonly row: Integer
  readonly col: Integer
}

/** Two tiles to remove together, in the coordinates of the board as it stands just then. */
export interface Move {
  a: Position
  b: Position
}

/** A move may stand wherever two positions are taken. */
export interface MoveInput {
  readonly a: PositionInput
  readonly b: PositionInput
}

/** All that an animation of one move needs. */
export interface MoveDescription {
  /** A new grid, after the removal and the shift. */
  board: Grid
  /** The ends and corners of the link, from `a` to `b`. */
  path: Position[]
  /** Each tile that slid, once. They all move at the same time. */
  slides: { from: Position; to: Position }[]
}

/** Every rule for how tiles slide after a removal. */
export const SHIFTS: readonly [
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
]

export type Shift = (typeof SHIFTS)[number]

/** One object can serve every call: each uses the options that concern it. `null` means absent. */
export interface Options {
  /** A whole number, such as `Date.now()`, or any string. Digits mean that number. Absent: fresh entropy. */
  readonly seed?: number | bigint | string | null | undefined
  /** How tiles slide after each removal. Absent: `'none'`. */
  readonly shift?: Shift | null | undefined
  /** Notation of `rows` x `cols` cells in which any letter is a cell to fill. */
  readonly shape?: string | null | undefined
  /** The most steps that the solver may take. Absent: 1,000,000. */
  readonly budget?: Integer | null | undefined
}

export interface Deal {
  board: Grid
  /** Moves that clear `board` under the shift that it was dealt for. */
  solution: Move[]
}

export interface Level {
  rows: number
  cols: number
  types: number
  /** In seconds. */
  timeLimit: number
}

/** `unsolvable` is proved. `unknown` means that the budget ran out. */
export type Verdict = { status: 'solved'; moves: Move[] } | { status: 'unsolvable' } | { status: 'unknown' }

export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_BOARD'
  | 'OUT_OF_BOUNDS'
  | 'TOO_LARGE'
  | 'UNPAIRED_TILES'
  | 'NO_ARRANGEMENT'
  | 'ILLEGAL_MOVE'
  | 'NOT_LOADED'

/** What a refused call throws. It has changed nothing. */
export interface LinkcoreError extends Error {
  code: ErrorCode
}

/** The wasm's address (a string or `URL`), a `Response`, its bytes or a `WebAssembly.Module`. */
export type WasmSource = string | object

/**
 * Loads the wasm, by default the entry's own. Under Node and `require` it is loaded already.
 * In a mini-program, `source` is the wasm's path in the code package.
 * Further calls share the first one's result, and a failed call can be repeated.
 */
export function init(source?: WasmSource): Promise<void>
export default init

/** Loads the wasm at once, from its bytes or a `WebAssembly.Module`. Not in a mini-program. */
export function initSync(source: object): void

/** A ringed grid of `(rows + 2) x (cols + 2)` cells that can be cleared. Uses `seed`, `shift` and `shape`. */
export function createBoard(rows: Integer, cols: Integer, types: Integer, options?: Options | null): Grid

/** `createBoard`'s grid, and moves that clear it. */
export function deal(rows: Integer, cols: Integer, types: Integer, options?: Options | null): Deal

/**
 * Rearranges `grid` in place so that it can be cleared, keeping the occupied cells and the count of
 * each kind. Uses `seed` and `shift`. A number in place of the options is ignored.
 */
export function reshuffle<G extends readonly (number[] | TypedRow)[]>(grid: G, options?: Options | number | null): G

/** `reshuffle`'s result as a new grid, and moves that clear it. */
export function redeal(grid: GridInput, options?: Options | null): Deal

/** Whether `a` and `b` are two tiles of one kind that a path with at most two turns joins. */
export function isLinkable(grid: GridInput, a: PositionInput, b: PositionInput): boolean
export function isLinkable(grid: GridInput, move: MoveInput): boolean

/** The ends and corners, from `a` to `b`, of the path with the fewest turns and then the least length. */
export function findPath(grid: GridInput, a: PositionInput, b: PositionInput): Position[] | null
export function findPath(grid: GridInput, move: MoveInput): Position[] | null

export function hasAnyMove(grid: GridInput): boolean

/** Every legal move once, with `a` before `b` in reading order. The list's order is unspecified. */
export function findMoves(grid: GridInput): Move[]

/** A new grid, after the removal and the shift. Uses `shift`. */
export function applyMove(grid: GridInput, a: PositionInput, b: PositionInput, options?: Options | null): Grid
export function applyMove(grid: GridInput, move: MoveInput, options?: Options | null): Grid

/** `applyMove`'s grid, with the path and the slides. Uses `shift`. */
export function describeMove(grid: GridInput, a: PositionInput, b: PositionInput, options?: Options | null): MoveDescription
export function describeMove(grid: GridInput, move: MoveInput, options?: Options | null): MoveDescription

/** Looks for moves that clear the grid. Uses `shift` and `budget`. */
export function solve(grid: GridInput, options?: Options | null): Verdict

/** `'easy'`, `'normal'`, `'hard'` or `'grand'`. Any other id gives `'normal'`. */
export function getLevelById(id?: string | null): Level

/** Text notation to a ringed grid. */
export function parseBoard(text: string): Grid

/** The playing area as text notation, on one line. */
export function formatBoard(grid: GridInput): string

/** A board that lives in wasm memory, for hot loops. */
export class Board {
  private constructor()
  /** Copies `grid`. Uses `shift`. */
  static from(grid: GridInput, options?: Options | null): Board
  isLinkable(a: PositionInput, b: PositionInput): boolean
  isLinkable(move: MoveInput): boolean
  findPath(a: PositionInput, b: PositionInput): Position[] | null
  findPath(move: MoveInput): Position[] | null
  hasAnyMove(): boolean
  countMoves(): number
  findMoves(): Move[]
  /** The tiles left. The board is cleared at 0. */
  countTiles(): number
  /** Removes two tiles that link, then applies the shift. */
  play(a: PositionInput, b: PositionInput): void
  play(move: MoveInput): void
  /** Takes back the last move and returns it, or `null` if none is left. */
  undo(): Move | null
  /** Uses `budget`, and `shift` if one is given in place of the board's own. */
  solve(options?: Options | null): Verdict
  toGrid(): Grid
  /** Releases its memory now, without waiting for garbage collection. */
  free(): void
}

/** `solve` in slices, so that a page never stalls on it. */
export class Solver {
  private constructor()
  /** Copies `grid`. Uses `shift` and `budget`. */
  static from(grid: GridInput, options?: Options | null): Solver
  /** Takes `steps` more steps. Returns `null` until it has the verdict that `solve` would give. */
  run(steps: Integer): Verdict | null
  /** Releases its memory now, without waiting for garbage collection. */
  free(): void
}
