// A bot that plays through the page's hooks by real taps, for tests, benchmarks and screenshots.
import { setTimeout as sleep } from 'node:timers/promises'
import { pauseBetweenPresses } from './event-clock.js'
import { legalPairs } from './link-rule.js'

/** @typedef {import('./link-rule.js').Pos} Pos */

export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true }
export const DESKTOP = { width: 1280, height: 800 }

/** A little beyond what the game takes for a double tap. */
const DOUBLE_TAP_PIXELS = 26
const QUIET_MS = 300

/** Runs in the page. Not through $$eval, whose handle for each cell would keep the page busier than the game does. */
function readTable() {
  const cells = [...document.querySelectorAll('#board [data-row]')].map((element) => /** @type {HTMLElement} */ (element).dataset)
  const size = (/** @type {string} */ axis) => Math.max(0, ...cells.map((cell) => Number(cell[axis]))) + 2
  /** @type {number[][]} */
  const grid = Array.from({ length: size('row') }, () => Array(size('col')).fill(0))
  for (const { row, col, kind, wall } of cells) grid[Number(row)][Number(col)] = wall === undefined ? Number(kind ?? 0) : -1
  const held = cells.filter(({ mark }) => mark === 'ice' || mark === 'lock').map(({ row, col }) => `${row},${col}`)
  return { grid, held, status: document.body.dataset.status, pairs: Number(document.getElementById('pairs')?.dataset.value) }
}

/**
 * Every pair that can be taken: one that links, with neither tile iced or locked.
 * @param {ReturnType<typeof readTable>} table
 */
function movesOn({ grid, held }) {
  return [...legalPairs(grid)].filter((pair) => pair.every(({ row, col }) => !held.includes(`${row},${col}`)))
}

/**
 * Runs in the page.
 * @param {Pos[]} positions
 */
function clickTiles(positions) {
  for (const { row, col } of positions) /** @type {HTMLElement} */ (document.querySelector(`#board [data-row="${row}"][data-col="${col}"]`)).click()
}

export class Player {
  #lastPress = { x: -Infinity, y: -Infinity, onTile: false }

  /**
   * @param {import('puppeteer-core').Page} page
   * @param {string} site the game's address
   */
  constructor(page, site) {
    this.page = page
    this.site = site
  }

  /** @param {string} [query] with its question mark, or a whole address */
  async visit(query = '') {
    await this.page.goto(new URL(query, this.site).href)
    await this.#loaded()
  }

  async reload() {
    await this.page.reload()
    await this.#loaded()
  }

  #loaded() {
    return this.page.waitForSelector('body:not([data-status=loading])')
  }

  /**
   * Waits for the files that load after the first screen. Not `waitForNetworkIdle`, which
   * waits for ever once it has missed the end of one request.
   */
  async untilLateFilesArrive() {
    // The page links its manifest a second after it has asked for the last of them.
    await this.page.waitForSelector('link[rel=manifest]')
    const countFiles = () => this.page.evaluate(() => performance.getEntriesByType('resource').length)
    let files
    do {
      files = await countFiles()
      await sleep(QUIET_MS)
    } while (files !== (await countFiles()))
  }

  status() {
    return this.page.evaluate(() => document.body.dataset.status)
  }

  /** @param {string} status */
  until(status) {
    return this.page.waitForSelector(`body[data-status=${status}]`)
  }

  /**
   * @param {string} selector
   * @param {string} name
   */
  attribute(selector, name) {
    return this.page.evaluate((selector, name) => document.querySelector(selector)?.getAttribute(name), selector, name)
  }

  /** @param {'score' | 'pairs' | 'time' | 'lives'} name */
  async figure(name) {
    return Number(await this.attribute(`#${name}`, 'data-value'))
  }

  /** @param {string} tool */
  async toolsLeft(tool) {
    return Number(await this.attribute(`[data-tool=${tool}]`, 'data-count'))
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (element) => /** @type {HTMLElement} */ (element).innerText)
  }

  /** @param {string} selector */
  count(selector) {
    return this.page.$$eval(selector, (elements) => elements.length)
  }

  /** The board as a grid with its ring. */
  async grid() {
    return (await this.page.evaluate(readTable)).grid
  }

  async moves() {
    return movesOn(await this.page.evaluate(readTable))
  }

  /** @param {string} mark such as `selected`, `hint` or `mark=ice` */
  marked(mark) {
    return this.page.evaluate((selector) => {
      const cells = [...document.querySelectorAll(selector)]
      return cells.map((cell) => ({ row: Number(cell.getAttribute('data-row')), col: Number(cell.getAttribute('data-col')) }))
    }, `#board [data-${mark}]`)
  }

  /**
   * Taps the middle of an element with a finger or the mouse, so whatever lies over it gets the tap.
   * @param {string} selector
   */
  async press(selector) {
    const [x, y] = await this.middleOf(selector)
    const [last, onTile] = [this.#lastPress, selector.startsWith('#board')]
    // As a player who means a second press in one place, it looks first.
    if (Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= DOUBLE_TAP_PIXELS && !(onTile && last.onTile)) {
      await pauseBetweenPresses(this.page)
    }
    if (this.page.viewport()?.hasTouch) await this.page.touchscreen.tap(x, y)
    else await this.page.mouse.click(x, y)
    this.#lastPress = { x, y, onTile }
  }

  /** @param {string} selector */
  middleOf(selector) {
    return this.page.evaluate((selector) => {
      const element = document.querySelector(selector)
      if (!element) throw new Error(`Nothing matches ${selector}`)
      element.scrollIntoView({ block: 'nearest' })
      const { left, top, width, height } = element.getBoundingClientRect()
      if (width === 0) throw new Error(`${element.outerHTML} is not on screen`)
      return [left + width / 2, top + height / 2]
    }, selector)
  }

  /** @param {...Pos} positions */
  async tap(...positions) {
    for (const { row, col } of positions) await this.press(`#board [data-row="${row}"][data-col="${col}"]`)
  }

  /**
   * @param {string} action
   * @param {string} [value]
   */
  act(action, value) {
    return this.#click(`[data-action=${action}]${value ? `[data-value="${value}"]` : ''}`)
  }

  /**
   * For what lies behind More on the title.
   * @param {string} action
   * @param {string} value
   */
  async actInMore(action, value) {
    await this.act('open', 'more')
    await this.act(action, value)
  }

  /** @param {string} tool */
  use(tool) {
    return this.#click(`[data-tool=${tool}]`)
  }

  /**
   * A browser makes the click of a touch a little after the finger lifts.
   * @param {string} selector
   */
  async #click(selector) {
    const watch = await this.page.evaluateHandle(() => ({
      clicked: new Promise((resolve, reject) => {
        addEventListener('click', () => resolve(true), { once: true })
        setTimeout(() => reject(new Error('The press made no click')), 20_000)
      }),
    }))
    await this.press(selector)
    await watch.evaluate(({ clicked }) => clicked)
    await watch.dispose()
  }

  /**
   * Takes the first legal pair, again and again, until the game stops. It taps the first pair and the
   * last. The others it clicks as a screen reader does, since a real tap waits for a frame.
   * @param {number} [most] pairs
   * @param {{tapsAll?: boolean}} [options]
   * @returns {Promise<number>} how many it took
   */
  async play(most = Infinity, { tapsAll = false } = {}) {
    let taken = 0
    for (let table = await this.page.evaluate(readTable); taken < most && table.status === 'playing'; taken++) {
      const [[pair], before] = [movesOn(table), table.pairs]
      if (!pair) throw new Error('The game goes on without a move')
      if (tapsAll || taken === 0 || taken === most - 1 || before === 1) await this.tap(...pair)
      else await this.page.evaluate(clickTiles, pair)
      table = await this.page.evaluate(readTable)
      if (table.pairs !== before - 1) throw new Error(`A legal pair stayed: ${JSON.stringify(pair)}`)
    }
    return taken
  }

  /** Shares the result as on a browser with neither Web Share nor a clipboard, and reads the link. */
  async challengeLink() {
    await this.page.evaluate(() => {
      for (const name of ['share', 'clipboard']) Object.defineProperty(navigator, name, { value: undefined, configurable: true })
    })
    await this.act('share')
    return this.page.$eval('textarea#link-text', (field) => field.value)
  }
}
