// Keyboards, screen readers and the player's own settings.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { pauseBetweenPresses } from '../../testkit/event-clock.js'
import { legalPairs } from '../../testkit/link-rule.js'
import { DESKTOP, PHONE } from '../../testkit/player.js'
import { scenes } from '../../testkit/scenes.js'
import { violations } from '../../testkit/axe.js'
import { skipAhead } from '../../testkit/clock.js'
import { at, useSite } from '../../testkit/site.js'

const newPlayer = useSite()

const focused = (player) => player.page.evaluate(() => ({ ...document.activeElement.dataset }))
const spoken = (player) => player.page.$eval('#announcer', ({ textContent }) => textContent)

async function keys(player, ...names) {
  for (const name of names) await player.page.keyboard.press(name)
}

async function walkTo(player, { row, col }) {
  const from = await focused(player)
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth)
  await keys(player, ...steps(row - from.row, 'ArrowUp', 'ArrowDown'), ...steps(col - from.col, 'ArrowLeft', 'ArrowRight'))
}

test('a sliding game is won from the title by keyboard alone', async (t) => {
  const player = await newPlayer(t, { viewport: DESKTOP })
  await player.visit('?lang=en')
  const tabTo = async (name, value) => {
    for (let tabs = 0; (await focused(player))[name] !== value; tabs++) {
      assert.ok(tabs < 20, `Tab never reaches ${value}`)
      await keys(player, 'Tab')
    }
  }
  await tabTo('value', 'more')
  await keys(player, 'Enter')
  await tabTo('value', 'custom')
  await keys(player, 'Enter', 'Home', 'ArrowRight', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown')
  await tabTo('action', 'play-custom')
  await keys(player, 'Enter')
  assert.equal(await player.count('#coach [data-shift=down]'), 1)
  // An Enter straight after the one that began the game would be a double press.
  await pauseBetweenPresses(player.page)
  while ((await player.status()) === 'playing') {
    const [[a, b]] = legalPairs(await player.grid())
    await walkTo(player, a)
    await keys(player, 'Enter')
    await walkTo(player, b)
    await keys(player, 'Space')
    assert.match(await spoken(player), /Matched|shuffled/)
  }
  assert.equal(await player.status(), 'won')
  await player.page.waitForSelector('[data-action=restart]:focus')
})

test('each tool and pause has a key, and the focus returns to its tile', async (t) => {
  const player = await newPlayer(t, { viewport: DESKTOP })
  await player.visit('?lang=en&level=easy&seed=1')
  await walkTo(player, at(2, 3))
  await keys(player, 'Enter', 'Escape')
  assert.deepEqual([await player.marked('selected'), await player.status()], [[], 'playing'])
  for (const [key, tool, words] of [['h', 'hint', /^Hint: [\w ]+, row \d, column \d/], ['b', 'bomb', /^Matched/], ['u', 'undo', /undone/], ['r', 'refresh', /shuffled/]]) {
    const before = await player.toolsLeft(tool)
    await keys(player, key)
    assert.equal(await player.toolsLeft(tool), before - 1)
    assert.match(await spoken(player), words)
  }
  await keys(player, 'p')
  for (let tabs = 0; tabs < 8; tabs++) {
    await keys(player, 'Tab')
    assert.equal(await player.count('#sheet :focus'), 1)
  }
  await keys(player, 'Escape')
  const { row, col } = await focused(player)
  assert.deepEqual([await player.status(), row, col], ['playing', '2', '3'])
  await keys(player, 'Tab')
  assert.equal((await focused(player)).tool, 'refresh')
})

test('closing a panel gives the focus back to the button that opened it', async (t) => {
  const player = await newPlayer(t, { viewport: DESKTOP })
  await player.visit()
  for (const button of ['[data-action=versus]', '[data-action=album]', '[data-value=calendar]', '[data-value=more]']) {
    await player.page.focus(`#menu ${button}`)
    await pauseBetweenPresses(player.page)
    await keys(player, 'Enter', 'Escape')
    assert.equal(await player.count(`${button}:focus`), 1, button)
  }
})

test("tiles are named in the player's language, and the last seconds are announced", async (t) => {
  const player = await newPlayer(t)
  for (const [lang, name] of [['en', /^red dragon, row \d+, column \d+$/], ['zh', /^红中，第 \d+ 行，第 \d+ 列$/]]) {
    await player.visit(`?lang=${lang}&level=puzzle&seed=1&tiles=mahjong`)
    if ((await player.status()) === 'paused') await player.act('resume')
    await player.until('playing')
    const label = await player.page.$eval('#board .mahjong.p0', (face) => face.parentElement.getAttribute('aria-label'))
    assert.match(label, name)
    assert.ok(await player.page.$(`[role=grid] ::-p-aria([name="${label}"][role="gridcell"])`), label)
  }
  await player.visit('?lang=en&board=CC&time=60')
  await skipAhead(player, 47)
  await player.page.waitForFunction(() => /seconds left/.test(document.querySelector('#announcer').textContent))
})

test('with reduced motion nothing is animated, and the track still shows', async (t) => {
  const player = await newPlayer(t)
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
  await player.visit('?board=BB/AA&shift=down')
  const seen = await player.page.$$eval('[data-kind="1"]', (tiles) => {
    tiles.forEach((tile) => tile.click())
    return [document.getAnimations().length, getComputedStyle(document.querySelector('#track > *')).opacity]
  })
  assert.deepEqual(seen, [0, '1'])
})

for (const [lang, scheme, viewport] of [['en', 'light', PHONE], ['zh', 'dark', DESKTOP]]) {
  test(`axe finds nothing on any screen: ${lang}, ${scheme}, ${viewport.width} px`, async (t) => {
    const player = await newPlayer(t, { viewport })
    await player.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }])
    const found = []
    for await (const scene of scenes(player, lang)) {
      found.push(...(await violations(player)).map((violation) => `${scene}: ${violation}`))
    }
    assert.equal(await player.attribute('html', 'data-theme'), scheme)
    assert.deepEqual(found, [])
  })
}

test('a wasm that cannot load or that panics leaves a message and a reload button that works', async (t) => {
  const player = await newPlayer(t, { expectErrors: true })
  const recovers = async () => {
    await player.page.waitForSelector('#failure', { visible: true })
    assert.deepEqual(await violations(player), [])
    await Promise.all([player.page.waitForNavigation(), player.press('#failure button')])
    await player.page.waitForSelector('#board [data-kind]')
  }
  const session = await player.page.createCDPSession()
  await session.send('Network.enable')
  await session.send('Network.setBlockedURLs', { urls: ['*.wasm'] })
  await player.page.goto(`${player.site}?level=easy`)
  await player.page.waitForSelector('#failure', { visible: true })
  await session.send('Network.setBlockedURLs', { urls: [] })
  await recovers()

  await player.play(1)
  await player.page.$eval('#picked', (ring) => ring.remove())
  await player.tap((await player.moves())[0][0])
  await recovers()
  assert.equal(await player.figure('pairs'), 17)
})
