// Walks through every screen, for screenshots and for the tests that look at each one.
// A new screen joins them all with the steps that lead to it and one `yield`.
import { readFileSync } from 'node:fs'
import { legalPairs } from './link-rule.js'
import { packScenes } from './pack-scenes.js'
import { Player } from './player.js'
import { rewardScenes } from './reward-scenes.js'

/**
 * Moves the wall clock on while the page is hidden, as a phone's sleep does.
 * @param {Player} player
 * @param {number} seconds
 */
function beAway(player, seconds) {
  return player.page.evaluate((millis) => {
    const setHidden = (/** @type {boolean} */ value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
    }
    const real = Date.now
    setHidden(true)
    Date.now = () => real() + millis
    setHidden(false)
  }, seconds * 1000)
}

/**
 * Taps two tiles that differ, which brings up a toast.
 * @param {Player} player
 */
async function mismatch(player) {
  const tiles = (await player.grid()).flatMap((kinds, row) => kinds.map((kind, col) => ({ row, col, kind }))).filter(({ kind }) => kind > 0)
  await player.tap(tiles[0], ...tiles.filter(({ kind }) => kind !== tiles[0].kind).slice(-1))
}

/**
 * Yields a screen's name while the page shows it. The player's storage has to start empty.
 * @param {Player} player
 * @param {string} lang
 */
export async function* scenes(player, lang) {
  const visit = (query = '') => player.visit(`?lang=${lang}&${query}`)

  await visit()
  yield 'menu'
  await player.act('play', 'c1')
  yield 'lesson'
  await player.play()
  yield 'stars'
  await player.act('replay')
  yield 'replay'
  await visit()
  await player.act('open', 'map')
  yield 'map'
  await player.act('road', 'second')
  yield 'second-road'
  await player.act('back')
  await player.act('open', 'more')
  yield 'more'
  for (const panel of ['help', 'custom', 'records']) {
    await player.act('open', panel)
    yield panel
    await player.act('back')
  }
  await player.act('back')
  await player.act('open', 'settings')
  yield 'settings'
  await player.act('open', 'transfer')
  await player.act('import')
  yield 'transfer'

  await visit('level=normal&seed=7')
  await player.play(5)
  yield 'combo'
  await player.use('hint')
  await player.tap([...legalPairs(await player.grid())].slice(-1)[0][0])
  yield 'normal'
  await player.act('pause')
  yield 'pause'
  await player.act('restart')
  yield 'restarted'
  await mismatch(player)
  yield 'toast'
  await player.act('undo-restart')
  await visit('level=grand&seed=7')
  yield 'replace'
  await player.act('discard')
  await player.play(1)
  yield 'grand'
  await beAway(player, 12)
  yield 'pause-offer'
  await visit('level=c25&seed=7')
  await player.play(3)
  yield 'campaign'
  await visit('level=puzzle&seed=13')
  yield 'puzzle'
  await player.play()
  yield 'stuck'
  await player.act('pause')
  yield 'puzzle-pause'

  await visit('level=c61&seed=7')
  await player.act('discard')
  yield 'ice'
  await visit('level=c100&seed=7')
  yield 'marks'
  await player.play(1)
  await visit('level=relax&seed=7')
  await player.play(2)
  yield 'relax'
  await visit('level=arcade&seed=7')
  await player.play()
  await player.until('paused')
  yield 'stage'
  await player.act('resume')
  yield 'arcade'
  await beAway(player, 3600)
  await player.until('lost')
  yield 'run-lost'

  await visit('level=versus&seed=7')
  await player.play(3)
  yield 'versus'
  await player.play()
  yield 'versus-result'

  await visit('level=easy&seed=7')
  await player.act('discard')
  await player.play()
  yield 'won'
  const link = await player.challengeLink()
  yield 'link'
  await player.visit(`${link}&lang=${lang}`)
  yield 'challenge'
  await player.act('resume')
  await player.play(6)
  yield 'race'
  await player.play()
  yield 'duel'
  await player.act('restart')
  await player.act('resume')
  await player.play(1)
  await beAway(player, 3600)
  await player.until('lost')
  yield 'duel-lost'

  await visit('board=ABAB/BABA&time=1')
  await player.until('lost')
  yield 'lost'
  await visit('level=easy&time=99')
  await player.play()
  await player.act('menu')
  yield 'busy-menu'
  await player.act('ask-dismiss')
  yield 'dismiss'
  await player.act('back')
  await player.actInMore('open', 'records')
  yield 'custom-records'
  await player.act('back')
  await player.act('back')
  await player.act('open', 'settings')
  await player.act('open', 'transfer')
  await player.page.$eval('textarea', (field, text) => (field.value = text), readFileSync('tests/fixtures/storage/export-v1.json', 'utf8').replace('"dark"', '"auto"'))
  await player.act('import')
  yield 'import-clash'

  await visit('level=nonsense')
  yield 'bad-link'
}

/**
 * The screens that take long to reach, or that show only when storage or the network fails.
 * @param {Player} player
 * @param {string} lang
 */
export async function* rareScenes(player, lang) {
  const { page } = player
  const network = await page.createCDPSession()
  await network.send('Network.enable')
  await page.setBypassServiceWorker(true)
  await network.send('Network.setBlockedURLs', { urls: ['*tiles-toys*'] })
  await page.goto(new URL(`?lang=${lang}&board=aa`, player.site).href)
  await page.waitForSelector('#sheet [data-slot=about]')
  yield 'waiting'
  await network.detach()

  await player.visit(`?lang=${lang}&level=puzzle-small&seed=7`)
  await player.play()
  await player.until('won')
  yield 'puzzle-won'

  await player.visit(`?lang=${lang}`)
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await player.act('play', 'hard')
  await player.until('playing')
  await player.play(1)
  yield 'cannot-save'
  await player.act('pause')
  yield 'toast-over-sheet'
  const otherTab = new Player(await page.browserContext().newPage(), player.site)
  await otherTab.visit('?level=normal')
  await otherTab.play(1)
  await otherTab.page.close()
  await page.bringToFront()
  await page.waitForSelector('#sheet [data-slot=theirs]')
  yield 'clash'
}

/**
 * The same for a live room, on a site that has a server.
 * @param {Player} player
 * @param {string} lang
 */
export async function* roomScenes(player, lang) {
  await player.visit(`?lang=${lang}&room=ZZZZZZ`)
  await player.page.waitForSelector('[data-slot=problem]:not([hidden])')
  yield 'versus-form'
  await player.act('host')
  await player.page.waitForSelector('.qr path[d]')
  yield 'new-room'
  for (const [index, strength] of ['gentle', 'steady', 'swift', 'gentle', 'gentle'].entries()) {
    await player.act('add-computer', strength)
    await player.page.waitForSelector(`.seats li:nth-child(${index + 2})`)
  }
  yield 'lobby'
  await player.act('ready')
  await player.page.waitForSelector('.countdown')
  yield 'countdown'
  await player.until('playing')
  await player.play(6)
  yield 'five-rivals'
  await player.act('pause')
  yield 'room-menu'
  await player.act('back')
  await player.play()
  await player.page.waitForSelector('#sheet .places li')
  yield 'places'

  await player.act('leave')
  await player.until('menu')
  // A socket that never opens.
  await player.page.evaluate(() => void Object.assign(window, { WebSocket: class { static OPEN = 1; send() {} close() {} } }))
  await player.act('versus')
  await player.act('host')
  await player.page.waitForSelector('#sheet [data-action=leave]')
  yield 'knocking'
}

/**
 * A room with two more people in it, who keep the player waiting.
 * @param {Player} player
 * @param {string} lang
 */
export async function* waitingScenes(player, lang) {
  const { page } = player
  await player.visit(`?lang=${lang}`)
  await player.act('versus')
  await page.waitForSelector('[data-action=host]')
  await player.act('host')
  await page.waitForSelector('.qr path[d]')
  const join = async () => {
    const friend = new Player(await (await page.browser().createBrowserContext()).newPage(), player.site)
    await friend.visit(page.url())
    await friend.page.waitForSelector('.lobby')
    return friend
  }
  const [friend, idler] = [await join(), await join()]
  await friend.act('ready')
  await player.act('ready')
  await page.waitForSelector('[data-action=start]:not([hidden])')
  yield 'start-offer'
  await player.act('start')
  await player.until('playing')
  await Promise.all([friend, idler].map((other) => other.page.browserContext().close()))
  await player.play()
  await page.waitForFunction(() => /2\d/.test(document.querySelector('[data-slot=timer]')?.textContent ?? ''))
  yield 'silent-rival'
  await player.act('lobby')
  yield 'race-from-lobby'
}

/** Each needs a profile of its own. */
export const WALKS = [scenes, rareScenes, roomScenes, waitingScenes, packScenes, rewardScenes]
