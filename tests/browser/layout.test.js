import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DESKTOP, PHONE } from '../../scripts/player.js'
import { useSite } from '../support/site.js'

const newPlayer = useSite()
const phone = (width, height) => ({ ...PHONE, width, height })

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

for (const viewport of [phone(320, 568), PHONE, phone(844, 390), phone(568, 320), DESKTOP]) {
  for (const fontSize of [16, 24]) {
    test(`the whole game is on a ${viewport.width}x${viewport.height} screen with ${fontSize} px text`, async (t) => {
      const player = await newPlayer(t, { viewport })
      await (await player.page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: fontSize } })
      for (const level of ['easy', 'grand', 'puzzle', 'c60', 'c71', 'relax', 'arcade', 'versus']) {
        await player.visit(`?lang=en&level=${level}`)
        const unseenOnPurpose = (part) => level === 'relax' && part.startsWith('<dd')
        assert.deepEqual((await outOfReach(player)).filter((part) => !unseenOnPurpose(part)), [], level)
      }
    })
  }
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
  for (const lang of ['en', 'zh']) {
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
