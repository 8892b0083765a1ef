// What the builds for WeChat share: the package's mini-program folder, and the mini-game.
import binaryen from 'binaryen'
import { readFileSync } from 'node:fs'

const SHIMS = 'crates/linkcore/js/shims'

/** `require` is how Jest loads a package too, and its jsdom has no TextDecoder either. */
export const COMMON_JS = {
  format: /** @type {const} */ ('cjs'),
  inject: [`${SHIMS}/text.js`],
  banner: { js: `/*! Includes @borewit/text-codec.\n\n${readFileSync('node_modules/@borewit/text-codec/LICENSE.txt', 'utf8')}*/` },
}

/** WeChat does not transpile what comes from npm. */
export const FOR_WECHAT = { ...COMMON_JS, inject: [...COMMON_JS.inject, `${SHIMS}/wechat.js`], target: 'es2017' }

/**
 * WeChat on iOS cannot export a global, and does not say which later instructions it has.
 * @param {string} file
 */
export function loweredForWeChat(file) {
  const { Features } = binaryen
  const module = binaryen.readBinary(readFileSync(file))
  module.setFeatures(Features.BulkMemory | Features.BulkMemoryOpt | Features.MutableGlobals | Features.NontrappingFPToInt | Features.SignExt)
  const exports = Array.from({ length: module.getNumExports() }, (_, index) => binaryen.getExportInfo(module.getExportByIndex(index)))
  for (const { kind, name } of exports) if (kind === binaryen.ExternalGlobal) module.removeExport(name)
  module.runPasses(['llvm-memory-copy-fill-lowering', 'llvm-nontrapping-fptoint-lowering', 'signext-lowering'])
  return module.emitBinary()
}
