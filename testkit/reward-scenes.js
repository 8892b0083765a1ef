// The album, the calendar and the records of someone who has played for a while, as a walk like those of scenes.js.

/**
 * Stores progress as version 2 has it, with dailies won in runs of days before today.
 * @param {import('./player.js').Player} player
 * @param {number[]} stars
 * @param {number[][]} [runs] each from so many days ago to so many
 */
export function storeProgress({ page }, stars, runs = []) {
  return page.evaluate((stars, runs) => {
    const today = Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440)
    const dailies = runs.map(([first, last]) => ({ first: today - first, last: today - last }))
    const bestStreak = Math.max(0, ...runs.map(([first, last]) => first - last + 1))
    localStorage.setItem('lianliankan.progress', JSON.stringify({ version: 2, data: { stars, dailies, bestStreak } }))
  }, stars, runs)
}

/**
 * @param {import('./player.js').Player} player
 * @param {string} lang
 */
export async function* rewardScenes(player, lang) {
  const visit = (query = '') => player.visit(`?lang=${lang}&${query}`)
  const win = async (/** @type {string} */ query) => {
    await visit(query)
    await player.play()
    await player.until('won')
  }

  await visit()
  await storeProgress(player, [3, 3, 3, 3, 3, 3, 3, 3, 3, 0, 3, 2, 1, 3, 2, 2, 3, 1, 2], [[16, 9], [4, 1]])
  await win('level=c10&seed=7')
  yield 'postcard-won'
  await win('level=c20&seed=7')
  yield 'chapter-won'
  await win('level=daily')
  yield 'daily-won'
  await player.act('open', 'share-daily')
  yield 'share-daily'
  await player.act('back')
  for (const seed of [1, 2, 3]) await win(`level=easy&seed=${seed}`)
  await player.act('menu')
  yield 'title-of-a-regular'
  await player.act('open', 'calendar')
  yield 'calendar'
  await player.act('back')
  await player.act('album')
  yield 'album'
  await player.page.$eval('.feats', (list) => list.scrollIntoView())
  yield 'achievements'
  await player.act('back')
  await player.act('open', 'map')
  yield 'map-of-a-regular'
  await player.act('back')
  await player.actInMore('open', 'records')
  yield 'trend'
}
