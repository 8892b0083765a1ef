// The whole public API of `linkcore/game`. The build puts the types that are generated from Rust in place of the next line.
import type { GameEvent, StateData, Tool } from '../../../pkg/bindings/linkgame_js.js'

export type { GameEvent }

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T

/** Plain, frozen data. It is the same object until something changes. */
export type State = Frozen<StateData>

/** A level as it stands in `config.json`. What it leaves out is as in `normal`, with no time limit. */
export interface Level {
  readonly id?: string
  readonly name?: unknown
  readonly rows?: number
  readonly cols?: number
  readonly kinds?: number
  readonly shift?: string
  readonly seconds?: number | null
  /** Rows of `x` for a tile, `.` for a gap and `#` for a wall. */
  readonly shape?: string | readonly string[]
  /** How many tiles get each mark. Clocks and fuses need `seconds`. */
  readonly marks?: { readonly [Name in 'down' | 'ice' | 'lock' | 'clock' | 'fuse']?: number }
}

/** One object can serve every call: each uses the options that concern it. */
export interface Options {
  /** A whole number or any string, as in the site's links. Absent: a new board each time. The daily ignores it. */
  readonly seed?: number | bigint | string | null | undefined
  /** 0 to 9 of each. Absent: 2 bombs, and 3 of each other tool. The daily has its own. */
  readonly tools?: { readonly [Name in Tool]?: number } | null | undefined
  /** For `daily`, a date such as `2026-12-01`. Absent: today on this device. */
  readonly day?: string | null | undefined
  /** Gives the time in milliseconds, from any start. Absent: the device's clock. */
  readonly now?: (() => number) | null | undefined
}

/** What a refused call throws. It has changed nothing. */
export interface GameError extends Error {
  code: 'INVALID_ARGUMENT' | 'OUT_OF_BOUNDS' | 'INVALID_TOKEN' | 'INVALID_SAVE' | 'TOO_LARGE' | 'NOT_LOADED'
}

/**
 * Loads the wasm, by default the entry's own. Under Node and `require` it is loaded already.
 * `source` is its address, a `Response`, its bytes or a module, or in a mini-program its path in the code package.
 */
export function init(source?: string | object): Promise<void>
export default init

/** Loads the wasm at once, from its bytes or a `WebAssembly.Module`. Not in a mini-program. */
export function initSync(source: object): void

/** One board in play. Each action reads the clock first, and returns what happened. Its methods need no `this`. */
export class Game {
  private constructor()
  /** `level` is `easy`, `normal`, `hard`, `grand`, `c1` to `c100`, `daily`, `puzzle` or your own. The clock starts at once. */
  static start(level: string | Level, options?: Options | null): Game
  /** The same board and tools as the game that gave the token. The clock starts at once. */
  static challenge(token: string, options?: Options | null): Game
  /** From `save()`. The game is paused, unless it is over. */
  static restore(text: string, options?: Options | null): Game

  readonly state: State
  /** Calls the listener at once, and after each change. Returns the function that stops it. */
  readonly subscribe: (listener: (state: State) => void) => () => void

  /** Selects a tile, or offers it as the second of a pair. Digits in a string will do, as `dataset` gives them. */
  readonly tap: (position: { readonly row: number | string; readonly col: number | string }) => GameEvent[]
  readonly use: (tool: Tool) => GameEvent[]
  /** In a puzzle, takes again the pair that was undone last. */
  readonly redo: () => GameEvent[]
  /** In a puzzle, goes back to the last position that could be cleared. */
  readonly rewind: () => GameEvent[]
  /** Reads the clock. Call it a few times a second, as nothing changes by itself. */
  readonly tick: () => GameEvent[]
  readonly pause: () => GameEvent[]
  readonly resume: () => GameEvent[]

  /** The game so far, for `verify`, `Game.challenge` and the site's `?challenge=`. */
  readonly token: () => string
  /** One line of text that every later release opens. */
  readonly save: () => string
  /** Releases its memory now, without waiting for garbage collection. Only `state` can be read afterwards. */
  readonly free: () => void
}
