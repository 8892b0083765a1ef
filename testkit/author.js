// Someone who makes a pack in the workshop, by real presses.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratchFolder } from './scratch.js'

/** Red over blue once it is upright; a yellow third beside green; a purple disc. */
export const PHOTOS = ['sideways-with-location.jpg', 'wide.jpg', 'round.png'].map((name) => `tests/fixtures/packs/${name}`)

export class Author {
  /** @param {import('./player.js').Player} player */
  constructor(player) {
    this.player = player
    this.page = player.page
    this.page.on('dialog', (dialog) => dialog.accept())
  }

  /** @param {string} [address] */
  async open(address = 'workshop.html?lang=en') {
    await this.page.goto(new URL(address, this.player.site).href)
    await this.ready()
  }

  ready() {
    return this.page.waitForSelector('main:not([hidden])')
  }

  /**
   * Presses it where the bar at the foot of the page cannot cover it.
   * @param {string} selector
   */
  async press(selector) {
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }))
    await this.player.press(selector)
  }

  /** @param {string} selector */
  async follow(selector) {
    await Promise.all([this.page.waitForNavigation(), this.press(selector)])
    await this.page.waitForSelector('body:not([data-status]) main:not([hidden]), body[data-status]:not([data-status=loading])')
  }

  /**
   * Replaces a field's text in one go, and leaves the field.
   * @param {string} selector
   * @param {string} text
   */
  async paste(selector, text) {
    await this.page.focus(selector)
    await this.page.evaluate(() => document.execCommand('selectAll'))
    await (text ? this.page.keyboard.sendCharacter(text) : this.page.keyboard.press('Delete'))
    await this.page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement).blur())
  }

  /**
   * @param {string} selector
   * @param {...string} paths
   */
  async choose(selector, ...paths) {
    await /** @type {import('puppeteer-core').ElementHandle<HTMLInputElement>} */ (await this.page.$(selector)).uploadFile(...paths)
  }

  /** @param {string[]} paths */
  async addPhotos(paths) {
    const count = (await this.player.count('#photos > *')) + paths.length
    await this.choose('#photo-files', ...paths)
    await this.page.waitForSelector(`#photos > :nth-child(${count})`)
    await this.page.waitForSelector('#ways:not([hidden]) #link-note:not([hidden])')
  }

  /** The pairs that the preview shows. */
  pairs() {
    return this.page.$$eval('[data-pair]', (rows) => rows.map((row) => [...row.querySelectorAll('[data-side]')].map((side) => side.textContent)))
  }

  async link() {
    const found = await this.page.waitForFunction(() => /** @type {HTMLInputElement} */ (document.getElementById('pack-link')).value)
    return found.jsonValue()
  }

  /**
   * Presses a button that saves a file, and returns the file's path.
   * @param {string} selector
   */
  async save(selector) {
    const downloadPath = scratchFolder()
    const devtools = await this.page.browser().target().createCDPSession()
    await devtools.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, browserContextId: this.page.browserContext().id })
    await this.press(selector)
    for (let waited = 0; waited < 30_000; waited += 50) {
      const [name] = readdirSync(downloadPath)
      if (name && !name.endsWith('.crdownload') && !name.startsWith('.')) return join(downloadPath, name)
      await sleep(50)
    }
    throw new Error(`${selector} saved nothing`)
  }
}

/**
 * Plays board after board until there is no next.
 * @param {import('./player.js').Player} player
 */
export async function finishPack(player) {
  for (let boards = 1; ; boards++) {
    await player.until('playing')
    await player.play()
    await player.until('won')
    await player.page.waitForSelector('#sheet:not([hidden]) [data-action]')
    if ((await player.count('#sheet [data-action=next]:not([hidden])')) === 0) return boards
    await player.act('next')
  }
}

/**
 * From the last result. Returns the link.
 * @param {import('./player.js').Player} player
 * @param {string} name
 */
export async function sendResult(player, name) {
  await player.page.evaluate(() => {
    for (const name of ['share', 'clipboard']) Object.defineProperty(navigator, name, { value: undefined, configurable: true })
  })
  await player.act('open', 'send-result')
  await player.page.type('#sheet input', name)
  await player.act('send-result')
  await player.page.waitForSelector('#result-link:not([hidden])')
  return player.page.$eval('textarea#result-link', (field) => field.value)
}
