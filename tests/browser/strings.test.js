import assert from 'node:assert/strict'
import { readFileSync, readdirSync } from 'node:fs'
import { test } from 'node:test'
import english from '../../www/lang/en.js'

const values = (entry) => [...new Set(JSON.stringify(entry).match(/\{\d\}/g))].sort()

for (const file of readdirSync('www/lang')) {
  test(`${file} has every string, with the same values`, async () => {
    const { default: table } = await import(`../../www/lang/${file}`)
    assert.deepEqual(Object.keys(table).sort(), Object.keys(english).sort())
    for (const [key, text] of Object.entries(table)) assert.deepEqual(values(text), values(english[key]), key)
    const categories = new Intl.PluralRules(table['lang.tag']).resolvedOptions().pluralCategories.sort()
    for (const forms of Object.values(table).filter((entry) => typeof entry !== 'string')) assert.deepEqual(Object.keys(forms).sort(), categories)
  })
}

test('every key that the page names has a string', () => {
  const groups = new Set(Object.keys(english).map((key) => key.split('.')[0]))
  const sources = readdirSync('web/src', { recursive: true }).filter((file) => file.endsWith('.rs'))
  const rust = sources.map((file) => readFileSync(`web/src/${file}`, 'utf8')).join()
  const inRust = [...rust.matchAll(/"([a-z-]+)\.[a-z-]+"/g)].filter(([, group]) => groups.has(group)).map(([quoted]) => quoted.slice(1, -1))
  const inPage = [...['index.html', 'www/panels.html'].map((file) => readFileSync(file, 'utf8')).join().matchAll(/data-(?:t|label)="(.+?)"/g)].map(([, key]) => key)
  assert.ok(inRust.length > 0 && inPage.length > 0)
  assert.deepEqual([...inRust, ...inPage].filter((key) => !(key in english)), [])
})
