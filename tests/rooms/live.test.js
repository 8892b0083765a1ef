// dist/linkserver, copied out of the checkout.
import assert from 'node:assert/strict'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { after, before, test } from 'node:test'
import { pauseBetweenPresses } from '../../testkit/event-clock.js'
import jsQR from 'jsqr'
import { raster } from '../../scripts/art/raster.js'
import { readCatalog } from '../../scripts/catalog-files.js'
import { DESKTOP } from '../../testkit/player.js'
import { startRoomServer } from '../../testkit/room-server.js'
import { flakyLine, host, inLobby, join, ownPlace, says, seesRivalWith, startRace, useBrowser } from '../../testkit/rooms/party.js'

const newPlayer = useBrowser({ wholeBrowser: true })
const folder = mkdtempSync(`${tmpdir()}/linkserver-`)
let server
before(async () => {
  copyFileSync('dist/linkserver', `${folder}/linkserver`)
  server = await startRoomServer({ program: `${folder}/linkserver`, cwd: folder })
})
after(async () => {
  await server?.close()
  rmSync(folder, { recursive: true })
})

const places = (player) => player.page.$$eval('.places li', (rows) => rows.map((row) => row.querySelector('i').className))

test('three players finish a room and a rematch, one reloading and one cut off for ten seconds', async (t) => {
  const line = await flakyLine(t, server.port)
  const players = [await newPlayer(t, server.url), await newPlayer(t, server.url), await newPlayer(t, line.url)]
  const [first, reloader, cutOff] = players
  const code = await host(first)
  await join(reloader, code.toLowerCase(), 'zh')
  await join(cutOff, code, 'ar')
  const ready = await Promise.all(players.map((player) => player.text('[data-action=ready]')))
  assert.deepEqual(ready, ['en', 'zh', 'ar'].map((lang) => readCatalog(lang)['room.ready']))
  await cutOff.untilLateFilesArrive()
  await startRace(players)
  assert.deepEqual([await reloader.grid(), await cutOff.grid()], [await first.grid(), await first.grid()])

  line.isCut = true
  assert.equal(await cutOff.play(7), 7)
  await first.play(1)
  await reloader.play(3)
  const grid = await reloader.grid()
  await reloader.reload()
  await reloader.until('playing')
  assert.deepEqual(await reloader.grid(), grid)
  await says(cutOff, '#coach', readCatalog('ar')['race.lost'])
  await Promise.all([first.play(1), reloader.play(1), cutOff.play(1)])
  line.isCut = false
  await Promise.all([seesRivalWith(first, 16), seesRivalWith(first, 20), seesRivalWith(cutOff, 22)])

  for (const order of [[cutOff, first, reloader], [reloader, cutOff, first]]) {
    await Promise.all(order.map(async (player) => player.play((await player.figure('pairs')) - 1)))
    for (const player of order) {
      await player.play()
      await player.page.waitForSelector('.places [data-me]')
      await player.page.waitForFunction(() => /\d:\d\d/.test(document.querySelector('.places [data-me] small').textContent))
    }
    await Promise.all(players.map((player) => player.page.waitForFunction(() => !document.querySelector('[data-rival][data-end=""]'))))
    assert.deepEqual(await Promise.all(order.map(ownPlace)), [1, 2, 3])
    assert.deepEqual(await Promise.all(order.map((player) => player.status())), ['won', 'lost', 'lost'])
    assert.deepEqual([await places(reloader), await places(cutOff)], [await places(first), await places(first)])
    if (order[0] === cutOff) await startRace(players)
  }
  const stored = await first.page.evaluate(() => ({ ...localStorage }))
  assert.deepEqual(Object.keys(stored).sort(), ['lianliankan.seats', 'lianliankan.tools'])
  const [{ secret }] = JSON.parse(stored['lianliankan.seats']).data.seats
  assert.match(secret, /^[0-9a-f]{32}$/)
  assert.ok(![first.page.url(), await first.page.content(), ...server.log].some((text) => text.includes(secret)))
})

test('the QR code reads as the link, and a friend joins by typing the code and plays by keyboard', async (t) => {
  const [owner, friend] = [await newPlayer(t, server.url), await newPlayer(t, server.url, DESKTOP)]
  const code = await host(owner)
  await owner.page.waitForSelector('.qr path[d]')
  const svg = await owner.page.$eval('.qr', (qr) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${qr.getAttribute('viewBox')}"><rect width="99" height="99" fill="#fff"/>${qr.innerHTML}</svg>`)
  assert.equal(jsQR(new Uint8ClampedArray(raster(svg, 200).pixels), 200, 200).data, `${server.url}?room=${code}`)

  await friend.visit('?lang=en')
  await friend.act('versus')
  await (await friend.page.waitForSelector('#room-code')).type('ZZZZZZ\n')
  await says(friend, '[data-slot=problem]', 'no room “ZZZZZZ”')
  assert.equal(await friend.page.$eval('#room-code', (field) => field.value), 'ZZZZZZ')
  assert.doesNotMatch(friend.page.url(), /room=/)
  await pauseBetweenPresses(friend.page)
  await friend.page.$eval('#room-code', (field) => field.select())
  await friend.page.type('#room-code', `${code.slice(0, 3)} ${code.slice(3)}\n`.toLowerCase())
  await inLobby(friend)
  await owner.act('add-computer', 'swift')
  await says(friend, '.seats', 'Computer · Swift')
  await pauseBetweenPresses(friend.page)
  await friend.page.keyboard.press('Enter')
  await owner.act('ready')
  await friend.until('playing')
  assert.equal(await friend.page.evaluate(() => document.activeElement.getAttribute('role')), 'gridcell')
  assert.deepEqual([await friend.count('[data-rival]'), await friend.count('[data-rival][data-computer]')], [2, 1])
  await friend.page.waitForSelector('[data-rival][data-computer]:not([data-pairs="24"])')

  await friend.play(2)
  await friend.page.goBack()
  await friend.until('menu')
  assert.doesNotMatch(friend.page.url(), /room=/)
  await friend.act('rejoin')
  await friend.until('playing')
  assert.equal(await friend.figure('pairs'), 22)
})
