// Loading the wasm, once.
import loadBindings, { Position, sharedAddress, initSync as loadBindingsSync } from '../../../pkg/bindings/linkcore.js'
import { refusal } from './refusal.js'

/** @type {{ memory: WebAssembly.Memory, sharedAddress: number, scratch: Position } | undefined} */
let engine
/** @type {Promise<void> | undefined} */
let loading

/**
 * @param {() => unknown} locate gives the wasm, or its address
 * @param {string} [advice] for when that fails
 * @returns {Promise<void>}
 */
export function load(locate, advice = '') {
  if (engine) return Promise.resolve()
  const instantiate = async () => loadBindings({ module_or_path: /** @type {BufferSource} */ (locate()) })
  loading ??= instantiate().then(start, (error) => {
    loading = undefined
    throw failure('init', error, advice)
  })
  return loading
}

/** @type {typeof import('./api.js').initSync} */
export function initSync(source) {
  if (engine) return
  // Two instances would each hold boards that the other cannot see.
  if (loading) throw refusal('NOT_LOADED', 'initSync', 'init() is still loading the wasm: await it instead')
  try {
    start(loadBindingsSync({ module: source }))
  } catch (error) {
    throw failure('initSync', error)
  }
}

/** @type {(call: string, cause: unknown, advice?: string) => Error} */
const failure = (call, cause, advice = '') =>
  Object.assign(refusal('NOT_LOADED', call, `cannot load the wasm: ${cause}${advice}`), { cause })

/** @param {{ memory: WebAssembly.Memory }} exports */
function start({ memory }) {
  engine = { memory, sharedAddress: sharedAddress(), scratch: new Position() }
}

/** The wasm's memory, and `scratch`: the one position that all calls with a grid reuse. */
export function loaded() {
  if (!engine) throw refusal('NOT_LOADED', 'linkcore', 'the wasm is not loaded yet: await init() first')
  return engine
}
