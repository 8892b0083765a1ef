// Usage: node scripts/build-site.js FOLDER, once the wasm is in www/generated.
// Bundles what the pages refer to, under names that change with the content.
import { build } from 'esbuild'
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, relative } from 'node:path'
import { writeAddresses } from './addresses.js'
import { ATLASES, buildArt } from './build-art.js'
import { buildCatalogs } from './build-catalogs.js'
import { buildOffline } from './build-offline.js'

const [out] = process.argv.slice(2)
const PAGES = ['index.html', 'www/workshop/workshop.html', 'www/packs/packs.html']
const REFERENCE = /(?<=(?:href|src)=")www\/[^"]+/g

buildArt('www/generated')
buildCatalogs('www/generated', ATLASES)
copyFileSync('www/generated/linkworkshop_bg.wasm', 'www/generated/workshop.late.wasm')
copyFileSync('node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.woff2', 'www/generated/display.woff2')
writeAddresses('www/generated/workshop-wasm', ['wasm'], () => 'workshop.late.wasm')

rmSync(out, { recursive: true, force: true })
mkdirSync(out, { recursive: true })

const pages = PAGES.map((path) => readFileSync(path, 'utf8').replace(/<!-- include (\S+) -->/g, (_, file) => readFileSync(file, 'utf8')))
const { metafile } = await build({
  entryPoints: [...new Set(pages.join().match(REFERENCE))],
  outdir: `${out}/assets`,
  entryNames: '[name]-[hash]',
  assetNames: '[name]-[hash]',
  loader: { '.svg': 'file', '.icon.svg': 'copy', '.wasm': 'copy', '.woff2': 'copy', '.late.wasm': 'file', '.json': 'file' },
  // The catalogs come compiled.
  alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
  bundle: true,
  minify: true,
  charset: 'utf8',
  format: 'esm',
  target: ['es2020', 'ios15.1', 'chrome96'],
  metafile: true,
  // wasm-bindgen lists services.js once for each function that it imports directly.
  logOverride: { 'duplicate-object-key': 'silent' },
})

/** @param {string} source */
function builtName(source) {
  const built = Object.entries(metafile.outputs).find(([, { entryPoint, inputs }]) => (entryPoint ?? Object.keys(inputs)[0]) === source)
  if (!built) throw new Error(`A page refers to ${source}, which was not built`)
  return relative(out, built[0]).replaceAll('\\', '/')
}

for (const [index, page] of pages.entries()) writeFileSync(`${out}/${basename(PAGES[index])}`, page.replace(/<!--.*?-->/gs, '').replace(REFERENCE, builtName))
writeFileSync(`${out}/licenses.txt`, ['www/licenses.txt', 'LICENSE', 'node_modules/intl-messageformat/LICENSE.md', 'node_modules/idb-keyval/LICENCE', 'node_modules/@fontsource/fredoka/LICENSE', 'node_modules/@fontsource/iansui/LICENSE'].map((file) => readFileSync(file)).join('\n'))
copyFileSync('www/config.schema.json', `${out}/config.schema.json`)
// The service worker lists every file so far. The config is the owner's, and in no release.
await buildOffline(out)
writeFileSync(`${out}/config.json`, '{}\n')
