import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DESKTOP } from '../../testkit/player.js'
import { skipAhead } from '../../testkit/clock.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()

const position = async (player) => [await player.grid(), await player.figure('score'), await player.figure('lives'), await player.text('#game h1')]

async function reloadsExactly(player) {
  const before = await position(player)
  await player.reload()
  await player.act('resume')
  assert.deepEqual(await position(player), before)
}

test('Relax goes from board to board without a number, and on from its card the next day', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en')
  await player.actInMore('play', 'relax')
  await player.until('playing')
  assert.deepEqual([await player.toolsLeft('hint'), await player.toolsLeft('undo')], [Infinity, Infinity])
  await skipAhead(player, 10)
  await player.page.waitForSelector('[data-stirring]')
  assert.equal(await player.count('[data-stirring]'), 2)

  const pairs = []
  for (const board of [1, 2, 3]) {
    await player.until('playing')
    const taken = await player.play(4)
    assert.deepEqual((await player.text('#game')).match(/\d+/g), [String(board)])
    if (board === 2) await reloadsExactly(player)
    pairs.push(taken + (await player.play()))
  }
  assert.deepEqual(pairs, [12, 12, 15])
  await player.page.goBack()
  await player.until('menu')
  await skipAhead(player, 86_400)
  await player.actInMore('play', 'relax')
  await player.until('playing')
  assert.equal(await player.text('#game h1'), 'Relax · board 4')
})

test('a whole Arcade run, with reloads in a stage, between two and on its result', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?lang=en&level=arcade&seed=1')
  const shifts = new Set()
  for (let stage = 1; stage <= 9; stage++) {
    assert.equal(await player.text('#game h1'), `Arcade ${stage}/9`)
    shifts.add(await player.attribute('#coach [data-shift]', 'data-shift'))
    await player.play(20)
    if (stage === 3) await reloadsExactly(player)
    await player.play()
    if (stage === 9) break
    if (stage === 5) await player.reload()
    await player.until('paused')
    await player.act('resume')
    await player.until('playing')
  }
  const score = await player.figure('score')
  await player.reload()
  assert.deepEqual([shifts.size, await player.text('#sheet h2'), await player.text('[data-slot=total]')], [9, 'Arcade complete!', String(score)])
  await player.act('menu')
  await player.actInMore('open', 'records')
  await player.page.waitForSelector('tbody tr')
  assert.match(await player.text('tbody tr'), new RegExp(`^1\\s+${score}\\s+9\\s`))
})

test('the title picks the sizes of Arcade and Puzzle by the screen, and a puzzle offers the others', async (t) => {
  const [phone, desktop] = [await newPlayer(t), await newPlayer(t, { viewport: DESKTOP })]
  for (const [player, mode, pairs] of [[phone, 'arcade', 48], [desktop, 'arcade', 72], [desktop, 'puzzle', 72], [phone, 'puzzle', 24]]) {
    await player.visit()
    await player.act('open', 'more')
    await player.press(`#sheet [data-mode=${mode}]`)
    await player.until('playing')
    assert.equal(await player.figure('pairs'), pairs)
    if (player === desktop || mode === 'arcade') await player.page.goBack()
  }
  await phone.act('size', 'puzzle-medium')
  await phone.page.waitForSelector('#pairs[data-value="48"]')
  assert.equal(await phone.attribute('[data-action=size][aria-pressed=true]', 'data-value'), 'puzzle-medium')
})
