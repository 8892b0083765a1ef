// Usage: node scripts/build-package.js, once both wasm modules and their bindings are in pkg/bindings.
// Writes every entry of the npm package to pkg/.
import binaryen from 'binaryen'
import { build } from 'esbuild'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'

const [ENGINE, VERIFIER] = ['crates/linkcore/js', 'crates/linkverify/js']
const [ENGINE_WASM, VERIFIER_WASM] = ['./pkg/bindings/linkcore_bg.wasm', './pkg/bindings/linkverify_bg.wasm']

/** `require` is how Jest loads a package, and its jsdom has no TextDecoder. */
const COMMON_JS = {
  format: /** @type {const} */ ('cjs'),
  inject: [`${ENGINE}/shims/text.js`],
  banner: { js: `/*! Includes @borewit/text-codec.\n\n${readFileSync('node_modules/@borewit/text-codec/LICENSE.txt', 'utf8')}*/` },
}

/**
 * One file for each, so that a page without a bundler makes one request for it.
 * @param {string} entry
 * @param {string} file
 * @param {string} wasm
 * @param {import('esbuild').BuildOptions} [options]
 */
function bundle(entry, file, wasm, options) {
  const embedding = { alias: { 'embedded-wasm': wasm }, loader: /** @type {const} */ ({ '.wasm': 'binary' }) }
  return build({ entryPoints: [entry], outfile: `pkg/${file}`, bundle: true, format: 'esm', target: 'es2020', ...embedding, ...options })
}

/**
 * WeChat on iOS cannot export a global, and does not say which later instructions it has.
 * @param {string} file
 */
function loweredForWeChat(file) {
  const { Features } = binaryen
  const module = binaryen.readBinary(readFileSync(file))
  module.setFeatures(Features.BulkMemory | Features.BulkMemoryOpt | Features.MutableGlobals | Features.NontrappingFPToInt | Features.SignExt)
  const exports = Array.from({ length: module.getNumExports() }, (_, index) => binaryen.getExportInfo(module.getExportByIndex(index)))
  for (const { kind, name } of exports) if (kind === binaryen.ExternalGlobal) module.removeExport(name)
  module.runPasses(['llvm-memory-copy-fill-lowering', 'llvm-nontrapping-fptoint-lowering', 'signext-lowering'])
  return module.emitBinary()
}

await Promise.all([
  // Minified, since a page may serve this one as it is.
  bundle(`${ENGINE}/entries/browser.js`, 'index.js', ENGINE_WASM, { minify: true, keepNames: true }),
  bundle(`${ENGINE}/entries/inline.js`, 'inline.js', ENGINE_WASM),
  bundle(`${ENGINE}/entries/loaded.js`, 'node.js', ENGINE_WASM),
  bundle(`${ENGINE}/entries/loaded.js`, 'index.cjs', ENGINE_WASM, COMMON_JS),
  bundle(`${VERIFIER}/index.js`, 'verify.js', VERIFIER_WASM),
  bundle(`${VERIFIER}/index.js`, 'verify.cjs', VERIFIER_WASM, COMMON_JS),
  // WeChat does not transpile what comes from npm.
  bundle(`${ENGINE}/entries/miniprogram.js`, 'miniprogram/index.js', ENGINE_WASM, {
    ...COMMON_JS,
    inject: [...COMMON_JS.inject, `${ENGINE}/shims/wechat.js`],
    target: 'es2017',
  }),
])

copyFileSync(ENGINE_WASM, 'pkg/linkcore_bg.wasm')
mkdirSync('pkg/miniprogram', { recursive: true })
writeFileSync('pkg/miniprogram/linkcore_bg.wasm', loweredForWeChat(ENGINE_WASM))
writeFileSync('pkg/miniprogram/package.json', '{ "type": "commonjs" }\n')
for (const types of ['index.d.ts', 'index.d.cts', 'miniprogram/index.d.ts']) copyFileSync(`${ENGINE}/api.d.ts`, `pkg/${types}`)
for (const types of ['verify.d.ts', 'verify.d.cts']) copyFileSync(`${VERIFIER}/api.d.ts`, `pkg/${types}`)
