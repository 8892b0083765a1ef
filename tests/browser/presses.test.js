// A press does what the player meant: double taps, pinches, keys and the focus.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { skipAhead } from '../../testkit/clock.js'
import { holdEventsAfter, pauseBetweenPresses } from '../../testkit/event-clock.js'
import { makeHoldable } from '../../testkit/hold.js'
import { DESKTOP } from '../../testkit/player.js'
import { at, useSite } from '../../testkit/site.js'
import { cell, doubleTap, drag, tapAgainAndAgain } from '../../testkit/touch.js'

const newPlayer = useSite()
const SHORT_PHONE = { width: 390, height: 720, hasTouch: true, isMobile: true }

async function at720(t, query) {
  const player = await newPlayer(t, { viewport: SHORT_PHONE })
  await player.visit(query)
  return player
}

/** The cell that will lie under a button of the result. */
function cellUnder(player, [x, y]) {
  return player.page.$$eval('#board [data-row]', (cells, x, y) => {
    const under = cells.find((cell) => {
      const box = cell.getBoundingClientRect()
      return box.left <= x && x < box.right && box.top <= y && y < box.bottom
    })
    return { row: Number(under.dataset.row), col: Number(under.dataset.col) }
  }, x, y)
}

test('tapping on, or pressing Enter, as the time runs out leaves the result up', async (t) => {
  const player = await at720(t, '?level=normal&time=1')
  await player.until('lost')
  const playAgain = await player.middleOf('[data-action=restart]')
  await player.visit('?level=normal&time=100')
  await tapAgainAndAgain(player, playAgain, 8, 200, () => skipAhead(player, 25))
  assert.equal(await player.status(), 'lost')

  await player.visit('?level=normal&time=100&seed=1')
  for (let presses = 0; presses < 8; presses++) {
    await holdEventsAfter(player.page, 200)
    await player.page.keyboard.press('Enter')
    await skipAhead(player, 25)
    if (presses > 3) await player.page.waitForSelector('[data-action=restart]:focus')
  }
  assert.equal(await player.status(), 'lost')
  await pauseBetweenPresses(player.page)
  await player.page.keyboard.press('Enter')
  assert.equal(await player.status(), 'playing')
})

test("a double tap on a game's last tile leaves its result up", async (t) => {
  const board = Array(8).fill('AAAAAAAA').join('/')
  const player = await at720(t, '?board=AA')
  await player.play()
  const [middle, y] = await player.middleOf('[data-action=restart]')
  const playAgain = [middle + 20, y]
  await player.visit(`?board=${board}`)
  const { row, col } = await cellUnder(player, playAgain)
  const rows = Array.from({ length: 8 }, (_, index) => (index + 1 === row ? `${'.'.repeat(col - 2)}AA`.padEnd(8, '.') : '........'))
  await player.visit(`?board=${rows.join('/')}`)
  await player.tap(at(row, col - 1))
  await tapAgainAndAgain(player, playAgain, 2, 150)
  assert.equal(await player.status(), 'won')
})

test('the second tap on a card neither picks a tile nor answers the question that it brings up', async (t) => {
  const player = await at720(t, '')
  await doubleTap(player, '[data-value=normal]')
  assert.deepEqual([await player.status(), await player.marked('selected')], ['playing', []])
  await player.play(1)
  await player.act('pause')
  await player.act('menu')
  await doubleTap(player, '[data-value=normal]', 250)
  assert.deepEqual([await player.count('[data-action=discard]'), await player.figure('pairs')], [1, 31])
})

test('a double tap on Settings opens it and changes nothing, and one on a tool spends one', async (t) => {
  const player = await at720(t, '?lang=zh&level=normal')
  await doubleTap(player, '[data-tool=refresh]')
  assert.equal(await player.toolsLeft('refresh'), 2)
  await player.act('pause')
  await doubleTap(player, '#sheet [data-value=settings]')
  assert.deepEqual([await player.text('#sheet h2'), await player.attribute('html', 'lang')], ['设置', 'zh-Hans'])
  await player.act('back')
  await player.act('resume')
  await player.page.$eval('[data-tool=refresh]', (tool) => [tool.click(), tool.click()])
  assert.equal(await player.toolsLeft('refresh'), 0, "a script's clicks all act")
})

test('a double tap moves no slider that it brings up', async (t) => {
  const player = await at720(t, '')
  await player.actInMore('open', 'custom')
  const [, y] = await player.middleOf('[name=kinds]')
  await player.act('back')
  await player.page.$eval('[data-value=custom]', (card, y) => Object.assign(card.style, { position: 'fixed', left: '200px', top: `${y - 30}px` }), y)
  await pauseBetweenPresses(player.page)
  await tapAgainAndAgain(player, [250, y], 2, 150)
  assert.equal(await player.text('[data-slot=kinds]'), '12')
  await tapAgainAndAgain(player, [250, y], 1, 0)
  assert.notEqual(await player.text('[data-slot=kinds]'), '12')
})

test('a hinted pair goes whatever was selected, and a second press points at it again', async (t) => {
  const player = await at720(t, '?level=normal&seed=3')
  await player.tap(at(4, 4))
  await player.use('hint')
  const reminders = await player.page.$eval('[data-tool=hint]', (tool) => {
    document.getElementById('effects').replaceChildren()
    tool.click()
    return document.querySelectorAll('.veil').length
  })
  assert.deepEqual([reminders, await player.toolsLeft('hint'), await player.text('#toasts')], [1, 2, ''])
  await player.tap(...(await player.marked('hint')))
  assert.equal(await player.figure('pairs'), 31)
})

test('keys work on a Russian layout, Ctrl+Z and Cmd+Z undo, and Space after a click spends nothing', async (t) => {
  const player = await newPlayer(t, { viewport: DESKTOP })
  await player.visit('?level=normal')
  const session = await player.page.createCDPSession()
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'р', code: 'KeyH' })
  assert.equal(await player.count('[data-hint]'), 2)
  for (const modifier of ['Control', 'Meta']) {
    await player.play(1)
    await player.page.keyboard.down(modifier)
    await player.page.keyboard.press('z')
    await player.page.keyboard.up(modifier)
    assert.equal(await player.figure('pairs'), 32, modifier)
  }
  await player.use('bomb')
  await player.page.keyboard.press('Space')
  assert.equal(await player.toolsLeft('bomb'), 1)
})

for (const [fingers, second] of Object.entries({ 'two kinds': 3, 'a pair': 2 })) {
  test(`a pinch that starts on ${fingers} zooms, one finger then pans, and neither picks a tile`, async (t) => {
    const player = await at720(t, '?board=CCDDEE/AABBFF/GGHHII')
    const viewport = () => player.page.evaluate(() => [visualViewport.scale, visualViewport.offsetLeft, visualViewport.offsetTop])
    const seen = async () => [await player.figure('pairs'), await player.marked('selected'), await player.text('#toasts')]
    const [, middleRow] = await player.middleOf(cell(2, 1))
    await drag(player, [await player.middleOf(cell(2, 1)), await player.middleOf(cell(2, second))], [[-10, 0], [160 - second * 30, 0]])
    const [scale, left, top] = await viewport()
    assert.ok(scale > 1.1, `scale ${scale}`)
    assert.deepEqual(await seen(), [9, [], ''])

    // Touches are given in the zoomed viewport's own pixels.
    const [x, y] = [195 / scale, middleRow - top]
    await drag(player, [[1.5 * x, y]], [[-x, 0]])
    assert.ok((await viewport())[1] > left)
    assert.deepEqual(await seen(), [9, [], ''])
    await tapAgainAndAgain(player, [x, y], 1, 0)
    assert.equal((await player.marked('selected')).length, 1, 'a tap still picks')
  })
}

test('a finger that slips still picks its tile, and two that lift together match', async (t) => {
  const player = await at720(t, '?board=AABBCC')
  await drag(player, [await player.middleOf(cell(1, 1))], [[10, 40]])
  assert.deepEqual(await player.marked('selected'), [at(1, 1)])
  await player.tap(at(1, 2))
  await drag(player, [await player.middleOf(cell(1, 3)), await player.middleOf(cell(1, 4))], [[0, 1], [1, 0]])
  assert.equal(await player.figure('pairs'), 1)
})

for (const [width, height] of [[390, 844], [568, 320]]) {
  test(`no button of a sheet moves when a toast goes, at ${width}x${height}`, async (t) => {
    const player = await newPlayer(t, { viewport: { ...SHORT_PHONE, width, height } })
    const whileHeld = await makeHoldable(player.page)
    await player.visit('?board=AABB/CCDD')
    await whileHeld(async () => {
      await player.tap(at(1, 1), at(1, 3))
      await player.act('pause')
      await player.act('open', 'settings')
      const underToast = await player.middleOf('[data-action=back]')
      await player.page.$eval('#toasts p', (toast) => toast.remove())
      assert.deepEqual(await player.middleOf('[data-action=back]'), underToast)
    })
  })
}
