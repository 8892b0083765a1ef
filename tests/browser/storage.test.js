// Reloads, storage that fails, two tabs, and backups.
import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { parseBoard } from '../../pkg/node.js'
import { legalPairs } from '../../testkit/link-rule.js'
import { skipAhead } from '../../testkit/clock.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()
const FIXTURES = 'tests/fixtures/storage'

const stored = (player) => player.page.evaluate(() => ({ ...localStorage }))
const report = (player) => player.text('[data-slot=report]')

/** A player on the menu whose storage held these values when the page loaded. */
async function holding(t, values) {
  const player = await newPlayer(t)
  await player.visit()
  await player.page.evaluate((values) => Object.assign(localStorage, values), values)
  await player.visit('?lang=en&level=none')
  return player
}

async function openTransfer(player) {
  await player.visit('?lang=en&level=none')
  await player.act('open', 'settings')
  await player.act('open', 'transfer')
}

async function importText(player, text) {
  await player.page.$eval('#transfer-text', (field, text) => (field.value = text), text)
  await player.act('import')
  return report(player)
}

for (const query of ['', '?level=normal&shift=down']) {
  test(`a reload of "${query}" comes back paused, exactly where it was`, async (t) => {
    const player = await newPlayer(t)
    const state = async () => ({
      grid: await player.grid(),
      score: await player.figure('score'),
      hint: await player.marked('hint'),
      selected: await player.marked('selected'),
      refreshes: await player.toolsLeft('refresh'),
    })
    await player.visit(query)
    if (!query) await player.act('play', 'normal')
    await player.play(2)
    const beforeLastMatch = await player.grid()
    await player.play(1)
    await player.use('refresh')
    await player.use('hint')
    await skipAhead(player, 40)
    await player.tap([...legalPairs(await player.grid())][0][0])
    const [before, time] = [await state(), await player.figure('time')]

    await player.reload()
    assert.equal(await player.status(), 'paused')
    assert.deepEqual(await state(), before)
    assert.ok(Math.abs(time - (await player.figure('time'))) <= 2)
    await player.act('resume')
    await player.use('undo')
    assert.deepEqual(await player.grid(), beforeLastMatch)
  })
}

const BREAKAGES = {
  denied: () => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('', 'SecurityError') } }),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }),
}

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name} the game plays on and says so once`, async (t) => {
    const player = await newPlayer(t)
    await player.page.evaluateOnNewDocument(breakage)
    await player.page.evaluateOnNewDocument(() => {
      window.warnings = new Set()
      const note = () => document.querySelectorAll('[data-warning]').forEach((warning) => window.warnings.add(warning))
      new MutationObserver(note).observe(document, { subtree: true, childList: true })
    })
    await player.visit('?lang=en&level=easy')
    await player.use('hint')
    assert.equal(await player.toolsLeft('hint'), 2)
    await player.play()
    assert.equal(await player.status(), 'won')
    const warnings = await player.page.evaluate(() => [...window.warnings].map((warning) => warning.textContent))
    assert.equal(warnings.length, 1)
    assert.match(warnings[0], /cannot save/)
  })
}

for (const version of readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name))) {
  test(`every value stored in format ${version} opens`, async (t) => {
    const files = readdirSync(join(FIXTURES, version))
    const entry = (file) => [`lianliankan.${file.replace('.json', '')}`, readFileSync(join(FIXTURES, version, file), 'utf8')]
    const player = await holding(t, Object.fromEntries(files.map(entry)))
    assert.equal(await player.attribute('html', 'data-theme'), 'dark')
    const unfinished = files.filter((file) => !JSON.parse(entry(file)[1]).data.outcome)
    for (const [, slot] of unfinished.join().matchAll(/game\.([\w-]+)/g)) {
      await (slot === 'relax' ? player.actInMore('play', slot) : player.act('continue', slot))
      await player.tap(...(await player.marked('selected')))
      assert.equal(await player.play(1), 1, slot)
      await player.visit('?level=none')
    }
    assert.deepEqual(Object.keys(await stored(player)).filter((key) => key.includes('damaged')), [])
  })
}

test('the values of format 1 are read whole by the reader that ships', async (t) => {
  const read = (file) => readFileSync(join(FIXTURES, 'v1', file), 'utf8')
  const player = await holding(t, Object.fromEntries(readdirSync(join(FIXTURES, 'v1')).map((file) => [`lianliankan.${file.replace('.json', '')}`, read(file)])))
  assert.deepEqual([await player.text('#menu [data-slot=stars]'), await player.count('[data-action=continue]')], ['★ 5/300', 7])
  await player.actInMore('open', 'records')
  await player.act('leaderboard', 'easy')
  assert.match(await player.text('#sheet'), /Played\s+2\s+Won\s+1\s+Best combo\s+18[^]*523\s+0:27\s+Used\s+1\/1\/2026/)
  await player.act('back')
  await player.act('back')
  await player.act('open', 'settings')
  const switches = await player.page.$$eval('#sheet .switch', (buttons) => buttons.filter((button) => button.matches('[aria-pressed=true]')).map((button) => button.dataset.action))
  assert.deepEqual(switches, ['vibration', 'pause-when-away'])
})

test('every pinned save opens in the page with its board and score', async (t) => {
  const saves = readFileSync('tests/fixtures/games/rules-v1.jsonl', 'utf8').trim().split('\n').map((line) => JSON.parse(line).save)
  const player = await newPlayer(t)
  await player.visit()
  // All in one task, so that none is painted.
  const opened = await player.page.evaluate((saves) => saves.map(({ key, value }) => {
    document.querySelector('[data-action=menu]')?.click()
    localStorage.clear()
    localStorage[`lianliankan.${key}`] = value
    dispatchEvent(new StorageEvent('storage'))
    document.querySelector(`[data-action=continue][data-value=${key.split('.')[1]}]`).click()
    document.querySelector('[data-action=pause]').click()
    const tiles = [...document.querySelectorAll('#board [data-kind], #board [data-wall]')].map(({ dataset }) => `${dataset.row},${dataset.col}=${dataset.kind ?? -1}`)
    return { tiles: tiles.sort(), score: Number(document.getElementById('score').dataset.value) }
  }), saves)
  for (const [index, { value, board, score }] of saves.entries()) {
    const tiles = parseBoard(board).flatMap((kinds, row) => kinds.flatMap((kind, col) => (kind === 0 ? [] : [`${row},${col}=${kind}`])))
    assert.deepEqual(opened[index], { tiles: tiles.sort(), score: score[0] + score[1] }, value)
  }
})

test('a damaged value is set aside alone, and a newer one is left', async (t) => {
  const tools = (refresh) => JSON.stringify({ version: 1, data: { counts: { refresh, bomb: 7, hint: 7, undo: 7 }, day: 0 } })
  const newer = '{"version":99,"data":"later"}'
  for (const damaged of ['{"version":1,"da', 'null', tools(1.5), tools(-1), tools(256), tools('3'), tools(undefined)]) {
    const player = await holding(t, {
      'lianliankan.tools': damaged,
      'lianliankan.records': newer,
      'lianliankan.settings': readFileSync(`${FIXTURES}/v1/settings.json`, 'utf8'),
    })
    assert.equal(await player.attribute('html', 'data-theme'), 'dark')
    await player.visit('?board=AA')
    assert.equal(await player.toolsLeft('bomb'), 2)
    await player.use('bomb')
    const values = await stored(player)
    assert.deepEqual([values['lianliankan.tools.damaged.1'], values['lianliankan.records']], [damaged, newer])
  }
})

test("two tabs share the tools and keep each other's records", async (t) => {
  const one = await newPlayer(t)
  await one.visit('?level=easy')
  const two = await newPlayer(t, { beside: one })
  await two.visit('?level=c2')
  await two.use('bomb')
  await two.use('bomb')
  await one.page.bringToFront()
  await one.use('bomb')
  assert.deepEqual([await one.toolsLeft('bomb'), await one.figure('pairs')], [0, 18])
  await one.play()
  await two.page.bringToFront()
  await two.visit('?level=c1')
  await two.act('discard')
  await two.play()
  const { tables } = JSON.parse((await stored(two))['lianliankan.records']).data
  assert.deepEqual(tables.filter(({ won }) => won === 1).map(({ id }) => id).sort(), ['campaign', 'easy'])
})

test('an exported file brings the progress to another browser', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-'))
  t.after(() => rmSync(folder, { recursive: true }))
  const old = await newPlayer(t)
  await old.visit('?level=c1')
  await old.play()
  await openTransfer(old)
  const session = await old.page.browser().target().createCDPSession()
  const browserContextId = old.page.browserContext().id
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder, browserContextId, eventsEnabled: true })
  const saved = new Promise((resolve) => session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()))
  await old.act('export-file')
  await saved

  const file = join(folder, 'lianliankan-progress.json')
  // As Notepad's "Unicode" saves it.
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le')
  const fresh = await newPlayer(t)
  await openTransfer(fresh)
  const [chooser] = await Promise.all([fresh.page.waitForFileChooser(), fresh.act('import-file')])
  await chooser.accept([file])
  await fresh.page.waitForSelector('[data-slot=report]:not(:empty)')
  assert.equal(await report(fresh), 'Progress imported.')
  const [was, is] = [await stored(old), await stored(fresh)]
  for (const key of ['progress', 'records', 'tools']) assert.deepEqual(JSON.parse(is[`lianliankan.${key}`]), JSON.parse(was[`lianliankan.${key}`]))
})

test('import takes ordinary variations, and refuses the rest with the cause, changing nothing', async (t) => {
  const text = readFileSync(`${FIXTURES}/export-v1.json`, 'utf8')
  const reversed = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value)
  const player = await newPlayer(t)
  await openTransfer(player)
  const before = await stored(player)
  for (const [bad, cause] of [
    [text.slice(0, -20), /not valid JSON/],
    ['[1, 2]', /not a backup/],
    [text.replace('"version":1', '"version":2'), /newer version/],
    [text.replace('"stars":[', '"stars":[9,'), /“Stars and streak” part/],
    [text + ' '.repeat(1_000_000), /larger than 1 MB/],
  ]) {
    assert.match(await importText(player, bad), cause)
    assert.deepEqual(await stored(player), before)
  }
  for (const good of [`\ufeff \n${text}\n\n`, JSON.stringify(JSON.parse(text), reversed, '\t').replaceAll('\n', '\r\n')]) {
    await player.page.evaluate(() => localStorage.clear())
    await openTransfer(player)
    assert.equal(await importText(player, good), 'Progress imported.')
    assert.deepEqual(JSON.parse((await stored(player))['lianliankan.progress']).data.stars, JSON.parse(text).data.progress.data.stars)
  }
})

test('markup in an import is shown as text', async (t) => {
  const backup = JSON.parse(readFileSync(`${FIXTURES}/export-v1.json`, 'utf8'))
  backup.data.records.data.tables.find(({ id }) => id === 'easy').best[0].detail = '<img/src=x>'
  const player = await newPlayer(t)
  await openTransfer(player)
  await importText(player, JSON.stringify(backup))
  await player.visit()
  await player.actInMore('open', 'records')
  await player.act('leaderboard', 'easy')
  assert.match(await player.text('tbody'), /<img\/src=x>/)
})
