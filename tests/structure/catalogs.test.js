import { parse } from '@formatjs/icu-messageformat-parser'
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { ATLASES } from '../../scripts/build-art.js'
import { LANGUAGES, compileCatalog, readCatalog } from '../../scripts/build-catalogs.js'
import { filesIn } from '../../testkit/files.js'

const english = readCatalog('en')
const valuesIn = (parts) => parts.flatMap(({ type, value, options = {} }) => [...(type > 0 && value ? [value] : []), ...Object.values(options).flatMap((it) => valuesIn(it.value))])
const valuesOf = (message) => [...new Set(valuesIn(parse(message, { ignoreTag: true })))].sort()

for (const lang of LANGUAGES) {
  test(`${lang}.json has every message, with the values that English has`, () => {
    const catalog = readCatalog(lang)
    assert.deepEqual(Object.keys(english).filter((key) => !(key in catalog)), [], 'these are missing')
    assert.deepEqual(Object.keys(catalog).filter((key) => !(key in english)), [], 'English lacks these')
    for (const [key, message] of Object.entries(catalog)) assert.deepEqual(valuesOf(message), valuesOf(english[key]), key)
  })
}

test('a message that a catalog lacks is shown in English', () => {
  const { messages, pictures } = compileCatalog({ menu: 'Menú' }, { fruit: [{ id: 'banana' }] })
  assert.deepEqual([messages.menu, messages.close, pictures.fruit], ['Menú', 'Close', ['banana']])
})

test('every key that the presenter, the markup, the scripts or the art names has a message', () => {
  const groups = new Set(Object.keys(english).map((key) => key.split('.')[0]))
  const read = (files) => files.map((file) => readFileSync(file, 'utf8')).join()
  const inSite = (ending) => filesIn('www').filter((file) => file.endsWith(ending) && !file.startsWith('generated')).map((file) => `www/${file}`)
  const rust = read(filesIn('crates/linkpresenter/src').map((file) => `crates/linkpresenter/src/${file}`))
  const inRust = [...rust.matchAll(/"([a-z-]+)\.[a-z-]+"/g)].filter(([, group]) => groups.has(group)).map(([quoted]) => quoted.slice(1, -1))
  const inMarkup = [...read(['index.html', ...inSite('.html')]).matchAll(/data-(?:t|label|placeholder)="(.+?)"/g)].map(([, key]) => key)
  const inScripts = [...read(inSite('.js')).matchAll(/\b(?:say|format|formatMessage)\('(.+?)'/g)].map(([, key]) => key)
  const inArt = Object.values(ATLASES).flat().map(({ id }) => `picture.${id}`)
  assert.ok(inRust.length > 0 && inMarkup.length > 0 && inScripts.length > 0)
  assert.deepEqual([...inRust, ...inMarkup, ...inScripts, ...inArt].filter((key) => !(key in english)), [])
})
