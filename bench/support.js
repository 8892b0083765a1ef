// What the benchmarks share.
import { createHash } from 'node:crypto'

/**
 * Repeatable draws from `0` to `bound - 1`.
 * @param {number} seed
 */
export function randomBelow(seed) {
  // Mixed first: this generator's draws from neighbouring states are alike.
  let state = createHash('sha256').update(String(seed)).digest().readUInt32LE()
  return (/** @type {number} */ bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
}

/**
 * The nearest-rank quantile.
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1]
}

/**
 * Three significant digits.
 * @param {number} value
 */
export function figure(value) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 })
}

/**
 * The milliseconds of processor time that `work` takes, and its result. Unlike the clock, that
 * leaves out what else the machine is doing.
 * @template T
 * @param {() => T} work
 * @returns {[number, T]}
 */
export function timed(work) {
  const start = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(start)
  return [(user + system) / 1000, result]
}

/**
 * The median and the 99th percentile, as figures.
 * @param {number[]} values
 */
export function spread(values) {
  return [0.5, 0.99].map((share) => figure(quantile(values, share)))
}

/**
 * What `work` gives for each of the seeds from 0 to `count - 1`.
 * @template T
 * @param {number} count
 * @param {(seed: number) => T} work
 */
export function forSeeds(count, work) {
  return Array.from({ length: count }, (_, seed) => work(seed))
}

/**
 * Prints Markdown, ready for the docs.
 * @param {string} title
 * @param {string[]} heads
 * @param {(string | number)[][]} rows
 */
export function printTable(title, heads, rows) {
  const lines = [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  console.log(`\n${title}\n\n${lines.join('\n')}`)
}

/**
 * A target as a table shows it. One that is missed fails the run, once every table is printed.
 * @param {boolean} isMet
 * @param {string | number} target
 */
export function judged(isMet, target) {
  if (!isMet) process.exitCode = 1
  return isMet ? String(target) : `${target}, missed`
}
