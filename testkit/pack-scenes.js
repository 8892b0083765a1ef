// The workshop, My packs and word boards, as a walk like those of scenes.js.
import { Author, PHOTOS, finishPack, sendResult } from './author.js'

const LIST = `Unit 3
apple\t苹果
ice cream\t冰淇淋
mǎmǎhūhū\t马马虎虎
internationalization\t国际化
مرحبا بالعالم\thello, world
The early bird catches the worm\t早起的鸟儿有虫吃
3×4\t12
cat\t[[cat-face]]
orphan`

/**
 * @param {import('./player.js').Player} player
 * @param {string} lang
 */
export async function* packScenes(player, lang) {
  const [author, { page }] = [new Author(player), player]
  /** @param {string} selector */
  const scrollTo = (selector) => page.$eval(selector, (element) => element.scrollIntoView({ behavior: 'instant' }))

  await author.open(`workshop.html?lang=${lang}`)
  yield 'workshop'
  await author.paste('#title', 'Unit 3')
  await author.paste('#list', LIST)
  const link = await author.link()
  await scrollTo('#understood')
  yield 'workshop-words'
  await author.press('[data-pair] [data-picture]')
  await page.waitForSelector('#sheet .pictures button')
  yield 'workshop-picker'
  await player.press('#sheet [data-close]')
  await page.waitForSelector('#sheet[hidden]')
  await scrollTo('#share')
  yield 'workshop-share'

  await player.visit(link.replace('#', `?lang=${lang}#`))
  yield 'pack-title'
  await player.press('#menu .primary')
  await player.until('playing')
  yield 'words'
  const tiles = (await player.grid()).flatMap((kinds, row) => kinds.map((kind, col) => ({ row, col, kind }))).filter(({ kind }) => kind > 0)
  await player.tap(tiles[0], ...tiles.filter(({ kind }) => kind !== tiles[0].kind).slice(-1))
  yield 'wrong-words'
  await finishPack(player)
  yield 'pack-done'
  const result = await sendResult(player, 'Wang Xiaoming 王小明')
  yield 'send-result'

  await author.open(`packs.html?lang=${lang}`)
  yield 'my-packs'
  await author.open(result.replace('#', `?lang=${lang}#`))
  await page.waitForSelector('[data-result]')
  await scrollTo('#results')
  yield 'workshop-results'
  await author.press('#add-level')
  await author.addPhotos(PHOTOS)
  await author.press('#photos > *')
  await page.waitForSelector('#sheet canvas')
  yield 'workshop-crop'
  await player.press('#sheet .actions [data-close]')
  await page.waitForSelector('#sheet[hidden]')
  await scrollTo('#level')
  yield 'workshop-level'
}
