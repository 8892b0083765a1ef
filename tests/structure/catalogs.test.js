// The catalogs, the command that checks them, and the scripts' handling of languages.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { test } from 'node:test'
import { compileCatalog, wholeCatalog } from '../../scripts/build-catalogs.js'
import { catalogFaults } from '../../scripts/catalog-faults.js'
import { LANGUAGES, readCatalog } from '../../scripts/catalog-files.js'
import { faultsOfUse } from '../../scripts/message-use.js'
import { scratchFolder } from '../../testkit/scratch.js'
import { isolate } from '../../www/bidi.js'
import { languageOfTag } from '../../www/language-tags.js'

const english = readCatalog('en')
const inWords = (faults) => faults.map(({ kind, key, why }) => `${kind} ${key} ${why ?? ''}`.trim()).join('\n')
const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })

test('every catalog is complete', () => {
  const { status, stdout } = node(['scripts/check-languages.js'])
  assert.equal(status, 0, stdout)
  assert.equal(stdout.match(/complete/g).length, LANGUAGES.length)
})

test('no catalog is a copy of another', () => {
  const sentences = Object.keys(english).filter((key) => english[key].replace(/\{.*\}/, '').length > 40)
  for (const key of sentences) assert.equal(new Set(LANGUAGES.map((lang) => readCatalog(lang)[key])).size, LANGUAGES.length, key)
})

for (const [key, message, fault] of [
  ['menu', undefined, /^missing menu$/],
  ['menus', 'Меню', /^unused menus/],
  ['menu', ' ', /should be some text/],
  ['menu', 7, /should be some text/],
  ['campaign.level', 'Уровень {level', /not a valid ICU message/],
  ['campaign.level', 'Уровень {уровень}', /lacks \{level\}/],
  ['campaign.level', 'Уровень {level} {stars}', /has \{stars\}/],
  ['album.greeting', "Bonjour d'{place}", /apostrophe/],
  ['album.greeting', '{place, plural, other {#}}', /as English does$/],
  ['daily.streak', '{days, plural, one {# день} other {# дня}}', /needs these plural forms of \{days\}: many, few/],
  ['daily.streak', '{days, plural, one {#} two {#} few {#} many {#} other {#}}', /language lacks: two/],
  ['calendar.month', '{date, date,\u00a0::yMMMM}', /as English does$/],
  ['calendar.weekdays', 'Пн, Вт', /seven names/],
  ['lang.dir', 'right', /ltr or rtl/],
]) {
  test(`the check finds ${key}: ${message}`, () => {
    assert.match(inWords(catalogFaults(JSON.stringify({ ...readCatalog('ru'), [key]: message }), english)), fault)
  })
}

test('the check finds a key that is there twice, one that no code names, and one that English lacks', () => {
  assert.equal(inWords(catalogFaults(JSON.stringify(english).replace('{', '{"close":"a \\"b\\": c",'), english)), 'malformed close is there twice')
  const changed = { ...english, 'mode.quidditch': '', 'picture.menu': '' }
  delete changed['pause.title']
  assert.deepEqual(faultsOfUse(changed).map(({ kind, key }) => `${kind} ${key}`), ['missing pause.title', 'unused mode.quidditch', 'unused picture.menu'])
})

test('one file, as Notepad saves it, adds a language, and English stands in for what it lacks', () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'built'))
  for (const path of ['scripts', 'www/lang', 'package.json']) cpSync(path, join(folder, path), { recursive: true })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))
  writeFileSync(join(folder, 'www/lang/haw.json'), '\ufeff{\r\n"lang.name": "ʻŌlelo Hawaiʻi",\r\n"menu": "Papa kuhikuhi"\r\n}')
  const build = () => node(['--input-type=module', '-e', "(await import('./scripts/build-catalogs.js')).buildCatalogs('built', {fruit: [{id: 'banana'}]})"], folder)
  assert.equal(build().stderr, '')
  const [own, other] = ['haw', 'ja'].map((lang) => JSON.parse(readFileSync(join(folder, `built/${lang}.json`), 'utf8')))
  assert.deepEqual([own.messages.menu, own.messages.close, own.messages['lang.tag'], own.pictures.fruit], ['Papa kuhikuhi', 'Close', 'haw', ['banana']])
  assert.equal(other.messages['lang.haw'], 'ʻŌlelo Hawaiʻi')

  writeFileSync(join(folder, 'www/lang/haw.json'), '{"campaign.level": "Pae {"}')
  assert.match(build().stderr, /haw\.json: campaign\.level is not a valid ICU message/)
})

test('a language is set in the display font only if that has all its letters', () => {
  const fits = (lang) => compileCatalog(wholeCatalog(lang), {}).fitsDisplayFont
  assert.deepEqual(['en', 'es', 'fr', 'id', 'pt', 'vi', 'ru', 'ja'].filter(fits), ['en', 'es', 'fr', 'id', 'pt'])
})

test("the scripts read a language tag as the game's own code does", () => {
  for (const [id, tags] of Object.entries(JSON.parse(readFileSync('tests/fixtures/language-tags.json', 'utf8')))) {
    for (const tag of tags) assert.equal(languageOfTag(tag, LANGUAGES) ?? 'none', id, tag)
  }
})

test('only a value that runs against its sentence is isolated', () => {
  const isolated = (direction) => ['Ann', '王', 'ليلى', 'שרה', 'a\u202eb', '12', '1:05', 'المستوى 3'].filter((value) => isolate(value, direction) === `\u2068${value}\u2069`)
  assert.deepEqual(isolated('ltr'), ['ليلى', 'שרה', 'a\u202eb', 'المستوى 3'])
  assert.deepEqual(isolated('rtl'), ['Ann', '王', 'a\u202eb'])
})
