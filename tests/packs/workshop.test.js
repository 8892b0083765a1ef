// Making a pack: the draft, its files, its photos and its levels.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { strFromU8, unzipSync } from 'fflate'
import { Author, PHOTOS } from '../../testkit/author.js'
import { DESKTOP } from '../../testkit/player.js'
import { scratchFolder } from '../../testkit/scratch.js'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()
const PAIRS = [['apple', '苹果'], ['ice cream', '冰淇淋'], ['dog', '狗']]
const LIST = PAIRS.map((pair) => pair.join(' - ')).join('\n')

async function newAuthor(t, options) {
  const author = new Author(await newPlayer(t, options))
  await author.open()
  return author
}

function saved(name, bytes) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, bytes)
  return path
}

const noteOf = async ({ page }, selector, words) => page.waitForFunction((selector, words) => document.querySelector(`${selector}:not([hidden])`)?.textContent.includes(words), {}, selector, words)

test('a saved list opens, and one that cannot be read says why and loses nothing', async (t) => {
  const author = await newAuthor(t)
  await author.choose('#list-file', saved('unicode.txt', Buffer.from(`\ufeff${LIST.replaceAll(' - ', '\t')}`, 'utf16le')))
  await author.link()
  assert.deepEqual(await author.pairs(), PAIRS)
  for (const [name, bytes] of Object.entries({ 'gbk.csv': Buffer.from('6170706c652cc6bbb9fb', 'hex'), 'cut.xlsx': readFileSync('tests/fixtures/packs/list.xlsx').subarray(0, 900), 'old.xls': 'x' })) {
    await author.choose('#list-file', saved(name, bytes))
    await noteOf(author, '#list-note', name)
    assert.match(await author.player.text('#list-note'), /paste/i)
    assert.deepEqual(await author.pairs(), PAIRS)
  }
  await author.choose('#list-file', 'tests/fixtures/packs/list.xlsx')
  await author.page.waitForSelector('[data-fault=date]')
  assert.deepEqual(await author.pairs(), [['apple', '苹果'], ['007', 'Bond'], ['3×4', '12'], ['hello, "you"', '你好']])
})

test('a correction in the preview survives a reload and a try, and markup stays text', async (t) => {
  const author = await newAuthor(t, { viewport: DESKTOP })
  await author.paste('#list', `${LIST}\nlonely`)
  await author.paste('[data-fault] [data-side="1"]', '<b>孤单</b>')
  await author.page.reload()
  await author.ready()
  assert.deepEqual(await author.pairs(), [...PAIRS, ['lonely', '<b>孤单</b>']])
  await author.follow('#try')
  await author.player.until('playing')
  assert.match(await author.player.text('#board'), /<b>孤单<\/b>/)
  await author.player.play()
  await author.follow('#to-editor')
  assert.equal((await author.pairs()).length, 4)
  await author.open('packs.html')
  assert.equal(await author.player.count('#shelf li'), 0)
})

async function colorsOf(bytes, ...points) {
  const context = createCanvas(10, 10).getContext('2d')
  context.drawImage(await loadImage(Buffer.from(bytes)), 0, 0, 10, 10)
  const nameOf = ([red, green, blue]) => (blue > 150 ? 'blue' : red < 150 ? 'green' : green > 150 ? 'yellow' : 'red')
  return points.map(([x, y]) => nameOf(context.getImageData(x, y, 1, 1).data))
}

test('photos are turned upright, cropped where the author says, and lose what the camera wrote', async (t) => {
  const author = await newAuthor(t)
  await author.addPhotos(PHOTOS)
  await author.press('#photos > :nth-child(2)')
  await author.page.waitForSelector('#sheet canvas')
  await author.page.focus('#sheet [name=x]')
  await author.page.keyboard.press('Home')
  await author.player.press('#sheet .actions [data-close]')
  await author.page.waitForFunction(() => JSON.parse(localStorage.getItem('lianliankan.draft')).data.photos[1].x === 0)
  const zip = readFileSync(await author.save('#save-file'))
  const files = unzipSync(zip)
  const [upright, moved] = JSON.parse(strFromU8(files['config.json'])).tiles.map(({ src }) => files[src])
  assert.deepEqual([await colorsOf(upright, [5, 1], [5, 8]), await colorsOf(moved, [5, 5])], [['red', 'blue'], ['yellow']])
  assert.ok(readFileSync(PHOTOS[0]).includes('SecretCam') && !zip.includes('SecretCam') && !zip.includes('Exif') && !zip.includes('sideways'))
  await author.page.reload()
  await author.ready()
  assert.equal(await author.player.count('#photos img[src^="blob:"]'), 3)
})

test('a drawn level says at once whether it can be dealt, and plays as it was drawn', async (t) => {
  const author = await newAuthor(t)
  await author.press('#add-level')
  await author.press('[name=brush][value="#"]')
  await author.press('#painter > :nth-child(1)')
  await noteOf(author, '#verdict', '35')
  await noteOf(author, '#obstacle', '35')
  await author.press('[name=brush][value="."]')
  await author.press('#painter > :nth-child(2)')
  await author.paste('#level [name=ice]', '2')
  await author.paste('#level [name=seconds]', '200')
  await author.page.waitForSelector('#verdict:not([data-grade="0"])')
  await author.follow('#try-level')
  const { player } = author
  await player.until('playing')
  assert.deepEqual([(await player.grid())[1].slice(1, 3), await player.figure('pairs'), (await player.marked('mark=ice')).length], [[-1, 0], 17, 2])
  assert.ok((await player.figure('time')) > 150)
})

test('a link and a file open for editing, and come out as the same pack', async (t) => {
  const link = readFileSync('tests/fixtures/packs/link-v1.txt', 'utf8').trim()
  const author = await newAuthor(t)
  await author.press('#open summary')
  await author.paste('#open-link', `Play this: https://a.example/#pack=${link}`)
  await author.link()
  const config = JSON.parse(strFromU8(unzipSync(readFileSync(await author.save('#save-file')))['config.json']))
  assert.deepEqual([config.title, config.pairs.slice(3, 5), config.tools.bomb, config.inOrder], ['Unit 3', [['cat', { stock: 'cat-face' }], ['007', 'Bond']], 0, true])
  assert.deepEqual(config.levels, [{ id: 'heart', name: 'Heart', shape: '.xx.xx./xxx#xxx/.xx.xx./..x.x..', kinds: 4, shift: 'down', seconds: 90, marks: { ice: 2 } }])
  await author.choose('#pack-file', 'tests/fixtures/packs/file-v1.zip')
  await author.page.waitForSelector('#photos img[alt=Grandma]')
})

test('with storage full the workshop says so, and the draft can still be sent', async (t) => {
  const author = await newAuthor(t)
  await author.page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await author.paste('#list', LIST)
  await noteOf(author, '#trouble', 'full')
  assert.match(await author.link(), /#pack=/)
  await author.press('#add-level')
  await author.addPhotos(PHOTOS)
  assert.equal(Object.keys(unzipSync(readFileSync(await author.save('#save-file')))).length, 4)
})
