// `linkcore/game` in a native mini-program or mini-game. See the engine's entry of the same name.
import { load } from '../load.js'

const init = (path = '/miniprogram_npm/linkcore/linkgame_bg.wasm') => load(() => ({ path }))

export { Game } from '../game.js'
export { init, init as default }
