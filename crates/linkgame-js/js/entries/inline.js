// `linkcore/game/inline`: the wasm is inside the script.
import wasm from 'embedded-wasm'
import { initSync, load } from '../load.js'

/** @type {typeof import('../api.js').init} */
const init = (source) => load(() => source ?? wasm)

export { Game } from '../game.js'
export { init, initSync, init as default }
