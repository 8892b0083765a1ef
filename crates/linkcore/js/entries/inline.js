// `linkcore/inline`: the wasm is inside the script.
import wasm from 'embedded-wasm'
import { load } from '../load.js'

/** @type {typeof import('../api.js').init} */
export function init(source) {
  return load(() => source ?? wasm)
}

export default init
export { initSync } from '../load.js'
export * from '../index.js'
