import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { LANGUAGES } from '../../scripts/catalog-files.js'
import { makeHoldable } from '../../testkit/hold.js'
import { PHONE, Player } from '../../testkit/player.js'
import { pseudoSite } from '../../testkit/pseudo-language.js'
import { startRoomServer } from '../../testkit/room-server.js'
import { WALKS } from '../../testkit/scenes.js'
import { layoutFaults, settle } from '../../testkit/layout-faults.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()
const phone = (width, height) => ({ ...PHONE, width, height })

/** The smallest phone both ways up, a common one with and without its browser's bars and on its side, and a laptop. */
const SIZES = [[320, 568], [568, 320], [390, 664], [390, 844], [844, 390], [1280, 720]]
const TEXT_PERCENTS = [100, 150]

/** Resizes the page as it stands, and returns each fault with the sizes at which it shows. */
async function faultsAtEverySize(page, devtools) {
  const found = new Map()
  const setText = (percent) => devtools.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } })
  for (const percent of TEXT_PERCENTS) {
    await setText(percent)
    for (const [width, height] of SIZES) {
      await page.setViewport(phone(width, height))
      for (const fault of await layoutFaults(page)) found.set(fault, [...(found.get(fault) ?? []), `${width}x${height} ${percent}%`])
    }
  }
  await setText(100)
  await page.setViewport(PHONE)
  await settle(page)
  return [...found].map(([fault, sizes]) => `${fault} (${sizes.join(', ')})`)
}

const pseudo = await pseudoSite()
after(pseudo.remove)

// A translator names their own: LAYOUT_LANGUAGES=de,fr.
for (const name of (process.env.LAYOUT_LANGUAGES ?? 'en,zh,ar,pseudo').split(',')) {
  const [lang, site] = name === 'pseudo' ? ['en', pseudo.folder] : [name, 'dist/site']
  for (const walk of WALKS) {
    test(`nothing is covered, cut off, too small or below the fold: ${walk.name} in ${name}`, async (t) => {
      const server = await startRoomServer({ args: ['--site', site] })
      t.after(server.close)
      // Some scenes are of files that fail to load.
      const { page } = await newPlayer(t, { expectErrors: true })
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
      const [devtools, whileHeld] = [await page.createCDPSession(), await makeHoldable(page)]
      const found = []
      for await (const scene of walk(new Player(page, server.url), lang)) {
        await whileHeld(async () => found.push(...(await faultsAtEverySize(page, devtools)).map((fault) => `${scene}: ${fault}`)))
      }
      assert.equal(found.length, 0, found.join('\n'))
    })
  }
}

const pitch = (player) => player.page.$eval('#board [data-kind]', (tile) => tile.getBoundingClientRect().width)

/** The tiles, figures and buttons that are covered or not wholly inside these margins. */
function outOfReach(player, { top = 0, bottom = 0 } = {}) {
  const find = (parts, top, bottom) =>
    parts.flatMap((part) => {
      const box = part.getBoundingClientRect()
      const inside = box.left >= 0 && box.top >= top && box.right <= innerWidth && box.bottom <= innerHeight - bottom
      const onTop = part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
      return inside && onTop ? [] : [part.outerHTML]
    })
  return player.page.$$eval('#board [data-kind], #game :is(dd, button):not([hidden], [hidden] *)', find, top, bottom)
}

test('tiles are large enough for a finger at 390x844', async (t) => {
  const player = await newPlayer(t)
  for (const [level, least] of Object.entries({ normal: 44, hard: 35, grand: 35, c60: 44, c100: 44, 'puzzle-small': 44, 'puzzle-medium': 44, arcade: 44, relax: 80 })) {
    await player.visit(`?level=${level}`)
    assert.ok((await pitch(player)) >= least, `${level}: ${await pitch(player)} px`)
  }
})

test('the whole title is in sight at 390x844', async (t) => {
  const player = await newPlayer(t)
  for (const lang of LANGUAGES) {
    await player.visit(`?lang=${lang}`)
    assert.equal(await player.page.$eval('#menu', (menu) => menu.scrollHeight - menu.clientHeight), 0, lang)
  }
})

test('the game keeps out of the safe areas', async (t) => {
  const insets = { top: 59, bottom: 34 }
  const player = await newPlayer(t)
  await (await player.page.createCDPSession()).send('Emulation.setSafeAreaInsetsOverride', { insets })
  await player.visit('?level=grand')
  assert.deepEqual(await outOfReach(player, insets), [])
})

test('turning the phone in mid-game turns the board and keeps the game', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?level=grand')
  await player.play(2)
  const grid = await player.grid()
  const row = grid.findIndex((line) => line.some(Boolean))
  const tile = { row, col: grid[row].findIndex(Boolean) }
  await player.tap(tile)
  assert.equal(await player.count('#board [role=row]'), 15)

  await player.page.setViewport(phone(844, 390))
  await player.page.waitForFunction(() => document.querySelectorAll('#board [role=row]').length === 10)
  assert.deepEqual([await player.grid(), await player.marked('selected'), await outOfReach(player)], [grid, [tile], []])
  await player.tap(tile)
  assert.equal(await player.play(2), 2)
})
