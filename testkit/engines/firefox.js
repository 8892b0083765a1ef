import { existsSync } from 'node:fs'
import puppeteer from 'puppeteer-core'
import { findOnPath } from '../chromium.js'

const USUAL_PLACES = ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe']
const executablePath = [process.env.FIREFOX ?? findOnPath('firefox-esr', 'firefox') ?? USUAL_PLACES].flat().find(existsSync)

/** On a busy machine the two halves of a tap come far apart, and Firefox would take them for a long press. */
const extraPrefsFirefox = { 'apz.max_tap_time': 30_000, 'ui.click_hold_context_menus.delay': 30_000 }

export const firefox = {
  name: 'Firefox',
  missing: executablePath ? null : 'firefox-esr, or a path in $FIREFOX',

  async openPage(t) {
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 120_000 })
    t.after(() => browser.close())
    const page = await browser.newPage()
    await page.setViewport({ width: 390, height: 844, hasTouch: true })
    return page
  },
}
