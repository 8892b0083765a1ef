import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()

const cell = ({ row, col }) => `#board [data-row="${row}"][data-col="${col}"]`
const showsItsBack = async (player, pos) => (await player.count(`${cell(pos)} > .marks`)) === 1

/** Notes each break effect, and every pitch that is sounded. */
function watch(player) {
  return player.page.evaluate(() => {
    window.seen = { effects: new Set(), pitches: new Set() }
    const note = (records) => records.flatMap(({ addedNodes }) => [...addedNodes]).forEach((node) => window.seen.effects.add(node.dataset.broken))
    new MutationObserver(note).observe(document.getElementById('effects'), { childList: true })
    const { setValueAtTime } = AudioParam.prototype
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.seen.pitches.add(value)
      return setValueAtTime.call(this, value, time)
    }
  })
}

for (const [level, mark, label, pitch] of [
  ['c61', 'ice', / in ice, row/, 3951],
  ['c63', 'down', /^face-down tile, row/, 330],
  ['c66', 'clock', / with a clock, row/, 1976],
  ['c71', 'lock', /, locked, row/, 196],
  ['c71', 'key', / with the key, row/, 2637],
  ['c74', 'fuse', / with a fuse, \d+ matches left, row/, 1397],
]) {
  test(`${level} teaches ${mark}, which is named, breaks with its own effect and sound, and outlasts a reload`, async (t) => {
    const player = await newPlayer(t)
    await player.visit(`?lang=en&level=${level}&seed=3`)
    const marked = await player.marked(`mark=${mark}`)
    assert.match(await player.attribute(cell(marked[0]), 'aria-label'), label)
    assert.ok(Number(await player.attribute(cell(marked[0]), 'data-kind')) > 0)
    await player.reload()
    await player.act('resume')
    assert.deepEqual(await player.marked(`mark=${mark}`), marked)

    await player.untilLateFilesArrive()
    await watch(player)
    for (let guide = await player.marked('guide'); guide.length > 0; guide = await player.marked('guide')) await player.tap(...guide)
    assert.ok((await player.count(`[data-mark=${mark}]`)) < marked.length)
    assert.ok(await player.page.evaluate((mark, pitch) => window.seen.effects.has(mark) && window.seen.pitches.has(pitch), mark, pitch))
    await player.play()
    assert.equal(await player.status(), 'won')
  })
}

test('ice and locks say why they refuse a tap, in both languages', async (t) => {
  const player = await newPlayer(t)
  for (const [query, mark, why] of [['c61&lang=en', 'ice', /Frozen: match a tile beside it/], ['c71&lang=zh', 'lock', /锁住了.*钥匙/]]) {
    await player.visit(`?seed=3&level=${query}`)
    await player.tap((await player.marked(`mark=${mark}`))[0])
    assert.match(await player.text('#toasts'), why)
    assert.deepEqual(await player.marked('selected'), [])
  }
})

test('a face-down tile shows while it is picked, and for a moment in a wrong pair, which is not scolded', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en&level=c63&seed=3')
  const [grid, [hidden, ...others]] = [await player.grid(), await player.marked('mark=down')]
  const unlike = others.find(({ row, col }) => grid[row][col] !== grid[hidden.row][hidden.col])
  assert.equal(await showsItsBack(player, hidden), true)
  await player.tap(hidden)
  assert.equal(await showsItsBack(player, hidden), false)
  assert.doesNotMatch(await player.attribute(cell(hidden), 'aria-label'), /face-down/)
  await player.tap(unlike)
  assert.deepEqual([await player.count('.peek .face:not(.marks)'), await player.count('#toasts p'), await player.count('.refused')], [2, 1, 0])
  await player.page.waitForSelector('.peek', { hidden: true })
  assert.equal(await showsItsBack(player, hidden), true)
})

test('a level with every mark and a slide is won, and a friend gets the same marks', async (t) => {
  const [player, friend] = [await newPlayer(t), await newPlayer(t)]
  const marks = (who) => who.page.$$eval('#board [data-mark]', (cells) => cells.map(({ dataset }) => [dataset.row, dataset.col, dataset.mark].join()))
  await player.visit('?level=c100&seed=3')
  const dealt = await marks(player)
  assert.equal(new Set(dealt.map((mark) => mark.split(',')[2])).size, 6)
  assert.equal(await player.play(), 48)
  await friend.visit(await player.challengeLink())
  assert.deepEqual(await marks(friend), dealt)
})

test('Custom switches a mark on', async (t) => {
  const player = await newPlayer(t)
  await player.visit()
  await player.actInMore('open', 'custom')
  await player.page.waitForSelector('[data-action=mark]')
  await player.act('mark', 'lock')
  await player.act('play-custom')
  await player.until('playing')
  assert.deepEqual([await player.count('[data-mark=lock]'), await player.count('[data-mark=key]')], [7, 1])
})
