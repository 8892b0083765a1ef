import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()

/** The files that a first visit has asked for by the time that its board can be played. */
async function filesBeforeTheBoard(t, query) {
  const player = await newPlayer(t)
  await player.page.evaluateOnNewDocument(() => {
    const isPlaying = () => document.body?.dataset.status === 'playing'
    new MutationObserver(() => isPlaying() && (window.files ??= performance.getEntriesByType('resource'))).observe(document, { subtree: true, attributeFilter: ['data-status'] })
  })
  await player.visit(query)
  const urls = await player.page.evaluate(() => window.files.map(({ name }) => name))
  // These are asked for early, and are not waited for.
  return [...new Set(urls.map((url) => url.replace(/.*\/|-\w{8}(?=\.)/g, '')))].filter((file) => !/icon|-day|from-disk/.test(file)).sort()
}

test('a first visit waits for one language and one atlas, and for no sound or sparks', async (t) => {
  assert.deepEqual(await filesBeforeTheBoard(t, '?level=grand&lang=ja&seed=3'), ['boot.js', 'config.json', 'ja.json', 'style.css', 'tiles-sea.svg', 'web_bg.wasm'])
})

test('a board without a seed has the atlas that was fetched beside the wasm', async (t) => {
  for (let visit = 0; visit < 4; visit++) {
    assert.equal((await filesBeforeTheBoard(t, '?level=normal')).filter((file) => file.startsWith('tiles-')).length, 1)
  }
})
