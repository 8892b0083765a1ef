// Back, Forward, reloads and frames.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { away, skipAhead } from '../../testkit/clock.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite({ wholeBrowser: true })

/** A player who came from another page, which has no icon to load. */
async function arriving(t, query) {
  const player = await newPlayer(t, { expectErrors: true })
  await player.page.goto(`${player.site}licenses.txt`)
  await player.visit(query)
  return player
}

/** Waits until the page has made its own moves through the history, and then makes the player's. */
async function go({ page }, steps) {
  await page.waitForFunction(() => history.state.depth === history.state.stack.split('/').filter(Boolean).length)
  await page.evaluate((steps) => new Promise((resolve) => {
    addEventListener('popstate', () => setTimeout(resolve), { once: true })
    history.go(steps)
  }), steps)
}

async function leavesOnBack({ page }) {
  await page.waitForFunction(() => history.state.depth === 0)
  await page.evaluate(() => history.back())
  await page.waitForFunction(() => location.pathname.endsWith('licenses.txt'), { polling: 50 })
}

const where = async (player) => [await player.status(), await player.page.evaluate(() => document.querySelector('#sheet h2')?.textContent)]

test('Back closes each sheet, then leaves the game saved, and only then the site', async (t) => {
  const player = await arriving(t, '?lang=en&level=easy')
  await player.play(2)
  await player.act('pause')
  await player.act('open', 'settings')
  await player.act('open', 'transfer')
  for (const expected of [['paused', 'Settings'], ['paused', 'Paused'], ['menu', undefined]]) {
    await go(player, -1)
    assert.deepEqual(await where(player), expected)
  }
  assert.equal(new URL(player.page.url()).search, '?lang=en')

  await go(player, 1)
  assert.deepEqual([await where(player), await player.figure('pairs')], [['paused', 'Paused'], 16])
  await go(player, -1)
  await leavesOnBack(player)
})

test('sheets and games that were left by their buttons, or by a reload, leave no entry behind', async (t) => {
  const player = await arriving(t, '?lang=en')
  await player.act('album')
  await player.act('back')
  await player.act('open', 'map')
  await player.act('play', 'c1')
  await player.act('pause')
  await player.act('open', 'help')
  await player.reload()
  assert.deepEqual(await where(player), ['paused', 'How to play'])
  await player.act('back')
  await player.act('menu')
  await leavesOnBack(player)
})

test('a game that was left for another page is paused on Back, however long that took', async (t) => {
  const player = await arriving(t, '?level=easy')
  await player.play(3)
  await player.page.evaluate(() => addEventListener('pageshow', () => {
    const real = Date.now
    Date.now = () => real() + 130_000
  }, { capture: true }))
  await player.page.goto(`${player.site}licenses.txt`)
  await player.page.evaluate(() => history.back())
  await player.until('paused')
  assert.equal(await player.figure('pairs'), 15)
  assert.ok((await player.figure('time')) > 90)
})

test('a result stays through a reload until it is left, and its link then plays afresh', async (t) => {
  const player = await arriving(t, '?level=easy')
  await player.play(1)
  await away(player, () => skipAhead(player, 121))
  await player.reload()
  assert.deepEqual([await player.status(), await player.count('[data-action=replay], [data-action=share]')], ['lost', 2])
  const board = await player.grid()
  await player.act('retry')
  assert.equal(await player.figure('pairs'), 18)
  assert.ok((await player.grid()).flat().every((kind, index) => [0, kind].includes(board.flat()[index])))

  await player.play()
  await player.visit('?level=easy')
  assert.equal(await player.status(), 'playing')
})

test("in a frame the game leaves the host's history and focus alone", async (t) => {
  const player = await newPlayer(t, { expectErrors: true })
  await player.page.goto(`${player.site}licenses.txt`)
  const entries = await player.page.evaluate(() => {
    document.body.innerHTML = '<input><iframe width="380" height="700" src="./?level=easy"></iframe>'
    document.querySelector('input').focus()
    return history.length
  })
  const frame = await (await player.page.$('iframe')).contentFrame()
  await frame.waitForSelector('body[data-status=playing]')
  for (const action of ['[data-action=pause]', '#sheet [data-value=settings]']) await frame.$eval(action, (button) => button.click())
  assert.deepEqual(await player.page.evaluate(() => [history.length, document.activeElement.tagName]), [entries, 'INPUT'])
})
