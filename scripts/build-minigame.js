// Usage: node scripts/build-minigame.js FOLDER, once the wasm is in minigame/generated.
import { build } from 'esbuild'
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { minigameArt } from './art/minigame.js'
import { ATLASES } from './build-art.js'
import { compileCatalog, wholeCatalog } from './build-catalogs.js'
import { LANGUAGES } from './catalog-files.js'
import { FOR_WECHAT, loweredForWeChat } from './wechat-bundle.js'

const [out] = process.argv.slice(2)

/** @type {(name: string, type: string, value: unknown) => void} */
function generate(name, type, value) {
  writeFileSync(`minigame/generated/${name}.js`, `export default ${JSON.stringify(value)}\n`)
  writeFileSync(`minigame/generated/${name}.d.ts`, `declare const value: ${type}\nexport default value\n`)
}

rmSync(out, { recursive: true, force: true })
mkdirSync(`${out}/images`, { recursive: true })

const { images, index } = minigameArt()
for (const { name, png } of images) writeFileSync(`${out}/images/${name}.png`, png)
generate('art', "{cell: number, perRow: number, atlases: string[], icons: string[], places: Record<string, Record<'sky' | 'ground' | 'table' | 'rim', string>>}", index)
const catalogs = Object.fromEntries(LANGUAGES.map((lang) => [lang, compileCatalog(wholeCatalog(lang), ATLASES, ['workshop.', 'mistake.'])]))
generate('catalogs', 'Record<string, {messages: Record<string, string | any[]>, pictures: Record<string, string[]>}>', catalogs)

await build({
  ...FOR_WECHAT,
  entryPoints: { 'game': 'minigame/src/main.js', 'open-data/index': 'minigame/open-data/index.js' },
  outdir: out,
  inject: [...FOR_WECHAT.inject, 'minigame/src/intl.js'],
  // The catalogs come compiled.
  alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
  bundle: true,
  minify: true,
  charset: 'utf8',
  banner: {},
  // wasm-bindgen lists services.js once for each function that it imports directly.
  logOverride: { 'duplicate-object-key': 'silent' },
})

writeFileSync(`${out}/game.wasm`, loweredForWeChat('minigame/generated/linkminigame_bg.wasm'))
for (const file of ['game.json', 'project.config.json']) copyFileSync(`minigame/${file}`, `${out}/${file}`)
const licences = ['www/licenses.txt', 'LICENSE', 'node_modules/intl-messageformat/LICENSE.md', 'node_modules/make-plural/LICENSE', 'node_modules/@borewit/text-codec/LICENSE.txt']
writeFileSync(`${out}/licenses.txt`, licences.map((file) => readFileSync(file)).join('\n'))
