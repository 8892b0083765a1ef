// Measures dist/site in Chromium at phone size. docs/performance.md explains each table.
import { cpus } from 'node:os'
import { launchChromium } from '../testkit/chromium.js'
import { PHONE, Player } from '../testkit/player.js'
import { serve } from '../testkit/static-server.js'
import { firstBoard } from './site/first-board.js'
import { heavyInputs } from './site/heavy.js'
import { idleWork } from './site/idle.js'
import { leaks } from './site/leaks.js'
import { longLists } from './site/lists.js'
import { smoothness } from './site/smoothness.js'

const site = await serve('dist/site')
const browser = await launchChromium()

/** In a fresh profile. */
async function newPlayer(url = site.url) {
  const page = await (await browser.createBrowserContext()).newPage()
  await page.setViewport({ ...PHONE, deviceScaleFactor: 2 })
  return new Player(page, url)
}

try {
  console.log(`\n${await browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`)
  const only = process.argv[2]
  for (const measure of [firstBoard, smoothness, leaks, idleWork, heavyInputs, longLists]) {
    if (only && only !== measure.name) continue
    await measure(newPlayer)
    for (const profile of browser.browserContexts().slice(1)) await profile.close()
  }
} finally {
  await browser.close()
  await site.close()
}
