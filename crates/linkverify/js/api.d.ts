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
  /** Only on a token whose rules these members do not tell in full. The page gives out none, and no `expected` accepts one. */
  otherRules?: true
}

/** As in the page's URL. */
export type Seed = number | bigint | string

/**
 * The game that you handed out. A member that is left out means the plain game: dealt, with no
 * shape, shift, time limit, marks or lives, and nothing free.
 */
export interface ExpectedSetup extends Readonly<Partial<Omit<Setup, 'seed' | 'tools' | 'marks' | 'otherRules'>>> {
  readonly rows: number
  readonly cols: number
  readonly types: number
  /** Without it, any seed will do. */
  readonly seed?: Seed
  /** A tool that is left out may be 0 to 9. */
  readonly tools?: Readonly<Partial<Tools>>
  readonly marks?: Readonly<Partial<Marks>>
  readonly level?: never
}

/** In `config.json` a number may be in quotes, and `null` means absent. */
type ConfigNumber = number | string | null

/** An entry of `levels` in `config.json`. */
export interface Level {
  readonly id: string
  readonly name?: unknown
  readonly rows?: ConfigNumber
  readonly cols?: ConfigNumber
  readonly kinds?: ConfigNumber
  readonly shift?: string | null
  readonly seconds?: ConfigNumber
  readonly shape?: string | readonly string[] | null
  readonly marks?: { readonly [Mark in keyof Marks]?: ConfigNumber } | null
}

/** The games that the page deals for a level of `config.json`. */
export interface ExpectedLevel {
  readonly level: Level
  /** Without it, any seed will do. */
  readonly seed?: Seed
  /** The config's `tools`. Without them players bring their own, up to 9 of each. */
  readonly tools?: { readonly [Tool in keyof Tools]?: ConfigNumber } | null | undefined
}

export type Expected = ExpectedSetup | ExpectedLevel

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
export function verify(token: string): Result
/** Also throws unless the token is of the expected game. The game may have been lost: check `won`. */
export function verify(token: string, expected: Expected): Result

/** Loads the wasm ahead of the first call. Only browsers that refuse to compile it at once need this. */
export function init(): Promise<void>
export default init
