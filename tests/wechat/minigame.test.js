// dist/minigame, played by touch on a mock phone.
import assert from 'node:assert/strict'
import { cpSync, rmSync, statSync } from 'node:fs'
import { test } from 'node:test'
import { Game } from 'linkcore/game'
import { verify } from 'linkcore/verify'
import { readCatalog } from '../../scripts/catalog-files.js'
import { filesIn } from '../../testkit/files.js'
import { playOn } from '../../testkit/package/game.js'
import { assertOpensOnSite } from '../../testkit/package/tokens.js'
import { scratchFolder } from '../../testkit/scratch.js'
import { useSite } from '../../testkit/site.js'
import { CanvasPlayer } from '../../testkit/wechat/canvas-player.js'
import { NOTCHED, Phone, SMALL, TABLET } from '../../testkit/wechat/minigame.js'

const newPlayer = useSite()

async function launch(t, { query, stars, ...options } = {}) {
  const phone = new Phone(options)
  if (stars) phone.storage.set('lianliankan.progress', JSON.stringify({ version: 2, data: { stars, onSecondRoad: stars.length > 59, dailies: [], bestStreak: 0 } }))
  t.after(() => assert.deepEqual(phone.errors, []))
  return [new CanvasPlayer(await phone.launch(query)), phone]
}

const shows = (player, pattern) => assert.match(player.words().join(' '), pattern)

function friendsToken(level) {
  const game = Game.start(level, { now: () => 0 })
  playOn(game)
  return { challenge: game.token(), score: String(game.state.score) }
}

test('it is under 4 MB', () => {
  assert.ok(filesIn('dist/minigame').reduce((sum, file) => sum + statSync(`dist/minigame/${file}`).size, 0) < 4_000_000)
})

for (const [level, pairs] of [['Easy', 18], ['Normal', 32], ['Hard', 50], ['Grand', 75], ['Daily', 40]]) {
  test(`${level} is won by touch, and its card holds a token of that win`, async (t) => {
    const [player, phone] = await launch(t)
    await player.press(level)
    assert.equal(player.after('Pairs left'), String(pairs))
    await player.play()
    shows(player, /Cleared!/)
    await player.press('Challenge a friend')
    assert.deepEqual(JSON.stringify(phone.emit('ShareAppMessage')), JSON.stringify(phone.shares[0]))
    const token = new URLSearchParams(phone.shares[0].query).get('challenge')
    assert.deepEqual([verify(token).won, String(verify(token).score)], [true, player.after('Score')])
    if (level === 'Easy') await assertOpensOnSite(await newPlayer(t), token)
    if (level === 'Daily') assert.equal(JSON.parse(phone.cloud.daily).wxgame.score, verify(token).score)
  })
}

test('the campaign gives stars, unlocks its next level, and has marks', async (t) => {
  const [player, phone] = await launch(t, { stars: Array(60).fill(1) })
  await player.press('Campaign')
  await player.press('62')
  shows(player, /Special tiles/)
  await player.press('61')
  shows(player, /Ice cannot be picked/)
  await player.play()
  await player.press('Next level')
  shows(player, /Level 62/)
  assert.equal(JSON.parse(phone.cloud.stars).wxgame.score, 63)
})

test('a finger scrolls the map, and starts no level by it', async (t) => {
  const [player, phone] = await launch(t, { stars: Array(40).fill(3) })
  await player.press('Campaign')
  await phone.touch([195, 300], [195, 500], [195, 2000])
  await player.press('3')
  shows(player, /Level 3\b/)
})

test('each tool works once for a double tap, and a track lasts 500 ms', async (t) => {
  const [player, phone] = await launch(t)
  await player.press('Normal')
  const { x, y } = phone.screen.drawn.find(({ text }) => text === 'Bomb')
  await phone.touch([x, y])
  await phone.touch([x, y])
  await phone.wait(450)
  shows(player, /\+10/)
  await phone.wait(40)
  assert.deepEqual([player.words().includes('+10'), player.after('Pairs left')], [false, '31'])
  for (const tool of ['Undo', 'Shuffle', 'Hint']) await player.press(tool)
  assert.deepEqual(['Pairs left', 'Shuffle', 'Bomb', 'Hint', 'Undo'].map((name) => player.after(name)), ['32', '2', '1', '2', '2'])
})

test('a finger that stays on a button does nothing once its screen has gone', async (t) => {
  const [player, phone] = await launch(t)
  await player.press('Easy')
  await player.play(1)
  await player.press('pause')
  const { x, y } = phone.screen.drawn.find(({ text }) => text === 'Restart')
  const held = { changedTouches: [{ identifier: 1, clientX: x, clientY: y }] }
  phone.emit('TouchStart', held)
  await player.press('Resume')
  phone.emit('TouchEnd', held)
  await phone.wait(100)
  assert.equal(player.after('Pairs left'), '17')
})

test('it pauses when hidden, and a cold start has every move', async (t) => {
  const [player, phone] = await launch(t)
  await player.press('Normal')
  await player.play(3)
  const [{ grid }, time] = [player.table(), player.after('Time')]
  phone.hide()
  await phone.wait(600_000)
  await phone.show()
  assert.deepEqual([player.words().includes('Paused'), player.after('Time')], [true, time])
  await phone.launch()
  await player.press('Resume')
  assert.deepEqual(player.table().grid, grid)
  await player.match()
  await phone.launch()
  shows(player, /28 pairs left/)
})

test('a card opens its challenge from a cold start and from a warm one', async (t) => {
  const [first, second] = [friendsToken('easy'), friendsToken('c12')]
  const [player, phone] = await launch(t, { query: { challenge: first.challenge } })
  assert.equal(player.after('To beat'), first.score)
  await player.press('Start')
  await player.play()
  shows(player, /Your friend wins/)
  phone.hide()
  await phone.show()
  shows(player, /Your friend wins/)
  await player.press('Menu')
  phone.hide()
  await phone.show()
  await player.press('Normal')
  await player.play(1)
  phone.hide()
  await phone.show({ challenge: second.challenge })
  assert.equal(player.after('To beat'), second.score)
  await phone.show({ challenge: second.challenge.slice(0, -3) })
  shows(player, /cut short.*Continue Normal: 31 pairs left/)
})

test('sound is within range, and its setting is kept', async (t) => {
  const [player, phone] = await launch(t)
  await player.press('Easy')
  await player.play(1)
  assert.equal(phone.sounds.length, 2)
  for (const samples of phone.sounds) assert.ok(Math.max(...samples) > 0.1 && Math.max(...samples) < 0.5 && Math.abs(samples.at(-2)) < 0.01)
  await player.press('sound-on')
  await phone.launch()
  await player.press('Resume')
  await player.play(1)
  assert.equal(phone.sounds.length, 2)
})

test("friends are ranked by stars and by today's daily, whatever their phones wrote", async (t) => {
  const [player, phone] = await launch(t)
  const today = Date.UTC(2026, 11, 1) / 86_400_000
  const friend = (nickname, stars, daily) => ({ nickname, avatarUrl: 'images/card.png', KVDataList: [{ key: 'stars', value: stars }, { key: 'daily', value: daily }] })
  const value = (score, day) => JSON.stringify({ wxgame: { score }, day })
  phone.friends = [friend('Ann', value(9), value(500, today)), friend('Bo', value(30), value(900, today - 1)), friend('Cy', '{', 'null')]
  const listed = () => phone.shared.drawn.map(({ text }) => text).join(' ')
  await player.press('Friends')
  assert.equal(listed(), '1 Bo ★ 30 2 Ann ★ 9')
  await player.press('Daily')
  assert.equal(listed(), '1 Ann 500')
  phone.friends = undefined
  await player.press('Campaign')
  assert.match(listed(), /did not load/)
})

test('with storage full it says so, and plays on', async (t) => {
  const [player, phone] = await launch(t)
  phone.isStorageFull = true
  await player.press('Easy')
  shows(player, /storage is full/)
  await phone.wait(10_000)
  await player.play()
  shows(player, /Cleared!/)
})

test('a file that does not load gives a message', async () => {
  const root = scratchFolder()
  cpSync('dist/minigame', root, { recursive: true })
  rmSync(`${root}/game.wasm`)
  assert.match((await new Phone().launch({}, root)).modal, /Update WeChat/)
})

for (const size of [SMALL, NOTCHED, TABLET]) {
  for (const [language, id] of Object.entries({ en: 'en', zh_CN: 'zh', ...(size === SMALL && { zh_TW: 'zh-Hant', ru: 'ru', ar: 'ar' }) })) {
    test(`at ${size.width}x${size.height} in ${language}, all is in the safe area and clear of the menu button`, async (t) => {
      const [player, phone] = await launch(t, { size, language, stars: Array(99).fill(3) })
      const check = () => {
        for (const { text, picture, x, y, width, height } of phone.screen.drawn) {
          const isInside = x >= -1 && x + width <= size.width + 1 && y >= size.top && y + height <= size.bottom
          assert.ok(isInside && (y >= phone.menu.bottom || x + width <= phone.menu.left), `${text ?? picture} at ${x}, ${y}`)
        }
      }
      check()
      await player.press(/100/)
      check()
      await player.press('pause')
      check()
      await player.press(new RegExp(`^.?${readCatalog(id).resume}.?$`))
      await phone.wait(400_000)
      shows(player, new RegExp(readCatalog(id)['result.time-up']))
      check()
    })
  }
}
