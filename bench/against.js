// Usage: node bench/against.js DIST NAME [first-board]. Compares dist/ with another build's, turn and turn about.
import { cpus } from 'node:os'
import { launchChromium } from '../testkit/chromium.js'
import { PHONE, Player } from '../testkit/player.js'
import { serve } from '../testkit/static-server.js'
import { firstBoard } from './site/first-board.js'
import { planTaps, traceTaps } from './site/taps.js'
import { figure, judged, printTable, quantile } from './support.js'

const ROUNDS = 4
/** Each match's effects end before the next begins, and the combo passes every step. */
const STEADY = { matches: 16, slowdown: 1, betweenTaps: 200, betweenMatches: 900 }
/** A very fast player on a slow phone. */
const HURRIED = { matches: 18, slowdown: 4, betweenTaps: 200, betweenMatches: 200 }
/** Of the other build's time. @type {Record<string, number>} */
const MOST_RATIOS = { grand: 1, c60: 0.8 }
const PARTS = { script: 'FunctionCall', style: 'UpdateLayoutTree', layout: 'Layout', prepaint: 'PrePaint', paint: 'Paint', layers: 'Layerize', commit: 'Commit' }

const [otherDist, otherName, only] = process.argv.slice(2)
const sites = [await serve(`${otherDist}/site`), await serve('dist/site')]
const browser = await launchChromium()

/** In a fresh profile. @param {string} url */
async function newPlayer(url) {
  const page = await (await browser.createBrowserContext()).newPage()
  await page.setViewport({ ...PHONE, deviceScaleFactor: 2 })
  return new Player(page, url)
}

/** @param {string} level */
async function measure(level) {
  const query = `?level=${level}&seed=1`
  const plans = new Map()
  for (const { url } of sites) plans.set(url, await planTaps(await newPlayer(url), query, HURRIED.matches))
  const builds = sites.map(({ url }) => ({ url, traces: /** @type {import('./site/taps.js').TraceEvent[][]} */ ([]), delays: /** @type {number[]} */ ([]) }))
  for (let round = 1; round <= ROUNDS; round++) {
    for (const build of round % 2 === 1 ? builds : [...builds].reverse()) {
      const points = plans.get(build.url)
      const steady = await traceTaps(await newPlayer(build.url), query, points.slice(0, 2 * STEADY.matches), STEADY)
      build.traces.push(steady.events)
      build.delays.push(...(await traceTaps(await newPlayer(build.url), query, points, HURRIED)).delays)
    }
  }
  return builds
}

/**
 * Milliseconds of the thread's own time for each match, in the best round. A busy neighbour on the processor only ever adds time.
 * @param {import('./site/taps.js').TraceEvent[][]} traces one for each round
 * @param {string} kind
 */
function perMatch(traces, kind) {
  const microseconds = traces.map((events) => events.reduce((sum, { name, tdur = 0 }) => sum + (name === kind ? tdur : 0), 0))
  return Math.min(...microseconds) / 1000 / STEADY.matches
}

async function compareMatches() {
  const [ratios, parts] = [/** @type {string[][]} */ ([]), /** @type {string[][]} */ ([])]
  for (const level of ['grand', 'c60']) {
    const builds = await measure(level)
    /** @type {(name: string, values: number[], hasTarget: boolean) => void} */
    const compare = (name, [theirs, ours], hasTarget) => {
      const target = hasTarget ? judged(ours / theirs <= MOST_RATIOS[level], MOST_RATIOS[level]) : ''
      ratios.push([level, name, figure(theirs), figure(ours), (ours / theirs).toFixed(2), target])
    }
    compare('main thread for a match', builds.map(({ traces }) => perMatch(traces, 'RunTask')), true)
    compare('tap to paint, p50', builds.map(({ delays }) => quantile(delays, 0.5)), false)
    compare('tap to paint, p95', builds.map(({ delays }) => quantile(delays, 0.95)), level === 'grand')
    builds.forEach(({ traces }, side) => parts.push([level, [otherName, 'now'][side], ...Object.values(PARTS).map((kind) => perMatch(traces, kind).toFixed(1))]))
  }
  printTable(`Against ${otherName}, ms`, ['Level', 'Measure', otherName, 'Now', 'Ratio', 'At most'], ratios)
  printTable("Where a match's time goes, ms", ['Level', 'Build', ...Object.keys(PARTS)], parts)
}

try {
  console.log(`\n${await browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`)
  await firstBoard(newPlayer, { name: otherName, program: `${otherDist}/linkserver` })
  if (only !== 'first-board') await compareMatches()
} finally {
  await browser.close()
  await Promise.all(sites.map((site) => site.close()))
}
