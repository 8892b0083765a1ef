import instantiate, { initSync as instantiateSync } from '../../../pkg/bindings/linkgame_js.js'
import { createLoader } from '../../linkcore/js/loader.js'

export const { load, initSync, loaded } = createLoader('linkcore/game', instantiate, instantiateSync, (exports) => exports)
