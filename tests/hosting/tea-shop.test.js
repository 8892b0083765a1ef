// examples/tea-shop, set up outside the checkout as its README says.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { TARBALL, run } from '../package/support/consumer.js'
import { scratchFolder } from '../support/scratch.js'
import { inFrame } from './support/framed.js'
import { useVisitors } from './support/visitor.js'

const newVisitor = useVisitors()
const shop = {}

before(async () => {
  const folder = scratchFolder()
  for (const path of ['package.json', 'server.js', 'public']) cpSync(`examples/tea-shop/${path}`, join(folder, path), { recursive: true })
  for (const path of ['dist/site', 'examples/tea-shop/branding']) cpSync(path, join(folder, 'public/game'), { recursive: true })
  run(folder, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', TARBALL])
  shop.server = spawn(process.execPath, ['server.js'], { cwd: folder, env: { ...process.env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] })
  shop.url = String(await once(shop.server.stdout, 'data')).trim()
})
after(() => shop.server?.kill())

const post = async (path) => (await fetch(shop.url + path, { method: 'POST' })).json()

async function tokenOfWin(player, query) {
  await player.visit(`game/?${query}`)
  await player.play()
  return new URL(await player.challengeLink()).searchParams.get('challenge')
}

test('a win in the frame, with a reload on the way, is redeemed once', async (t) => {
  const visitor = await newVisitor(t, shop)
  await visitor.page.goto(shop.url)
  await (await inFrame(visitor)).play(3)
  await visitor.page.reload()
  const player = await inFrame(visitor)
  await player.act('resume')
  assert.equal(await player.play(), 15)
  await visitor.page.waitForFunction(() => document.getElementById('status').textContent.startsWith('Won'))

  const opened = visitor.page.browserContext().waitForTarget((target) => target.url().includes('coupon.html?token='))
  await player.press('[data-action=claim]')
  const tab = await (await opened).page()
  const coupon = async () => (await tab.waitForSelector('#coupon:not(:empty)')).evaluate((heading) => heading.textContent)
  const code = await coupon()
  assert.match(code, /^TEA-[0-9A-F]{8}$/)
  await tab.reload()
  assert.equal(await coupon(), code)
  assert.match((await post(`redeem${new URL(tab.url()).search}`)).error, /has had its coupon/)
})

test('an easier game, a seed that was not issued and a damaged token are refused, and cost the seed nothing', async (t) => {
  const player = await newVisitor(t, shop)
  const { seed } = await post('seed')
  const refusal = async (query) => (await post(`redeem?token=${await tokenOfWin(player, query)}`)).error
  assert.match(await refusal(`board=AA&seed=${seed}`), /expected\.rows/)
  assert.match(await refusal(`level=promo&seed=${seed}&time=900`), /expected\.timeLimit/)
  assert.match(await refusal(`level=promo&seed=${(seed + 1) % 2 ** 32}`), /not issued/)
  const token = await tokenOfWin(player, `level=promo&seed=${seed}`)
  assert.match((await post(`redeem?token=${token.slice(0, -1)}`)).error, /^token: /)
  assert.match((await post(`redeem?token=${token}`)).coupon, /^TEA-/)
})
