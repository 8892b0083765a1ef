// A walk through every screen, for screenshots and for the tests that look at each one.
import { readFileSync } from 'node:fs'
import { legalPairs } from './link-rule.js'

/**
 * Yields a screen's name while the page shows it. The player's storage has to start empty.
 * @param {import('./player.js').Player} player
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
  await player.page.waitForSelector('#t-map')
  for (const panel of ['help', 'map', 'custom', 'records']) {
    await player.act('open', panel)
    yield panel
    if (panel === 'map') {
      await player.act('road', 'second')
      yield 'second-road'
    }
    await player.act('back')
  }
  await player.act('open', 'settings')
  yield 'settings'
  await player.act('open', 'transfer')
  await player.act('import')
  yield 'transfer'

  await visit('level=normal&seed=7')
  await player.play(5)
  await player.use('hint')
  await player.tap([...legalPairs(await player.grid())].slice(-1)[0][0])
  yield 'normal'
  await player.act('pause')
  yield 'pause'
  await player.act('restart')
  yield 'restarted'
  await player.act('undo-restart')
  await visit('level=grand&seed=7')
  yield 'replace'
  await player.act('discard')
  await player.play(1)
  yield 'grand'
  await visit('level=c25&seed=7')
  await player.play(3)
  yield 'campaign'
  await visit('level=puzzle&seed=13')
  yield 'puzzle'
  await player.play()
  yield 'stuck'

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

  await visit('level=versus&seed=7')
  await player.play(3)
  yield 'versus'
  await player.play()
  yield 'versus-result'

  await visit('level=easy&seed=7')
  await player.act('discard')
  await player.play()
  const link = await player.challengeLink()
  yield 'link'
  await player.visit(`${link}&lang=${lang}`)
  yield 'challenge'
  await player.act('resume')
  await player.play(6)
  yield 'race'
  await player.play()
  yield 'duel'

  await visit('board=ABAB/BABA&time=1')
  await player.until('lost')
  yield 'lost'
  await visit('level=easy&time=99')
  await player.play()
  await player.act('menu')
  yield 'busy-menu'
  await player.act('open', 'records')
  yield 'custom-records'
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
 * The same for a live room, on a site that has a server.
 * @param {import('./player.js').Player} player
 * @param {string} lang
 */
export async function* roomScenes(player, lang) {
  await player.visit(`?lang=${lang}&room=ZZZZZZ`)
  await player.page.waitForSelector('[data-slot=problem]:not([hidden])')
  yield 'versus-form'
  await player.act('host')
  await player.page.waitForSelector('.qr path[d]')
  yield 'new-room'
  for (const [index, strength] of ['gentle', 'steady', 'swift'].entries()) {
    await player.act('add-computer', strength)
    await player.page.waitForSelector(`.seats li:nth-child(${index + 2})`)
  }
  yield 'lobby'
  await player.act('ready')
  await player.page.waitForSelector('.countdown')
  yield 'countdown'
  await player.until('playing')
  await player.play(6)
  yield 'live-race'
  await player.act('pause')
  yield 'room-menu'
  await player.act('back')
  await player.play()
  await player.page.waitForSelector('#sheet [data-won]')
  yield 'places'
}
