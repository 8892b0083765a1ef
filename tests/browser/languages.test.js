// The game in each language, and right to left.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { LANGUAGES, readCatalog } from '../../scripts/catalog-files.js'
import { DESKTOP } from '../../testkit/player.js'
import { at, useSite } from '../../testkit/site.js'

const newPlayer = useSite()
const pageLanguage = ({ page }) => page.evaluate(() => [document.documentElement.lang, document.dir])
const preferring = (player, languages) => player.page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }), languages)

for (const lang of LANGUAGES) {
  test(`a game is won in ${lang}, and the workshop speaks it too`, async (t) => {
    const [player, words] = [await newPlayer(t), readCatalog(lang)]
    await player.visit(`?lang=${lang}`)
    assert.deepEqual([await pageLanguage(player), await player.page.title()], [[words['lang.tag'], words['lang.dir']], words.title])
    await player.act('play', 'easy')
    await player.until('playing')
    const names = Object.keys(words).filter((key) => key.startsWith('picture.')).map((key) => words[key])
    const label = await player.attribute('#board [data-kind]', 'aria-label')
    assert.ok(names.some((name) => label.includes(name)), label)
    await player.play()
    assert.deepEqual([await player.status(), await player.text('#sheet h2')], ['won', words['result.won']])
    assert.doesNotMatch(await player.text('body'), /[{}]|undefined|NaN/)

    await player.page.goto(`${player.site}workshop.html?lang=${lang}`)
    await player.page.waitForSelector('main:not([hidden])')
    assert.deepEqual([await pageLanguage(player), await player.text('h1')], [[words['lang.tag'], words['lang.dir']], words.workshop])
  })
}

test("the language is the link's, then the saved choice, then the first of the browser's list that the game has", async (t) => {
  const player = await newPlayer(t)
  const langAt = async (query) => {
    await player.visit(query)
    return player.attribute('html', 'lang')
  }
  await preferring(player, ['tlh', 'zh-HK', 'en'])
  assert.deepEqual([await langAt(''), await langAt('?lang=tlh'), await langAt('?lang=pt_BR')], ['zh-Hant', 'zh-Hant', 'pt-BR'])
  await player.act('open', 'settings')
  await player.act('lang', 'ko')
  assert.deepEqual([await langAt(''), await langAt('?lang=zh')], ['ko', 'zh-Hans'])
})

test('the chooser names each language in itself, and a change in mid-game loses nothing', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en&level=c77')
  await player.play(3)
  await player.act('pause')
  const game = async () => [await player.grid(), await player.figure('score'), await player.figure('time'), await player.count('[data-mark]')]
  const before = await game()
  await player.act('open', 'settings')
  for (const lang of ['ar', 'ja']) {
    await player.act('lang', lang)
    await player.page.waitForSelector(`html[lang=${lang}]`)
    const chips = await player.page.$$eval('[data-action=lang]', (all) => all.map(({ lang, textContent }) => `${lang} ${textContent}`))
    assert.deepEqual(chips.sort(), LANGUAGES.map((id) => `${id} ${readCatalog(id)['lang.name']}`).sort())
    const isInSight = (chip) => chip.contains(document.elementFromPoint(chip.getBoundingClientRect().x + 20, chip.getBoundingClientRect().y + 20))
    assert.ok(await player.page.$eval('[data-action=lang][aria-pressed=true]', isInSight), 'the sheet keeps its place')
    assert.deepEqual([await game(), await player.text('#toasts')], [before, ''])
  }
  await player.act('back')
  await player.act('resume')
  assert.equal(await player.play(1), 1)
})

test('in Arabic the page is mirrored, and the board, its slides and the arrow keys are not', async (t) => {
  const seen = {}
  for (const lang of ['en', 'ar']) {
    const player = await newPlayer(t, { viewport: DESKTOP })
    await player.visit(`?lang=${lang}&board=ABBC/ACDD&shift=left`)
    const x = async (selector) => (await player.middleOf(selector))[0]
    const isMirrored = (await x('[data-tool=refresh]')) > (await x('[data-tool=hint]')) && (await x('.hud')) > (await x('#board'))
    assert.equal(isMirrored, lang === 'ar')
    await player.tap(at(1, 2), at(1, 3))
    await player.page.focus('#board [data-row="1"][data-col="1"]')
    const tiles = await player.page.$$eval('#board [data-kind]', (all) => all.map((tile) => [tile.dataset.kind, tile.getBoundingClientRect().x - all[0].getBoundingClientRect().x]))
    await player.page.keyboard.press('Home')
    const from = await x('.cell:focus')
    await player.page.keyboard.press('ArrowRight')
    seen[lang] = [tiles, (await x('.cell:focus')) > from]
  }
  assert.deepEqual(seen.ar, [seen.en[0], true])
})

test("a region's own digits and calendar give way to the game's, and a week begins on the language's day", async (t) => {
  const player = await newPlayer(t)
  await preferring(player, ['ar-SA'])
  for (const [query, firstDay] of [['', 6], ['?lang=ja', 0], ['?lang=ru', 1]]) {
    await player.visit(query)
    await player.act('open', 'calendar')
    const first = new Date(await player.attribute('[data-action=day]', 'data-value'))
    assert.match(await player.text('[data-slot=month]'), new RegExp(first.getUTCFullYear()))
    assert.doesNotMatch(await player.attribute('[data-action=day]', 'aria-label'), /[٠-٩]/)
    const column = (first.getUTCDay() - firstDay + 7) % 7
    const heading = `[data-slot=weekdays] :nth-child(${column + 1})`
    assert.equal(await player.text(heading), readCatalog(await player.attribute('html', 'lang'))['calendar.weekdays'].split(' ')[(first.getUTCDay() + 6) % 7])
    assert.equal(Math.round((await player.middleOf('[data-action=day]'))[0]), Math.round((await player.middleOf(heading))[0]))
  }
})

test('a count takes its plural', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=ru&board=AABBCCDDEE')
  const forms = []
  for (const pairs of [3, 1, 0]) {
    await player.act('pause')
    forms.push((await player.text('#sheet [data-slot=about]')).match(/\d\sпар\p{L}*/u)[0].replace(/\s/, ' '))
    await player.act('resume')
    await player.play(pairs)
  }
  assert.deepEqual(forms, ['5 пар', '2 пары', '1 пара'])
})
