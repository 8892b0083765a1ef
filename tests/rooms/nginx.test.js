// The config that ships, with only its ports changed.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { findFreePort } from 'selenium-webdriver/net/portprober.js'
import { findOnPath } from '../../scripts/chromium.js'
import { startRoomServer } from '../../scripts/room-server.js'
import { watchPolicy } from '../support/policy.js'
import { host, join, says, seesRivalWith, startRace, useBrowser } from './support/party.js'

const newPlayer = useBrowser()
const program = findOnPath('nginx') ?? '/usr/sbin/nginx'
const skip = !existsSync(program) && !process.env.REQUIRE_ENGINES && 'needs nginx'

async function startNginx(t, nodes) {
  const [folder, port] = [mkdtempSync(`${tmpdir()}/nginx-`), await findFreePort('127.0.0.1')]
  const shipped = readFileSync('deploy/nginx.conf', 'utf8').replace('listen 80;', `listen 127.0.0.1:${port};`).replace(/:808([12]);/g, (_, node) => `:${nodes[node - 1].port};`)
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`).join(' ')
  writeFileSync(`${folder}/nginx.conf`, `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${paths}\n${shipped}}`)
  const nginx = spawn(program, ['-e', `${folder}/error.log`, '-c', `${folder}/nginx.conf`], { stdio: 'inherit' })
  const ended = once(nginx, 'close')
  t.after(async () => {
    nginx.kill()
    await ended
    rmSync(folder, { recursive: true })
  })
  const url = `http://127.0.0.1:${port}/`
  while (!(await fetch(url).catch(() => null))) {
    assert.equal(nginx.exitCode, null)
    await sleep(50)
  }
  return url
}

const health = async (node) => (await fetch(`${node.url}health`)).json()

test('rooms are spread over two nodes, and killing one in mid-game ends only its own', { skip }, async (t) => {
  const nodes = [await startRoomServer({ args: ['--behind-proxy'] }), await startRoomServer({ args: ['--behind-proxy'] })]
  for (const node of nodes) t.after(node.close)
  const url = await startNginx(t, nodes)

  const parties = []
  for (const node of nodes) {
    const [owner, friend] = [await newPlayer(t, url), await newPlayer(t, url)]
    const blocked = await watchPolicy(owner.page)
    let code = await host(owner)
    for (let tries = 0; (await health(node)).rooms === 0; tries++) {
      assert.ok(tries < 30, 'no code goes to this node')
      await owner.act('leave')
      await owner.until('menu')
      await owner.page.waitForFunction(() => !location.search.includes('room='))
      code = await host(owner)
    }
    await join(friend, code)
    parties.push([owner, friend])
    assert.deepEqual(blocked, [])
  }
  for (const node of nodes) assert.deepEqual(await health(node), { status: 'ok', rooms: 1, players: 2 })

  await Promise.all(parties.map(startRace))
  await Promise.all(parties.flat().map((player) => player.play(1)))
  await nodes[0].close()
  const [[stranded], [winner, runnerUp]] = parties
  await says(stranded, '#coach', 'The room has gone')
  await runnerUp.play(1)
  await seesRivalWith(winner, 22)
  await winner.play()
  await says(winner, '#sheet h2', 'You win!')
  assert.equal(await stranded.play(), 23)

  await stranded.act('leave')
  await stranded.until('menu')
  await stranded.page.waitForFunction(() => !location.search.includes('room='))
  await host(stranded)
  assert.equal((await health(nodes[1])).rooms, 2)
})
