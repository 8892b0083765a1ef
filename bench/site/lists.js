// How the workshop's time grows with a word list.
import { Author } from '../../testkit/author.js'
import { figure, judged, printTable, quantile } from '../support.js'

const [ROUNDS, MOST_RATIO] = [9, 12]

/**
 * Runs in the page: from a paste to the preview laid out, and the pack with its boards and its link made.
 * @param {string} text
 */
function paste(text) {
  const [list, link] = /** @type {HTMLInputElement[]} */ (['list', 'pack-link'].map((id) => document.getElementById(id)))
  const start = performance.now()
  list.value = text
  list.dispatchEvent(new Event('input'))
  // A press makes the pack at once, without the wait for a pause in typing.
  document.getElementById('to-share')?.click()
  document.body.getBoundingClientRect()
  if (text && !link.value) throw new Error('The list gave no link')
  return performance.now() - start
}

/** @param {() => Promise<import('../../testkit/player.js').Player>} newPlayer */
export async function longLists(newPlayer) {
  const author = new Author(await newPlayer())
  await author.open()
  const /** @type {number[][]} */ times = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, pairs] of [100, 1000].entries()) {
      await author.page.evaluate(paste, '')
      times[index].push(await author.page.evaluate(paste, Array.from({ length: pairs }, (_, pair) => `word ${round} ${pair} - 词语${pair}`).join('\n')))
    }
  }
  const [short, long] = times.map((each) => quantile(each, 0.5))
  printTable('Reading and laying out a word list, in ms', ['100 pairs', '1,000 pairs', 'Ratio', 'Limit'], [[figure(short), figure(long), figure(long / short), judged(long / short <= MOST_RATIO, MOST_RATIO)]])
}
