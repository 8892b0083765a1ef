// Short sounds, for the site and the mini-game. crates/linkpresenter/src/cue.rs names them.

/** A pentatonic scale in hertz, in the music's key: its notes sound well together, however fast the matches come. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093]
/** When each star of a result lands, in seconds. css/celebration.css has the same. */
const STARS_AT = [1.2, 1.5, 1.8]

/** @typedef {{wave: 'sine' | 'triangle' | 'square' | 'sawtooth', notes: number[], gap: number, volume: number, at?: number}} Phrase */

/** @type {Record<string, (count: number) => Phrase[]>} */
export const CUES = {
  tap: () => [{ wave: 'sine', notes: [660], gap: 0.03, volume: 0.16 }],
  match(combo) {
    const lowest = Math.min(combo, SCALE.length - 3)
    return [{ wave: 'triangle', notes: SCALE.slice(lowest, lowest + (combo > 1 ? 3 : 2)), gap: 0.055, volume: 0.22 }]
  },
  praise: () => [{ wave: 'triangle', notes: [784, 1047, 1319, 1568, 2093], gap: 0.06, volume: 0.2 }],
  bomb: () => [{ wave: 'sawtooth', notes: [150, 100, 65], gap: 0.05, volume: 0.14 }],
  refusal: () => [{ wave: 'triangle', notes: [220, 165], gap: 0.08, volume: 0.22 }],
  tool: () => [{ wave: 'sine', notes: [523, 784, 659, 1047], gap: 0.045, volume: 0.14 }],
  countdown: () => [{ wave: 'square', notes: [880], gap: 0.03, volume: 0.04 }],
  win: (stars) => [
    { wave: 'triangle', notes: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.11, volume: 0.22 },
    ...STARS_AT.slice(0, stars).map((at, star) => /** @type {Phrase} */ ({ wave: 'sine', notes: [[1319, 1568, 2093][star]], gap: 0.15, volume: 0.16, at })),
  ],
  peek: () => [{ wave: 'sine', notes: [587, 523], gap: 0.06, volume: 0.12 }],
  start: () => [{ wave: 'square', notes: [1319, 1760], gap: 0.09, volume: 0.06 }],
  trick: () => [{ wave: 'triangle', notes: [698, 494, 698, 494], gap: 0.1, volume: 0.16 }],
  'lost-life': () => [{ wave: 'triangle', notes: [659, 523, 392, 262], gap: 0.09, volume: 0.2, at: 0.15 }],
  // A mark's end sounds just after the match that brought it about.
  down: () => [{ wave: 'sine', notes: [330, 587], gap: 0.035, volume: 0.14, at: 0.14 }],
  ice: () => [{ wave: 'square', notes: [3136, 2349, 3520, 2637, 3951], gap: 0.022, volume: 0.035, at: 0.12 }],
  key: () => [{ wave: 'sine', notes: [1568, 2093, 1760, 2637], gap: 0.045, volume: 0.12, at: 0.12 }],
  lock: () => [{ wave: 'square', notes: [196, 294], gap: 0.07, volume: 0.06, at: 0.32 }],
  clock: () => [{ wave: 'sine', notes: [1976, 1568, 1976, 1568], gap: 0.09, volume: 0.14, at: 0.14 }],
  fuse: () => [{ wave: 'sine', notes: [1397, 1175, 784, 523], gap: 0.03, volume: 0.12, at: 0.14 }],
  burnt: () => [{ wave: 'sawtooth', notes: [110, 82, 98, 55, 41], gap: 0.06, volume: 0.18, at: 0.1 }],
  loss: () => [{ wave: 'triangle', notes: [440, 392, 330, 392], gap: 0.17, volume: 0.2 }],
}
