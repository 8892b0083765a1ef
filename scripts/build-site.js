// Usage: node scripts/build-site.js FOLDER, once the wasm is in www/generated.
// Bundles what index.html refers to, under names that change with the content.
import { build } from 'esbuild'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { buildArt } from './build-art.js'
import { buildConfigCheck, writeConfig } from './build-config.js'
import { buildOffline } from './build-offline.js'
import { buildStrings } from './build-strings.js'

const [out] = process.argv.slice(2)
const REFERENCE = /(?<=(?:href|src)=")www\/[^"]+/g

/** @param {string} html */
const compacted = (html) => html.replace(/<!--.*?-->/gs, '').replace(/\n\s+/g, '\n')

buildArt('www/generated')
buildConfigCheck('www/generated')
await buildStrings('www/generated')
// As JSON, since hosts add to HTML and then its hash would not hold.
writeFileSync('www/generated/templates.panels.json', JSON.stringify({ html: compacted(readFileSync('www/panels.html', 'utf8')) }))
rmSync(out, { recursive: true, force: true })
mkdirSync(out, { recursive: true })

const page = readFileSync('index.html', 'utf8')
const { metafile } = await build({
  entryPoints: page.match(REFERENCE) ?? [],
  outdir: `${out}/assets`,
  entryNames: '[name]-[hash]',
  assetNames: '[name]-[hash]',
  loader: { '.svg': 'file', '.icon.svg': 'copy', '.wasm': 'copy', '.json': 'file', '.panels.json': 'copy' },
  bundle: true,
  minify: true,
  charset: 'utf8',
  format: 'esm',
  target: ['es2020', 'ios15.1', 'chrome96'],
  metafile: true,
})

/** @param {string} source */
function builtName(source) {
  const built = Object.entries(metafile.outputs).find(([, { entryPoint, inputs }]) => (entryPoint ?? Object.keys(inputs)[0]) === source)
  if (!built) throw new Error(`index.html refers to ${source}, which was not built`)
  return relative(out, built[0]).replaceAll('\\', '/')
}

writeFileSync(`${out}/index.html`, compacted(page).replace(REFERENCE, builtName))
writeFileSync(`${out}/licenses.txt`, ['www/licenses.txt', 'LICENSE', 'node_modules/@fontsource/iansui/LICENSE'].map((file) => readFileSync(file)).join('\n'))
// The service worker lists every file so far. The config is the owner's, and in no release.
await buildOffline(out)
writeConfig(out)
