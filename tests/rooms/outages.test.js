// What pages show while the real server stalls, stops or restarts. The deadlines themselves are
// tested on a driven clock, in crates/linksession/tests/session/room_promises.rs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { settle } from '../../testkit/layout-faults.js'
import { startRoomServer } from '../../testkit/room-server.js'
import { host, join, ownPlace, says, startRace, useBrowser } from '../../testkit/rooms/party.js'

const newPlayer = useBrowser()
const buttons = (player) => player.page.$$eval('#sheet .buttons > :not([hidden])', (all) => all.map((button) => button.dataset.action))

async function racers(t, count) {
  const server = await startRoomServer()
  t.after(server.close)
  const players = [await newPlayer(t, server.url)]
  const code = await host(players[0])
  if (count === 1) await players[0].act('add-computer', 'gentle')
  while (players.length < count) {
    players.push(await newPlayer(t, server.url))
    await join(players.at(-1), code)
  }
  await startRace(players)
  return { server, players }
}

test('boards that are cleared while the server is stalled are unconfirmed, and then placed in their order', async (t) => {
  const { server, players } = await racers(t, 2)
  await Promise.all(players.map((player) => player.play(20)))
  server.signal('SIGSTOP')
  for (const player of players.toReversed()) {
    await player.play()
    assert.equal(await player.text('#sheet h2'), 'Cleared!')
    assert.match(await player.text('.places [data-me]'), /^–\s*You\s*Cleared in [\d:.]+\s*place to be confirmed$/)
  }
  await says(players[0], '#sheet', 'connection is down')
  server.signal('SIGCONT')
  await Promise.all([says(players[1], '#sheet h2', 'You win!'), says(players[0], '#sheet h2', 'Place 2')])
  assert.deepEqual(await Promise.all(players.map(ownPlace)), [2, 1])
})

test('when the server stays down the page says so, gives no places, and offers the computer', async (t) => {
  const { server, players: [player] } = await racers(t, 1)
  await server.close()
  await says(player, '#coach', 'Reconnecting')
  assert.equal(await player.play(), 24)
  await says(player, '#sheet', 'The room cannot be reached')
  assert.deepEqual([await player.status(), await player.text('#sheet h2'), await buttons(player)], ['won', 'Cleared!', ['play-versus']])
  assert.deepEqual(await player.page.$$eval('.places [data-slot=place]', (all) => all.map((place) => place.textContent)), ['–', '–'])
  await player.act('play-versus')
  await player.until('playing')
  assert.equal(await player.play(1), 1)
})

test('after a restart the page says that the room has closed, and blames no code', async (t) => {
  const { server, players: [player] } = await racers(t, 1)
  await server.close()
  t.after((await startRoomServer({ port: server.port })).close)
  await player.play()
  await says(player, '#sheet', 'The room has closed')
  assert.doesNotMatch(await player.text('#sheet'), /code/)
  assert.deepEqual([await player.count('.places li'), await buttons(player)], [1, ['play-versus']])
})

for (const count of [1, 4]) {
  test(`no tile moves when a room of ${Math.max(2, count)} answers after a reload, or turns out to have gone`, async (t) => {
    const { server, players: [player] } = await racers(t, count)
    async function tile() {
      await settle(player.page)
      return player.middleOf('#board [data-row="1"][data-col="1"]')
    }
    await player.page.evaluateOnNewDocument(() => {
      const { send } = WebSocket.prototype
      const heard = new Promise((resolve) => (window.letRoomHear = resolve))
      WebSocket.prototype.send = function (text) {
        heard.then(() => send.call(this, text))
      }
    })
    await player.reload()
    const unheard = await tile()
    assert.equal(await player.count('[data-rival]'), 0)
    await player.page.evaluate(() => window.letRoomHear())
    await player.page.waitForSelector('[data-rival]')
    assert.deepEqual(await tile(), unheard)

    await server.close()
    t.after((await startRoomServer({ port: server.port })).close)
    await player.page.waitForSelector('[data-rival]', { hidden: true })
    assert.deepEqual(await tile(), unheard)
  })
}
