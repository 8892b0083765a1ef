import { firstLoad } from '../../scripts/first-load.js'
import { judged, printTable } from '../support.js'

const kB = (/** @type {number} */ bytes) => (bytes / 1000).toFixed(1)

/** @param {() => Promise<import('../../scripts/player.js').Player>} newPlayer */
export async function weight(newPlayer) {
  const rows = []
  // The place with the heaviest pictures, in the longer language.
  for (const level of ['grand', 'puzzle']) {
    const files = await firstLoad(await newPlayer(), `?level=${level}&seed=3&lang=zh`)
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0)
    rows.push([level, kB(total), judged(total <= 200_000, 200), files.map(({ file, bytes }) => `${file} ${kB(bytes)}`).join(', ')])
  }
  printTable('Fetched up to the first playable board, kB gzipped', ['Level', 'In all', 'At most', 'Files'], rows)
}
