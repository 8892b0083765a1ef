import assert from 'node:assert/strict'
import { test } from 'node:test'
import { firstLoad } from '../../scripts/first-load.js'
import { useSite } from '../support/site.js'

const newPlayer = useSite()

test('a first visit reaches the heaviest board within 200 kB gzipped', async (t) => {
  const files = await firstLoad(await newPlayer(t), '?level=puzzle')
  assert.ok(files.some(({ file }) => file.endsWith('.wasm')))
  assert.ok(files.reduce((sum, { bytes }) => sum + bytes, 0) <= 200_000, JSON.stringify(files))
})
