// Usage: node scripts/build-package.js, once the wasm modules and their bindings are in pkg/bindings, and the site in dist/site.
// Writes every entry of the npm package to pkg/.
import { build } from 'esbuild'
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { COMMON_JS, FOR_WECHAT, loweredForWeChat } from './wechat-bundle.js'

const VERIFIER = { source: 'crates/linkverify/js', wasm: './pkg/bindings/linkverify_bg.wasm' }

/**
 * One file for each, so that a page without a bundler makes one request for it.
 * @param {string} entry
 * @param {string} file
 * @param {string} [wasm]
 * @param {import('esbuild').BuildOptions} [options]
 */
function bundle(entry, file, wasm, options) {
  const embedding = wasm && { alias: { 'embedded-wasm': wasm }, loader: /** @type {const} */ ({ '.wasm': 'binary' }) }
  return build({ entryPoints: [entry], outfile: `pkg/${file}`, bundle: true, format: 'esm', target: 'es2020', ...embedding, ...options })
}

/**
 * A module that loads in a browser, in Node and in a mini-program.
 * @param {{source: string, wasm: string, wasmName: string, main: string, inline: string, node: string, types: string}} module
 */
async function buildModule({ source, wasm, wasmName, main, inline, node, types }) {
  await Promise.all([
    // Minified, since a page may serve this one as it is.
    bundle(`${source}/entries/browser.js`, `${main}.js`, wasm, { minify: true, keepNames: true }),
    bundle(`${source}/entries/inline.js`, `${inline}.js`, wasm),
    bundle(`${source}/entries/loaded.js`, `${node}.js`, wasm),
    bundle(`${source}/entries/loaded.js`, `${main}.cjs`, wasm, COMMON_JS),
    bundle(`${source}/entries/miniprogram.js`, `miniprogram/${main}.js`, wasm, FOR_WECHAT),
  ])
  copyFileSync(wasm, `pkg/${wasmName}`)
  writeFileSync(`pkg/miniprogram/${wasmName}`, loweredForWeChat(wasm))
  for (const file of [`${main}.d.ts`, `${main}.d.cts`, `miniprogram/${main}.d.ts`]) writeFileSync(`pkg/${file}`, types)
}

/** The types that Rust generates stand first in its bindings. The rest of those is not public. */
function gameTypes() {
  const [generated] = readFileSync('pkg/bindings/linkgame_js.d.ts', 'utf8').replace(/^\/\* \w+int.disable \*\/\n/gm, '').split('export class Handle')
  return readFileSync('crates/linkgame-js/js/api.d.ts', 'utf8').replace(/^.*\nimport type .*\n\nexport type \{.*\n/, () => generated)
}

mkdirSync('pkg/miniprogram', { recursive: true })
await Promise.all([
  buildModule({
    source: 'crates/linkcore/js',
    wasm: './pkg/bindings/linkcore_bg.wasm',
    wasmName: 'linkcore_bg.wasm',
    main: 'index',
    inline: 'inline',
    node: 'node',
    types: readFileSync('crates/linkcore/js/api.d.ts', 'utf8'),
  }),
  buildModule({
    source: 'crates/linkgame-js/js',
    wasm: './pkg/bindings/linkgame_js_bg.wasm',
    wasmName: 'linkgame_bg.wasm',
    main: 'game',
    inline: 'game-inline',
    node: 'game-node',
    types: gameTypes(),
  }),
  bundle(`${VERIFIER.source}/index.js`, 'verify.js', VERIFIER.wasm),
  bundle(`${VERIFIER.source}/index.js`, 'verify.cjs', VERIFIER.wasm, COMMON_JS),
  bundle('element/link-game.js', 'element.js'),
  bundle('element/link-game.js', 'element.cjs', undefined, { format: 'cjs' }),
])

writeFileSync('pkg/miniprogram/package.json', '{ "type": "commonjs" }\n')
for (const extension of ['d.ts', 'd.cts']) {
  copyFileSync(`${VERIFIER.source}/api.d.ts`, `pkg/verify.${extension}`)
  copyFileSync('element/api.d.ts', `pkg/element.${extension}`)
}
cpSync('dist/site', 'pkg/site', { recursive: true })
