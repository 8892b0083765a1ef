// The whole public API of `linkcore/verify`.

export interface Tools {
  refresh: number
  bomb: number
  hint: number
  undo: number
}

/** How many tiles were to get each mark. Locks come with one key. */
export interface Marks {
  down: number
  ice: number
  lock: number
  clock: number
  fuse: number
}

/** What a game was played on. */
export interface Setup {
  /** As 32 bits: a text or a larger number has been hashed. */
  seed: number
  rows: number
  cols: number
  /** How many kinds of tile. */
  types: number
  shift: string
  /** In seconds. */
  timeLimit: number | null
  /** How many of each the player could use. */
  tools: Tools
  /** False if the token gives its own tiles, as a `?board=` link does. */
  dealt: boolean
  /** Notation with `x` for each tile, or `null` for a full rectangle. */
  shape: string | null
  /** True in Puzzle and Relax, where undo costs no tool. */
  freeUndo: boolean
  /** True in Relax. */
  freeHints: boolean
  /** `null` where dead ends cost nothing. */
  lives: number | null
  marks: Marks
}

/** Only the members that are given are compared. */
export interface Expected extends Readonly<Partial<Omit<Setup, 'seed' | 'tools' | 'marks'>>> {
  /** As in the page's URL. */
  readonly seed?: number | bigint | string
  readonly tools?: Readonly<Partial<Tools>>
  readonly marks?: Readonly<Partial<Marks>>
}

export interface Result {
  won: boolean
  score: number
  /** Whole seconds played. */
  seconds: number
  setup: Setup
}

/** What a refused call throws. */
export interface VerifyError extends Error {
  code: 'INVALID_TOKEN' | 'SETUP_MISMATCH' | 'INVALID_ARGUMENT' | 'TOO_LARGE'
}

/** Replays a token of any release. That the game is legal does not prove that a person played it. */
export function verify(token: string, expected?: Expected | null): Result

/** Loads the wasm ahead of the first call. Only browsers that refuse to compile it at once need this. */
export function init(): Promise<void>
export default init
