// Loading a wasm module, once.
import { refusal } from './refusal.js'

/**
 * @template {object} Loaded
 * @param {string} entry the name that a program imports
 * @param {(options: {module_or_path: any}) => Promise<{memory: WebAssembly.Memory}>} instantiate
 * @param {(options: {module: any}) => {memory: WebAssembly.Memory}} instantiateSync
 * @param {(exports: {memory: WebAssembly.Memory}) => Loaded} start
 */
export function createLoader(entry, instantiate, instantiateSync, start) {
  /** @type {Loaded | undefined} */
  let engine
  /** @type {Promise<void> | undefined} */
  let loading

  return {
    /**
     * @param {() => unknown} locate gives the wasm, or its address
     * @param {string} [advice] for when that fails
     * @returns {Promise<void>}
     */
    load(locate, advice = '') {
      if (engine) return Promise.resolve()
      const begin = async () => instantiate({ module_or_path: locate() })
      loading ??= begin().then(
        (exports) => void (engine = start(exports)),
        (error) => {
          loading = undefined
          throw failure('init', error, advice)
        },
      )
      return loading
    },

    /** @param {object} source */
    initSync(source) {
      if (engine) return
      // Two instances would each hold boards that the other cannot see.
      if (loading) throw refusal('NOT_LOADED', 'initSync', 'init() is still loading the wasm: await it instead')
      try {
        engine = start(instantiateSync({ module: source }))
      } catch (error) {
        throw failure('initSync', error)
      }
    },

    loaded() {
      if (!engine) throw refusal('NOT_LOADED', entry, 'the wasm is not loaded yet: await init() first')
      return engine
    },
  }
}

/** @type {(call: string, cause: unknown, advice?: string) => Error} */
const failure = (call, cause, advice = '') =>
  Object.assign(refusal('NOT_LOADED', call, `cannot load the wasm: ${cause}${advice}`), { cause })
