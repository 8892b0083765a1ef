// `linkcore/game` in a browser: the wasm lies beside the script.
import { initSync, load } from '../load.js'

/** @type {typeof import('../api.js').init} */
const init = (source) => (source ? load(() => source) : load(wasmBeside, ". If your bundler does not copy it, import 'linkcore/game/inline'"))
const wasmBeside = () => new URL('./linkgame_bg.wasm', import.meta.url)

export { Game } from '../game.js'
export { init, initSync, init as default }
