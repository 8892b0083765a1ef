// Each way in which a pack travels, to a browser profile that has never seen it, and results on their way back.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { unzipSync } from 'fflate'
import jsQR from 'jsqr'
import { Author, PHOTOS, finishPack, sendResult } from '../../testkit/author.js'
import { startHost } from '../../testkit/hosting/host.js'
import { untilOfflineReady } from '../../testkit/hosting/visitor.js'
import { DESKTOP, PHONE } from '../../testkit/player.js'
import { policyIn } from '../../testkit/policy.js'
import { scratchFolder } from '../../testkit/scratch.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite({ headers: { 'Content-Security-Policy': policyIn('docs/deploying.md') } })
const WORDS = `apple 苹果|banana 香蕉|orange 橙子|watermelon 西瓜|strawberry 草莓|teacher 老师|student 学生|library 图书馆|hospital 医院|breakfast 早餐|dinner 晚饭|bicycle 自行车|airplane 飞机|umbrella 雨伞|window 窗户|kitchen 厨房|elephant 大象|monkey 猴子|rabbit 兔子|giraffe 长颈鹿|spring 春天|winter 冬天|Monday 星期一|weekend 周末|beautiful 美丽的|hungry 饿的|difficult 困难的|swim 游泳|dance 跳舞|remember 记得|ice cream 冰淇淋|birthday 生日|computer 电脑|mountain 山|river 河流|friend 朋友|grandmother 奶奶|yellow 黄色|thank you 谢谢|good night 晚安`.split('|')
const LINK = readFileSync('tests/fixtures/packs/link-v1.txt', 'utf8').trim()

async function newAuthor(t, options) {
  const author = new Author(await newPlayer(t, options))
  await author.open()
  return author
}

async function start(player) {
  await player.press('#menu .play')
  await player.until('playing')
}

const tilesOf = ({ page }) => page.$$eval('#board [data-kind]', (tiles) => tiles.map((tile) => ({ ...tile.dataset, text: tile.textContent })))
const ownStorage = ({ page }) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes('@')).sort())

test('from the title, one paste and two presses give a link for 40 pairs, whose QR code is read from a phone’s screen', async (t) => {
  const author = new Author(await newPlayer(t))
  await author.player.visit()
  await author.follow('[data-action=workshop]')
  await author.paste('#list', WORDS.join('\n'))
  await author.player.press('#to-share')
  const link = await author.link()
  await author.page.waitForFunction(() => document.getElementById('qr').getBoundingClientRect().bottom < innerHeight - 80)
  const context = createCanvas(PHONE.width, PHONE.height).getContext('2d')
  context.drawImage(await loadImage(Buffer.from(await author.page.screenshot())), 0, 0)
  assert.equal(jsQR(context.getImageData(0, 0, PHONE.width, PHONE.height).data, PHONE.width, PHONE.height)?.data, link)

  const pupil = await newPlayer(t)
  await pupil.visit(link)
  await start(pupil)
  const tiles = await tilesOf(pupil)
  const pairs = [...new Set(tiles.map(({ kind }) => kind))].map((kind) => tiles.filter((tile) => tile.kind === kind).map(({ text }) => text).sort().join(' '))
  assert.ok(pairs.length >= 6 && pairs.every((pair) => WORDS.includes(pair)), pairs.join())
  assert.ok((await finishPack(pupil)) >= 4)
})

test('words are at least 14 px and never cut, on tiles of one colour, and a keyboard plays them', async (t) => {
  const author = await newAuthor(t)
  await author.paste('#list', ['Donaudampfschifffahrtsgesellschaft\t多瑙河轮船公司', `${'wide word '.repeat(8)}\t${'长'.repeat(40)}`, 'مرحبا بالعالم\tnǚ’ér', 'a\tb', 'WWWWWWWW\tmmmmmmmm', 'c\td'].join('\n'))
  const pupil = await newPlayer(t)
  await pupil.visit((await author.link()).replace('#', '?level=word-pairs#'))
  const looks = await pupil.page.$$eval('#board .words', (faces) => faces.map((face) => ({ size: parseFloat(getComputedStyle(face).fontSize), color: getComputedStyle(face).backgroundColor, isCut: face.scrollWidth > face.clientWidth || face.scrollHeight > face.clientHeight })))
  assert.deepEqual([looks.length, looks.filter(({ size, isCut }) => size < 14 || isCut), new Set(looks.map(({ color }) => color)).size], [12, [], 1])
  const [pair] = await pupil.moves()
  for (const { row, col } of pair) {
    const tile = await pupil.page.$(`#board [data-row="${row}"][data-col="${col}"]`)
    assert.ok((await pupil.page.accessibility.snapshot({ root: tile, interestingOnly: false })).name.includes(await tile.evaluate((it) => it.textContent)))
    await tile.focus()
    await pupil.page.keyboard.press('Enter')
  }
  assert.equal(await pupil.figure('pairs'), 5)
})

test('results come back in a chat after the draft has changed, and make a table and a CSV in which a name is text', async (t) => {
  const links = []
  for (const name of ['=SUM(A1) <i>', '王小明']) {
    const pupil = await newPlayer(t)
    await pupil.visit(`?lang=en&level=word-pairs#pack=${LINK}`)
    const wrong = (await tilesOf(pupil)).filter(({ text }) => text === 'apple' || text === '狗')
    if (links.length > 0) await pupil.tap(...wrong)
    await pupil.play()
    if (links.length > 0) {
      await pupil.act('next')
      await pupil.play()
      assert.match(await pupil.text('#sheet .review'), /apple.*苹果/)
    }
    links.push(await sendResult(pupil, name))
  }
  const teacher = new Author(await newPlayer(t, { viewport: DESKTOP }))
  await teacher.open(`workshop.html?lang=en#pack=${LINK}`)
  await teacher.link()
  await teacher.press('#to-share')
  await teacher.paste('#list', 'next - week')
  await teacher.paste('#result-links', `10:02 done ${links[0]}\n王：${links[1]}。好难\n${links[1]}\n${links[0].slice(0, -20)}`)
  await teacher.page.waitForSelector('[data-result]')
  const rows = await teacher.page.$$eval('[data-result]', (rows) => rows.map(({ cells }) => [0, 1, 3].map((cell) => cells[cell].textContent)))
  assert.deepEqual(rows, [['=SUM(A1) <i>', '1', '0'], ['王小明', '2', '1']])
  assert.equal(await teacher.player.count('#result-notes li'), 2)
  assert.match(readFileSync(await teacher.save('#save-results'), 'utf8'), /^\ufeffName,.*\r\n"'=SUM\(A1\) <i>",1,.*\r\n王小明,2,\d+,1,.*apple = 苹果/)
})

test('photos travel in a file, and its levels use no other pictures', async (t) => {
  const parent = await newAuthor(t)
  await parent.addPhotos(PHOTOS)
  const child = new Author(await newPlayer(t))
  await child.open('packs.html')
  await Promise.all([child.page.waitForNavigation(), child.choose('#pack-file', await parent.save('#save-file'))])
  await child.player.until('menu')
  await start(child.player)
  assert.equal(new Set((await tilesOf(child.player)).map(({ kind }) => kind)).size, 3)
  assert.match(await child.page.$eval('#board .face', (face) => getComputedStyle(face, '::before').backgroundImage), /blob:/)
  assert.equal(await finishPack(child.player), 3)
})

test('a site in a zip has its own title, icon and preview tags, and plays from another host', async (t) => {
  const shop = await newAuthor(t, { viewport: DESKTOP })
  await shop.paste('#title', 'Tea & "Cake" <b>')
  await shop.addPhotos(PHOTOS)
  await shop.press('#photos > :nth-child(3)')
  await shop.page.waitForSelector('#sheet canvas')
  await shop.page.select('#sheet [name=role]', 'logo')
  await shop.player.press('#sheet .actions [data-close]')
  await shop.page.waitForSelector('#photos small:not([hidden])')
  await shop.press('#share summary')
  await shop.paste('#description', 'Win a free tea')
  const folder = scratchFolder()
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await shop.save('#save-site'))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), bytes)
  }
  assert.match(readFileSync(`${folder}/index.html`, 'utf8'), /<title[^>]*>Tea &amp; "Cake" &lt;b&gt;<\/title>.*content="Win a free tea" property="og:description"/s)
  assert.notDeepEqual(readFileSync(`${folder}/icon-192.png`), readFileSync('dist/site/icon-192.png'))
  const customer = Object.assign(await newPlayer(t), { site: (await startHost({ site: folder })).url })
  await customer.visit()
  await untilOfflineReady(customer)
  assert.equal(await customer.page.title(), 'Tea & "Cake" <b>')
  await start(customer)
  assert.equal(await finishPack(customer), 3)
})

test('My packs keeps a pack with its progress offline, and removing it leaves the player’s own games', async (t) => {
  const host = await startHost()
  const pupil = Object.assign(await newPlayer(t, { expectErrors: true }), { site: host.url })
  const shelf = new Author(pupil)
  await pupil.visit('?level=hard')
  await pupil.play(2)
  await untilOfflineReady(pupil)
  await shelf.open('packs.html?lang=en')
  const own = await ownStorage(pupil)
  await shelf.follow('[data-sample=pinyin]')
  await start(pupil)
  await pupil.use('bomb')
  await pupil.play()
  await pupil.act('next')
  await pupil.play(2)
  await host.goOffline()

  await shelf.open('packs.html?lang=en')
  assert.equal(await pupil.text('#shelf small'), '1 of 2 done')
  await shelf.follow('#shelf .card')
  assert.equal(await pupil.figure('pairs'), 7)
  await shelf.open('packs.html?lang=en')
  await shelf.press('#shelf button')
  await pupil.page.waitForSelector('#empty:not([hidden])')
  assert.deepEqual(await pupil.page.evaluate(() => Object.entries(localStorage).sort()), own)
})

test('every sample can be finished', async (t) => {
  const visitor = new Author(await newPlayer(t))
  for (const sample of ['english', 'pinyin', 'times']) {
    await visitor.open('packs.html')
    await visitor.follow(`[data-sample=${sample}]`)
    await start(visitor.player)
    assert.ok((await finishPack(visitor.player)) >= 2, sample)
  }
})

test('a link that is cut short, newer or too long says so, and nothing stored changes', async (t) => {
  const pupil = await newPlayer(t)
  await pupil.visit('?level=easy')
  await pupil.play(1)
  await pupil.act('pause')
  await pupil.act('menu')
  const own = await ownStorage(pupil)
  const links = { 'cut short': LINK.slice(0, -30), 'newer version': `2${LINK.slice(1)}`, 'too large': `1.${'A'.repeat(200_001)}` }
  for (const [index, [words, link]] of Object.entries(links).entries()) {
    await pupil.visit(`?lang=en&n=${index}#pack=${link}`)
    assert.match(await pupil.text('body'), new RegExp(words))
  }
  assert.deepEqual(await ownStorage(pupil), own)
})
