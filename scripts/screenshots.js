// Pictures of dist/site. `cargo xtask screenshots --help` gives the arguments.
import { mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchChromium } from '../testkit/chromium.js'
import { Player } from '../testkit/player.js'
import { startRoomServer } from '../testkit/room-server.js'
import { WALKS, scenes } from '../testkit/scenes.js'

const README_SCENES = ['menu', 'normal', 'campaign', 'stars']
/** Long enough for tracks to fade and sheets to appear. */
const SETTLE_MS = 900

const site = await startRoomServer({ args: ['--site', 'dist/site'] })
const browser = await launchChromium()

/**
 * @param {string} size
 * @param {string} lang
 * @param {string[]} looks
 * @param {(scene: string) => `${string}.${'png' | 'webp'}` | undefined} fileFor
 * @param {typeof WALKS} [walks]
 */
async function shoot(size, lang, looks, fileFor, walks = WALKS) {
  const [width, height] = size.split('x').map(Number)
  const isPhone = Math.min(width, height) < 600
  for (const walk of walks) {
    const profile = await browser.createBrowserContext()
    const page = await profile.newPage()
    await page.setViewport({ width, height, hasTouch: isPhone, isMobile: isPhone, deviceScaleFactor: isPhone ? 1.5 : 1 })
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: looks.includes('dark') ? 'dark' : 'light' }])
    if (looks.includes('large')) await (await page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: 24 } })
    for await (const scene of walk(new Player(page, site.url), lang)) {
      const path = fileFor(scene)
      if (!path) continue
      await sleep(SETTLE_MS)
      await page.waitForFunction(() => !document.querySelector('#celebration *, .veil'))
      await page.screenshot({ path })
    }
    await profile.close()
  }
}

try {
  const [size, lang = 'en', ...looks] = process.argv.slice(2)
  if (size && !/^\d+x\d+$/.test(size)) throw new Error(`${size} is not a size such as 390x844`)
  const folder = size ? `target/screenshots/${[size, lang, ...looks].join('-')}` : 'docs/screenshots'
  mkdirSync(folder, { recursive: true })
  if (size) {
    let number = 10
    await shoot(size, lang, looks, (scene) => `${folder}/${number++}-${scene}.png`)
  } else {
    for (const lang of ['en', 'zh']) {
      await shoot('390x844', lang, [], (scene) => (README_SCENES.includes(scene) ? `${folder}/${scene}-${lang}.webp` : undefined), [scenes])
    }
  }
  console.log(`Wrote ${folder}`)
} finally {
  await browser.close()
  await site.close()
}
