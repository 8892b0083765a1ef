import { gzipSync } from 'node:zlib'

/**
 * What a first visit asks for until its board can be played, in gzipped bytes by file.
 * @param {import('./player.js').Player} player with an empty cache
 * @param {string} query
 */
export async function firstLoad(player, query) {
  await player.page.evaluateOnNewDocument(() => {
    const watcher = new MutationObserver(() => document.body?.dataset.status === 'playing' && performance.mark('playable'))
    watcher.observe(document, { subtree: true, attributeFilter: ['data-status'] })
  })
  await player.visit(query)
  await player.untilLateFilesArrive()
  const urls = await player.page.evaluate(() => {
    const [playable] = performance.getEntriesByName('playable')
    const needed = (/** @type {PerformanceEntry} */ entry) => entry.startTime <= playable.startTime
    return [location.href, ...performance.getEntriesByType('resource').filter(needed).map(({ name }) => name)]
  })
  const weigh = async (/** @type {string} */ url) => ({
    file: new URL(url).pathname.replace(/.*\/|-\w{8}(?=\.)/g, '') || 'index.html',
    bytes: gzipSync(await (await fetch(url)).arrayBuffer()).length,
  })
  return Promise.all(urls.map(weigh))
}
