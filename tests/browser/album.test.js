// The album, the calendar, sharing a daily, the display font and shaped tables, in a real page.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { Author } from '../../testkit/author.js'
import { policyIn } from '../../testkit/policy.js'
import { storeProgress } from '../../testkit/reward-scenes.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite({ headers: { 'Content-Security-Policy': policyIn('docs/deploying.md') } })

/** How many colours the picture has along a line through its middle, which a missing scenery would leave at one. */
async function coloursIn(path) {
  const image = await loadImage(readFileSync(path))
  const context = createCanvas(image.width, 1).getContext('2d')
  context.drawImage(image, 0, -image.height / 2)
  return new Set(new Uint32Array(context.getImageData(0, 0, image.width, 1).data.buffer)).size
}

test('each star uncovers one piece, and a finished postcard is saved as a picture', async (t) => {
  const player = await newPlayer(t)
  await player.visit()
  await storeProgress(player, [...Array(10).fill(3), 3, 2, 2])
  await player.visit('?lang=en')
  await player.act('album')
  const uncovered = await player.page.$$eval('.pieces', (cards) => cards.map((card) => [...card.children].filter((piece) => getComputedStyle(piece).opacity === '0').length))
  assert.deepEqual([uncovered.slice(0, 3), await player.count('[data-action=save-postcard]:not([hidden])')], [[30, 7, 0], 1])
  const path = await new Author(player).save('[data-action=save-postcard]')
  assert.match(path, /Greetings from Orchard\.png$/)
  assert.ok((await coloursIn(path)) > 10)
})

test('every panel over the title survives a reload, and Back closes them one by one', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en')
  const heading = () => player.page.$eval('#sheet', (sheet) => sheet.querySelector('h2')?.textContent)
  const back = async (expected) => {
    await player.page.evaluate(() => history.back())
    await player.page.waitForFunction((expected) => (document.querySelector('#sheet h2')?.textContent ?? '') === expected, {}, expected)
  }
  for (const [press, name] of [[['album'], 'Album'], [['open', 'calendar'], 'Daily'], [['open', 'map'], 'Campaign']]) {
    await player.act(...press)
    await player.reload()
    assert.equal(await heading(), name)
    await back('')
  }
  await player.actInMore('open', 'records')
  await player.reload()
  assert.equal(await heading(), 'Records')
  await back('More')
  await back('')
})

test('a reload keeps the calendar’s month, and Back still closes it in one step', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en')
  await player.act('open', 'calendar')
  const thisMonth = await player.text('[data-slot=month]')
  await player.press('[data-slot=earlier]')
  const lastMonth = await player.text('[data-slot=month]')
  assert.notEqual(lastMonth, thisMonth)
  await player.reload()
  assert.equal(await player.text('[data-slot=month]'), lastMonth)
  await player.page.evaluate(() => history.back())
  await player.page.waitForSelector('#sheet .calendar', { hidden: true })
})

test('the calendar’s arrows stay where they are through a year of months', async (t) => {
  const player = await newPlayer(t)
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
  await player.visit('?lang=en')
  await player.act('open', 'calendar')
  const heights = new Set()
  for (let month = 0; month < 12; month++) {
    await player.press('[data-slot=earlier]')
    heights.add(await player.page.$eval('#sheet .calendar', (sheet) => sheet.offsetHeight))
  }
  assert.equal(heights.size, 1)
})

test('the focus stays in the calendar when Next month runs out, and an arrow takes it to today', async (t) => {
  const player = await newPlayer(t)
  const hasFocus = (selector) => player.page.$eval(selector, (button) => button === document.activeElement)
  await player.visit('?lang=en')
  await player.act('open', 'calendar')
  await player.act('month')
  await player.page.focus('[data-slot=later]')
  await player.page.keyboard.press('Enter')
  assert.ok(await hasFocus('[data-slot=earlier]'))
  await player.page.keyboard.press('ArrowDown')
  assert.ok(await hasFocus('[data-today]'))
})

for (const [lang, onward, back] of [['en', 'ArrowRight', 'ArrowLeft'], ['ar', 'ArrowLeft', 'ArrowRight']]) {
  test(`the arrows move over the calendar as it is drawn in ${lang}, and stop at its edge`, async (t) => {
    const player = await newPlayer(t)
    await player.visit(`?lang=${lang}`)
    await player.act('open', 'calendar')
    await player.press('[data-slot=earlier]')
    await (await player.page.waitForSelector('.days:not(:has([data-today])) > *')).focus()
    const reached = []
    for (const key of [back, onward, 'ArrowDown', 'ArrowDown', back, 'ArrowUp', 'ArrowUp', 'ArrowUp']) {
      await player.page.keyboard.press(key)
      reached.push(await player.page.evaluate(() => Number(document.activeElement.dataset.value.slice(-2))))
    }
    assert.deepEqual(reached, [1, 2, 9, 16, 15, 8, 1, 1])
  })
}

test('a missed day is played from the calendar by keyboard, and shared as text and as a picture', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en')
  await player.act('open', 'calendar')
  await player.press('[data-slot=earlier]')
  const day = await (await player.page.waitForSelector('.days:not(:has([data-today])) > *')).evaluate((button) => (button.focus(), button.dataset.value))
  await player.page.keyboard.press('Enter')
  await player.until('playing')
  await player.play()
  await player.act('open', 'share-daily')
  await player.page.evaluate(() => (navigator.share = async (data) => void (window.shared = data)))
  await player.act('share-text')
  const { text } = await player.page.evaluate(() => window.shared)
  assert.match(text, new RegExp(`^Lianliankan · Daily .+\\n([▇▅▂] ){7}[▇▅▂]\\n\\d:\\d\\d · \\d+ points · combo ×\\d+\\nNo help\\nhttp://[^?]+\\?level=daily&day=${day}$`))
  assert.ok((await coloursIn(await new Author(player).save('[data-action=share-picture]'))) > 10)
  await player.act('back')
  await player.act('open', 'calendar')
  assert.deepEqual([await player.attribute('[data-day=late]', 'data-value'), await player.text('[data-slot=streak]:is(dd)')], [day, '0'])
})

test('today’s win is shared from the calendar in a later visit, as its result shared it', async (t) => {
  const player = await newPlayer(t)
  const sharedText = async () => {
    await player.act('open', 'share-daily')
    return player.page.$eval('#daily-text', (field) => field.value)
  }
  await player.visit('?lang=en&level=daily')
  await player.play()
  const fromResult = await sharedText()
  await player.act('back')
  await player.act('menu')
  await player.visit('?lang=en')
  await player.act('open', 'calendar')
  assert.equal(await sharedText(), fromResult)
  assert.ok((await coloursIn(await new Author(player).save('[data-action=share-picture]'))) > 10)
})

test('the display font changes nothing that is on screen, and is used from the next screen on', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en')
  await player.untilLateFilesArrive()
  const fonts = () => player.page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`))
  assert.deepEqual(await fonts(), [])
  await player.act('play', 'easy')
  assert.deepEqual(await fonts(), ['Display loaded', 'Figures loaded'])
})

test('the rule leaves the title after the first win', async (t) => {
  const player = await newPlayer(t)
  const showsRule = async () => (await player.attribute('#menu [data-slot=how-to]', 'hidden')) === null
  await player.visit()
  assert.ok(await showsRule())
  await player.act('play', 'c1')
  await player.play()
  await player.act('menu')
  assert.ok(!(await showsRule()))
})

test('a shaped table lies under every tile as they slide, and not under its gaps', async (t) => {
  const player = await newPlayer(t)
  const cellsOffTheTable = () => player.page.$$eval('#board .cell', (cells) => {
    const outline = document.getElementById('outline')
    const isOff = (cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect()
      return !outline.isPointInFill(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(outline.getScreenCTM().inverse()))
    }
    return cells.filter(isOff).map((cell) => cell.dataset.kind ?? 'gap')
  })
  await player.visit('?level=c19&seed=7')
  for (let rounds = 0; rounds < 4; rounds++) {
    assert.deepEqual([...new Set(await cellsOffTheTable())], ['gap'])
    await player.play(5)
  }
})
