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

test('a first visit waits for one language, one sheet of pictures, and no panel, scenery or sound', async (t) => {
  const files = await weigh(t, '?level=grand&lang=zh&seed=3')
  t.diagnostic(`${total(files)} bytes gzipped`)
  const names = files.map(({ file }) => file).filter((file) => !file.includes('icon'))
  assert.deepEqual(names.sort(), ['boot.js', 'config.json', 'index.html', 'names-sea.json', 'style.css', 'tiles-sea.svg', 'web_bg.wasm', 'zh-first.json'])
})

test('a board of over 18 kinds waits for one more sheet of pictures, and for nothing else', async (t) => {
  const [classic, puzzle] = [await weigh(t, '?level=grand&seed=0'), await weigh(t, '?level=puzzle&seed=0')]
  const extra = puzzle.map(({ file }) => file).filter((file) => !file.includes('icon') && !classic.some((other) => other.file === file))
  assert.deepEqual(extra.sort(), ['names-toys.json', 'tiles-toys.svg'])
})
