import { memory } from '../../testkit/package/watch-memory.js'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { Game } from 'linkcore/game'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')
const wasmBytes = () => memory().buffer.byteLength

function playAndFree(seed) {
  const game = Game.start({ rows: 4, cols: 4, kinds: 5 }, { seed, tools: { bomb: 9 } })
  game.subscribe(() => {})
  while (game.state.status === 'playing') game.use('bomb')
  for (const other of [Game.restore(game.save()), Game.challenge(game.token()), game]) other.free()
  assert.throws(() => Game.restore('game1.x'), { code: 'INVALID_SAVE' })
}

test('thousands of games do not grow wasm memory', () => {
  for (let seed = 0; seed < 200; seed++) playAndFree(seed)
  const before = wasmBytes()
  for (let seed = 200; seed < 4000; seed++) playAndFree(seed)
  assert.equal(wasmBytes(), before)
})

test('games that are never freed are collected', async () => {
  const sizes = []
  for (let round = 0; round < 8; round++) {
    for (let seed = 0; seed < 400; seed++) Game.start('grand', { seed })
    // Finalizers run in a later task than the collection that finds their objects.
    for (let tries = 0; tries < 3; tries++) await setTimeout(0, collect())
    sizes.push(wasmBytes())
  }
  assert.equal(sizes.at(-1), sizes[2])
})
