// For a native mini-program or mini-game, which loads wasm only from a path in its code package.
import { load } from '../load.js'

/** @param {string} [path] by default, where "Build npm" puts the wasm */
export function init(path = '/miniprogram_npm/linkcore/linkcore_bg.wasm') {
  // In an object, because the bindings would fetch a string. shims/wechat.js unwraps it.
  return load(() => ({ path }))
}

export default init
export * from '../index.js'
