import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { beforeEach, test } from 'node:test'
import { installHost } from '../../testkit/wechat/host.js'

const BASE = 'https://example.com/game/'
const PATH = '/pages/game/game'
const host = installHost(BASE)

function result(score, changes) {
  return { type: 'result', version: 1, won: true, score, seconds: 40, title: `I scored ${score}`, challenge: `T-${score}_`, lang: 'en', ...changes }
}
const cardOf = (score) => ({ title: `I scored ${score}`, path: `${PATH}?challenge=T-${score}_` })

beforeEach((t) => {
  host.storage.clear()
  t.mock.method(console, 'warn', () => {})
})

test('level, seed, challenge and lang reach the page, and an unknown parameter does not', () => {
  assert.equal(host.open().src, BASE)
  assert.equal(
    host.open('?lang=en&scene=1007&challenge=Ab-9_&seed=tea&board=AA&level=C12').src,
    `${BASE}?level=C12&seed=tea&challenge=Ab-9_&lang=en`,
  )
  const longest = 'A'.repeat(4096)
  assert.equal(host.open(`?challenge=${longest}`).src, `${BASE}?challenge=${longest}`)
})

test('a value that is not well formed is left out', () => {
  const values = ['', '简单', 'a b', 'a&board=AA', 'a#b', 'a%20b', '../x', 'easy\n', 'A'.repeat(4097)]
  for (const name of ['level', 'seed', 'challenge', 'lang', 'ticket']) {
    for (const value of values) assert.equal(host.open(`?${name}=${encodeURIComponent(value)}`).src, BASE, `${name}=${value}`)
  }
  assert.equal(host.open('?lang=fran%C3%A7ais&level=easy').src, `${BASE}?level=easy`)
})

test('a ticket reaches the page, after a retry too, and is in no card or favourite', async () => {
  const ticket = 'Tk-9_'.padEnd(128, 'x')
  assert.equal(host.open(`?ticket=${ticket}x`).src, BASE)
  const page = host.open(`?ticket=${ticket}&level=promo&seed=5`)
  await page.failToLoad()
  await page.retry()
  assert.equal(page.src, `${BASE}?level=promo&seed=5&ticket=${ticket}`)
  for (const webViewUrl of [page.src, '']) {
    const sharing = page.startSharing(webViewUrl)
    assert.deepEqual([sharing.path, (await sharing.promise).path], Array(2).fill(`${PATH}?level=promo&seed=5`))
  }
  assert.deepEqual(page.addToFavorites(), { query: 'level=promo&seed=5' })
  assert.deepEqual(host.open(`?ticket=${ticket}`).addToFavorites(), { query: 'from=favorite' })
  await page.deliver([result(100)])
  assert.deepEqual(await page.share(), cardOf(100))
})

test('the base URL works as people write it', () => {
  const addresses = {
    'https://example.com': 'https://example.com/',
    ' https://example.com/game ': BASE,
    'https://example.com/game/index.html': `${BASE}index.html`,
    'https://example.com/连/%E7%9C%8B/': 'https://example.com/%E8%BF%9E/%E7%9C%8B/',
  }
  for (const [written, src] of Object.entries(addresses)) assert.equal(installHost(written).open('?seed=7').src, `${src}?seed=7`)
})

test('without a usable base URL, it says what to fill in', () => {
  for (const written of ['', 'example.com/game/', `${BASE}?lang=zh`]) {
    const page = installHost(written).open()
    assert.equal(page.src, undefined)
    assert.match(page.text, /baseUrl/)
  }
})

test('a failed load shows a retry screen, and retrying opens the same game', async () => {
  const page = host.open('?level=hard&seed=7')
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.failToLoad()
    assert.equal(page.src, undefined)
    assert.match(page.text, /重试.*Retry/)
    await page.retry()
    assert.equal(page.src, `${BASE}?level=hard&seed=7`)
    assert.doesNotMatch(page.text, /Retry/)
  }
})

test('of messages that come together and again, the last result makes the card', async () => {
  const page = host.open()
  await page.deliver([result(100), result(300), result(200)])
  assert.deepEqual(await page.share(), cardOf(200))
  await page.deliver([result(100), result(300), result(200)])
  assert.deepEqual(await page.share(), cardOf(200))
  await page.deliver([result(100), result(300), result(200), result(50)])
  const { title, path } = page.startSharing()
  assert.deepEqual({ title, path }, cardOf(50))
  assert.equal(page.src, BASE, 'a new src would reload the game')
})

test('a result that comes just after the menu has asked is still on the card', async () => {
  const page = host.open()
  await page.deliver([result(100)])
  const sharing = page.startSharing()
  await page.deliver([result(100), result(200)])
  assert.deepEqual(await sharing.promise, cardOf(200))
})

test('a result that comes only as the page closes is kept for the next visit', async () => {
  await host.open().deliver([result(100)])
  assert.deepEqual(host.storage.get('lianliankan.result'), result(100))
  assert.deepEqual(await host.open().share(), cardOf(100))
})

test('other messages leave the last result in place', async () => {
  const page = host.open()
  const faults = [{ type: 'ad' }, { version: 2 }, { score: '9' }, { seconds: -1 }, { won: 1 }, { title: '' }, { challenge: 'a&b' }, { lang: 'fr&x=1' }]
  const others = [null, 'text', 7, {}, ...faults.map((fault) => result(999, fault))]
  await page.deliver([result(100), ...others])
  for (const messages of [others, [], undefined]) await page.deliver(messages)
  assert.deepEqual(await page.share(), cardOf(100))
})

test('a result without a challenge shares its score and opens the menu', async () => {
  const page = host.open('?challenge=Old')
  await page.deliver([result(100, { challenge: null })])
  assert.deepEqual(await page.share(), { title: 'I scored 100', path: PATH })
})

test('before any result, the card passes on the game that the page shows', async () => {
  assert.deepEqual(await host.open().share(), { title: '连连看：每一局都能消完', path: PATH })

  await host.open().deliver([result(100)])
  const page = host.open('?challenge=Friend&lang=en')
  const passedOn = { title: 'Lianliankan: take this challenge!', path: `${PATH}?challenge=Friend` }
  assert.deepEqual(await page.share(`${page.src}#wechat_redirect`), passedOn)
  assert.deepEqual(await page.share(''), passedOn)
  assert.deepEqual(await page.share(`${BASE}?lang=en`), cardOf(100), 'the player has left that game')
  await page.deliver([{ type: 'link-left', version: 1 }])
  assert.deepEqual(await page.share(page.src), cardOf(100), 'a phone may keep the old address')
})

test('sharing works with storage damaged or refused', async (t) => {
  host.storage.set('lianliankan.result', { score: 5 })
  const page = host.open()
  assert.equal((await page.share()).path, PATH)
  for (const method of ['get', 'set']) t.mock.method(host.storage, method, () => assert.fail('storage is refused'))
  assert.equal((await page.share()).path, PATH)
  await page.deliver([result(100)])
  assert.deepEqual(await page.share(), cardOf(100))
})

test('the project has the files that the developer tools look for, and its styles compile', () => {
  const read = (file) => readFileSync(`miniprogram/${file}`, 'utf8')
  assert.deepEqual(JSON.parse(read('app.json')).pages, ['pages/game/game'])
  assert.equal(JSON.parse(read('project.config.json')).compileType, 'miniprogram')
  assert.match(read('app.js'), /^App\(/m)
  assert.match(createRequire(import.meta.url)('miniprogram-compiler').wxssToJs(resolve('miniprogram')), /retry/)
})
