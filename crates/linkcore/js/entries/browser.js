// `linkcore` in a browser: the wasm lies beside the script.
import { load } from '../load.js'

const ADVICE = ". If your bundler does not copy it, import 'linkcore/inline'"

/** @type {typeof import('../api.js').init} */
export function init(source) {
  return source ? load(() => source) : load(() => new URL('./linkcore_bg.wasm', import.meta.url), ADVICE)
}

export default init
export { initSync } from '../load.js'
export * from '../index.js'
