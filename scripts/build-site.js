// Usage: node scripts/build-site.js FOLDER, once the wasm is in www/generated.
// Bundles what index.html refers to, under names that change with the content.
import { build } from 'esbuild'
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildArt, namesOfPictures } from './build-art.js'
import { buildConfigCheck, writeConfig } from './build-config.js'
import { buildOffline } from './build-offline.js'

const [out] = process.argv.slice(2)
const REFERENCE = /(?<=(?:href|src)=")www\/[^"]+/g

buildArt('www/generated')
buildConfigCheck('www/generated')
for (const file of readdirSync('www/lang')) {
  const { default: table } = await import(pathToFileURL(`www/lang/${file}`).href)
  const lang = file.replace('.js', '')
  writeFileSync(`www/generated/${lang}.json`, JSON.stringify({ ...table, ...namesOfPictures(lang) }))
}
rmSync(out, { recursive: true, force: true })
mkdirSync(out, { recursive: true })

const page = readFileSync('index.html', 'utf8')
const { metafile } = await build({
  entryPoints: page.match(REFERENCE) ?? [],
  outdir: `${out}/assets`,
  entryNames: '[name]-[hash]',
  assetNames: '[name]-[hash]',
  loader: { '.svg': 'file', '.icon.svg': 'copy', '.wasm': 'copy', '.json': 'copy' },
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

const compact = page.replace(/<!--.*?-->/gs, '').replace(/\n\s+/g, '\n')
writeFileSync(`${out}/index.html`, compact.replace(REFERENCE, builtName))
writeFileSync(`${out}/licenses.txt`, ['www/licenses.txt', 'LICENSE', 'node_modules/@fontsource/iansui/LICENSE'].map((file) => readFileSync(file)).join('\n'))
// The service worker lists every file so far. The config is the owner's, and in no release.
await buildOffline(out)
writeConfig(out)
