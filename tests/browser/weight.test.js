import assert from 'node:assert/strict'
import { test } from 'node:test'
import { firstLoad } from '../../scripts/first-load.js'
import { useSite } from '../support/site.js'

const newPlayer = useSite()

async function weigh(t, query) {
  const files = await firstLoad(await newPlayer(t), query)
  assert.ok(files.some(({ file }) => file.endsWith('.wasm')))
  return files
}

const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0)

test('a first visit reaches a classic board within 200 kB gzipped, in any place', async (t) => {
  // The seed picks the place, and Chinese is the longer table.
  for (let seed = 0; seed < 6; seed++) {
    const files = await weigh(t, `?level=grand&lang=zh&seed=${seed}`)
    assert.ok(total(files) <= 200_000, `${total(files)}: ${JSON.stringify(files)}`)
  }
})

test('a board of over 18 kinds waits for one more sheet of pictures, and for nothing else', async (t) => {
  const [classic, puzzle] = [await weigh(t, '?level=grand&seed=0'), await weigh(t, '?level=puzzle&seed=0')]
  const extra = puzzle.map(({ file }) => file).filter((file) => !file.includes('icon') && !classic.some((other) => other.file === file))
  assert.deepEqual(extra.sort(), ['names-toys.json', 'tiles-toys.svg'])
})
