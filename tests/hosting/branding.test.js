// A site whose owner has edited config.json.
import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { test } from 'node:test'
import { SHIFTS } from 'linkcore'
import { policyIn, watchPolicy } from '../../testkit/policy.js'
import { TEA_CONFIG, branded } from '../../testkit/hosting/branded.js'
import { startHost } from '../../testkit/hosting/host.js'
import { buildNextRelease, releaseOf } from '../../testkit/hosting/next-release.js'
import { untilOfflineReady, useVisitors } from '../../testkit/hosting/visitor.js'

const newVisitor = useVisitors({ wholeBrowser: true })
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

async function visitBranded(t, config, query = '?lang=en', options = {}) {
  const host = await startHost({ site: branded(config) })
  const player = await newVisitor(t, host, options)
  await player.visit(query)
  return { host, player }
}

const mistakes = ({ page }) => page.$$eval('.mistakes li', (items) => items.map((item) => item.textContent))
const pictureOf = ({ page }, kind) => page.$eval(`#board [data-kind="${kind}"] .face`, (face) => [null, '::before'].map((part) => getComputedStyle(face, part).backgroundImage).join())

test('the schema knows the shifts that the engine does', () => {
  const schema = JSON.parse(readFileSync('dist/site/config.schema.json', 'utf8'))
  assert.deepEqual(schema.properties.levels.items.properties.shift.enum, SHIFTS)
})

test("the tea shop's title, pictures, level and tools show, under the advised policy", async (t) => {
  const policy = policyIn('docs/deploying.md')
  const host = await startHost({ site: branded(), quirk: (_, response) => response.setHeader('content-security-policy', policy) })
  const player = await newVisitor(t, host)
  const blocked = await watchPolicy(player.page)
  await player.visit('?lang=zh')
  assert.deepEqual([await player.page.title(), await player.text('#menu h1'), await mistakes(player)], ['奶茶连连看', '奶茶连连看', []])
  assert.equal(await player.count('[data-mode=campaign]:not([hidden])'), 0)
  await player.visit('?lang=zh&level=promo&ticket=1')
  assert.match(await pictureOf(player, 1), /brand\/pearl\.svg/)
  assert.match(await player.attribute('#board [data-kind="1"]', 'aria-label'), /珍珠奶茶/)
  assert.deepEqual([await player.figure('pairs'), await player.toolsLeft('refresh'), await player.toolsLeft('bomb')], [18, 1, 0])
  await player.play()
  assert.equal(await player.text('[data-action=claim]'), '领券')
  const link = await player.challengeLink()
  await player.visit(`${link}&lang=en`)
  assert.match(await player.text('#sheet'), /Win a tea/)

  await player.visit('?level=hard')
  assert.doesNotMatch(await pictureOf(player, 6), /brand/)
  assert.deepEqual(blocked, [])
})

test("text stays readable on the owner's colours", async (t) => {
  for (const colors of [TEA_CONFIG.colors, { accent: '#0a7', page: '#fff', table: '#234' }, { accent: 'yellow', page: '#123', table: 'white', dark: { page: '#777' } }]) {
    const { player } = await visitBranded(t, { colors })
    for (const value of ['light', 'dark']) {
      await player.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }, { name: 'prefers-reduced-motion', value: 'reduce' }])
      await player.page.waitForSelector(`html[data-theme=${value}]`)
      const { violations } = await player.page.evaluate(`${AXE}; axe.run({ runOnly: ['color-contrast'] })`)
      assert.deepEqual(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)), [], JSON.stringify([colors, value]))
    }
  }
})

test("the config's text stays text", async (t) => {
  const text = '<img src=x onerror="window.ran=1"> {0} & "tea"'
  const config = { title: text, levels: [{ id: 'a', name: text, rows: 2, cols: 2, kinds: 1 }], tiles: [{ src: 'brand/cup.svg', name: text }], claim: { label: text, url: '/coupon' }, [text]: 1 }
  const { player } = await visitBranded(t, config)
  assert.deepEqual([await player.page.title(), await player.text('#menu h1')], [text, text])
  assert.ok((await mistakes(player))[0].includes(text))
  await player.press('.mistakes button')
  await player.act('play', 'a')
  assert.ok((await player.attribute('#board [data-kind]', 'aria-label')).includes(text))
  await player.play()
  assert.equal(await player.text('[data-action=claim]'), text)
  assert.ok((await player.text('#sheet [data-slot=about]')).includes(text))
  assert.equal(await player.count('img[src=x]'), 0)
})

test('each mistake is named, and costs only its own member', async (t) => {
  const config = {
    title: 'Tea Link',
    titel: 'Tea',
    logo: 'brand/missing.png',
    colors: { accent: 'red; } body { display: none' },
    tiles: [{ name: 'no picture' }, { src: 'brand/cup.svg' }],
    levels: [{ id: 'easy' }, { id: 'Promo!' }, { id: 'odd', rows: 3, cols: 3 }, { id: 'wide', rows: 2, cols: 99, shift: 'sideways' }],
    modes: ['daily', 'chess'],
    tools: { bomb: -1, hint: '1' },
    claim: { url: 'javascript:alert(1)' },
  }
  const { player } = await visitBranded(t, config, '?lang=en', { expectErrors: true })
  const members = (await mistakes(player)).map((message) => message.split(' ')[1])
  const levels = ['levels[0].id', 'levels[1].id', 'levels[2].rows', 'levels[3].cols', 'levels[3].shift']
  assert.deepEqual(members.sort(), ['claim.url', 'colors.accent', ...levels, 'logo', 'modes[1]', 'tiles[0].src', 'titel', 'tools.bomb'])
  assert.equal(await player.page.title(), 'Tea Link')
  await player.visit('?level=wide')
  await player.press('.mistakes button')
  assert.match(await pictureOf(player, 2), /cup\.svg/)
  assert.deepEqual([await player.figure('pairs'), await player.toolsLeft('bomb'), await player.toolsLeft('hint')], [8, 2, 1])
  await player.play()
  assert.equal(await player.count('[data-action=claim]:not([hidden])'), 0)
})

test('a claim that could not be honoured is a named mistake', async (t) => {
  const claim = { url: 'www.example.com/coupon', levels: ['promo', 'prmo', 'daily', 'c100', 'c101', 'arcade', 7], needsTicket: 'yes' }
  const { player } = await visitBranded(t, { levels: [{ id: 'promo', rows: 1, cols: 2 }], claim, server: '/rooms' }, '?lang=en&level=promo')
  assert.deepEqual((await mistakes(player)).sort(), [
    'config.json: claim.levels[1] is not a level whose win can be claimed: prmo',
    'config.json: claim.levels[4] is not a level whose win can be claimed: c101',
    'config.json: claim.levels[5] is not a level whose win can be claimed: arcade',
    'config.json: claim.levels[6] should be like "promo-1"',
    'config.json: claim.needsTicket should be like true / false',
    'config.json: claim.url should start with https://, or with ./ for a page beside the game',
  ])
  await player.press('.mistakes button')
  await player.play()
  assert.deepEqual([await player.status(), await player.count('[data-action=claim]:not([hidden])')], ['won', 0])
})

test('comments and a BOM are read, broken JSON is named by its line, and a missing file is the stock game', async (t) => {
  const { host, player } = await visitBranded(t, '\ufeff{\r\n// ours\r\n"title": "Tea",\r\n}', '?lang=en', { expectErrors: true })
  assert.deepEqual([await player.page.title(), await mistakes(player)], ['Tea', []])
  for (const [text, expected] of [['{\n"title": Tea}', /not valid JSON at line 2/], ['[]', /should be an object in \{ \}, with members among: .*title/]]) {
    host.publish(branded(text))
    await player.reload()
    assert.match((await mistakes(player)).join(), expected)
  }
  const without = branded()
  rmSync(join(without, 'config.json'))
  host.publish(without)
  await player.reload()
  assert.deepEqual([await player.page.title(), await mistakes(player)], ['Lianliankan', []])
})

test('a branded site installs under its own name, plays offline, and takes an edit and an upgrade with its saved game', async (t) => {
  const { host, player } = await visitBranded(t, TEA_CONFIG, '?lang=en&level=promo', { expectErrors: true })
  await player.play(2)
  await untilOfflineReady(player)
  const session = await player.page.createCDPSession()
  const manifest = JSON.parse((await session.send('Page.getAppManifest')).data)
  assert.deepEqual([manifest.name, manifest.icons[0].src], ['Tea Link', `${host.url}brand/logo.svg`])

  await host.goOffline()
  await player.reload()
  assert.deepEqual([await player.page.title(), await mistakes(player), await player.figure('pairs')], ['Tea Link', [], 16])
  await player.act('resume')
  await player.until('playing')
  assert.match(await pictureOf(player, 1), /pearl/)

  await host.goOnline()
  host.publish(branded({ ...TEA_CONFIG, title: 'Winter Tea', levels: [] }, buildNextRelease()))
  await player.visit('?lang=en')
  assert.deepEqual([await releaseOf(player), await player.page.title(), await player.figure('pairs')], ['next', 'Winter Tea', 16])
  await player.act('resume')
  await player.until('playing')
  await player.play()
  assert.equal(await player.status(), 'won')
})

test('a file that is not UTF-8 is named as such', async (t) => {
  const gbk = Buffer.concat([Buffer.from('{"title": "'), Buffer.from('c4ccb2e8', 'hex'), Buffer.from('"}')])
  for (const file of [gbk, Buffer.from('\ufeff{"title": "Tea"}', 'utf16le')]) {
    const { player } = await visitBranded(t, file)
    assert.match((await mistakes(player)).join(), /^config.json is not saved as UTF-8/)
    assert.equal(await player.page.title(), 'Lianliankan')
  }
})

test('a picture that is too large is named to the owner on loopback, and to no player', async (t) => {
  const site = branded({ tiles: [{ src: 'photo.svg' }] })
  writeFileSync(join(site, 'photo.svg'), readFileSync(join(site, 'brand/cup.svg'), 'utf8') + ' '.repeat(2_700_000))
  const player = await newVisitor(t, await startHost({ site }))
  await player.visit('?lang=en&level=easy')
  assert.match((await mistakes(player)).join(), /tiles\[0\].src is too large \(270\d kB\)/)
  await player.visit(player.page.url().replace('127.0.0.1', 'shop.localhost'))
  assert.deepEqual(await mistakes(player), [])
  assert.match(await pictureOf(player, 1), /photo/)
})

test('a picture that is too slow gives way to a stock one, without a word', async (t) => {
  const host = await startHost({ site: branded(), quirk: (path) => path === 'brand/pearl.svg' && new Promise(() => {}) })
  const player = await newVisitor(t, host)
  await player.page.evaluateOnNewDocument(() => {
    const real = setTimeout
    window.setTimeout = (run, millis) => (millis === 10_000 ? (window.patience ??= []).push(run) : real(run, millis))
  })
  await player.page.goto(`${host.url}?level=promo`, { waitUntil: 'domcontentloaded' })
  await player.page.waitForFunction(() => performance.getEntriesByType('resource').filter(({ name }) => name.includes('/brand/')).length >= 5)
  await player.page.evaluate(() => window.patience.forEach((end) => end()))
  await player.until('playing')
  assert.deepEqual(await mistakes(player), [])
  assert.match(await pictureOf(player, 1), /tiles-/)
})

test("a branded site's cards, help, settings and win show its own pictures and name", async (t) => {
  const { player } = await visitBranded(t, { title: 'Tea Link', tiles: TEA_CONFIG.tiles })
  const faces = async (within) => [(await player.count(`${within} .face.own`)) > 0, await player.count(`${within} .face.orchard`)]
  assert.deepEqual(await faces('#menu'), [true, 0])
  for (const panel of ['settings', 'help']) {
    await (panel === 'help' ? player.actInMore('open', panel) : player.act('open', panel))
    assert.deepEqual(await faces('#sheet'), [true, 0])
    if (panel === 'settings') assert.equal(await player.text('[data-value=journey]'), 'Tea Link')
    await player.act('back')
  }
  await player.visit('?board=AA')
  await player.play()
  assert.deepEqual(await faces('#sheet'), [true, 0])
})

test('a shape with empty margins is fitted to its tiles', async (t) => {
  const shape = [[0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1, 1, 0], [0, 0, 0, 0, 0, 1, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0]]
  const { player } = await visitBranded(t, { levels: [{ id: 'a', shape, kinds: 2 }] }, '?level=a')
  assert.deepEqual([await mistakes(player), await player.count('#board [data-row]')], [[], 4])
  assert.deepEqual([await player.play(), await player.status()], [2, 'won'])
})
