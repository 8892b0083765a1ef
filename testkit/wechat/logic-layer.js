// A mini-program's logic layer: the language's older built-ins, `wx` and `WXWebAssembly`, and nothing else.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createContext, runInContext } from 'node:vm'

const LACKING = ['WebAssembly', 'BigInt', 'BigInt64Array', 'BigUint64Array', 'FinalizationRegistry', 'WeakRef', 'Intl', 'console', 'globalThis']

/** As documented: it takes only a path in the code package, and on iOS no module that exports a global. */
export function mockWXWebAssembly(root, { givesInstanceAlone = true } = {}) {
  return {
    async instantiate(path, imports) {
      if (typeof path !== 'string' || !path.endsWith('.wasm')) throw new Error('WXWebAssembly takes only a path')
      const result = await WebAssembly.instantiate(readFileSync(join(root, path)), imports)
      if (WebAssembly.Module.exports(result.module).some(({ kind }) => kind === 'global')) throw new Error('A global is exported')
      return givesInstanceAlone ? result.instance : result
    },
  }
}

export function logicLayer(globals) {
  const context = createContext(globals, { codeGeneration: { strings: false, wasm: false } })
  runInContext(LACKING.map((name) => `delete this.${name}`).join(';'), context)
  return context
}

export function requireInLogicLayer(file, WXWebAssembly) {
  const context = logicLayer({ WXWebAssembly, wx: {} })
  const module = { exports: {} }
  runInContext(`(function (module, exports) {${readFileSync(file, 'utf8')}\n})`, context)(module, module.exports)
  return module.exports
}
