// The whole public API of `linkcore/element`. Importing it defines <link-game>.

interface Message<Type extends string> {
  source: 'lianliankan'
  version: 1
  type: Type
}

export type ReadyMessage = Message<'ready'>

export interface StartMessage extends Message<'start'> {
  level: string
  seed: number
}

export interface ProgressMessage extends Message<'progress'> {
  score: number
  pairsLeft: number
  /** `null` without a time limit. */
  secondsLeft: number | null
}

export interface ResultMessage extends Message<'result'> {
  level: string
  seed: number
  won: boolean
  score: number
  seconds: number
  /** A sentence to share. */
  title: string
  /** The game's token, for `verify`. A run of several boards or a race has none. */
  challenge: string | null
  lang: string
}

export interface ErrorMessage extends Message<'error'> {
  message: string
}

export interface LinkGameEvents {
  ready: CustomEvent<ReadyMessage>
  start: CustomEvent<StartMessage>
  progress: CustomEvent<ProgressMessage>
  result: CustomEvent<ResultMessage>
  error: CustomEvent<ErrorMessage>
}

/** `src` is the site's folder. The others are the parameters of its URL, and changing one opens that game. */
export type LinkGameAttributes = {
  [Name in 'src' | 'level' | 'day' | 'shift' | 'board' | 'challenge' | 'room' | 'ticket' | 'tiles' | 'profile' | 'lang']: string
} & { seed: string | number; time: string | number }

export type LinkGameElement = LinkGameAttributes & {
  /** Silences the game, without changing the player's own setting. */
  muted: boolean
  pause(): void
  resume(): void
  addEventListener<Type extends keyof LinkGameEvents>(type: Type, listener: (event: LinkGameEvents[Type]) => void, options?: boolean | AddEventListenerOptions): void
  removeEventListener<Type extends keyof LinkGameEvents>(type: Type, listener: (event: LinkGameEvents[Type]) => void, options?: boolean | EventListenerOptions): void
} & HTMLElement

declare global {
  interface HTMLElementTagNameMap {
    'link-game': LinkGameElement
  }
}
