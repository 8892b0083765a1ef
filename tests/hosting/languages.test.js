// Catalogs that come late or not at all, offline play, and a site that offers only some languages.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readCatalog } from '../../scripts/catalog-files.js'
import { branded } from '../../testkit/hosting/branded.js'
import { refuse, startHost } from '../../testkit/hosting/host.js'
import { untilOfflineReady, useVisitors } from '../../testkit/hosting/visitor.js'

const newVisitor = useVisitors()
const FAILURES = {
  'is refused': (response) => refuse(response, 404),
  'stalls': () => new Promise(() => {}),
  "is answered with the host's page": (response) => response.end('<!doctype html>') && new Promise(() => {}),
}

for (const [failure, fail] of Object.entries(FAILURES)) {
  test(`a game is played in English while its catalog ${failure}, and changes language when it has come`, async (t) => {
    const host = await startHost({ quirk: (path, response) => path.includes('/ar-') && fail(response) })
    const player = await newVisitor(t, host, { expectErrors: true })
    await player.visit('?lang=ar&level=easy')
    assert.deepEqual([await player.play(2), await player.attribute('html', 'lang'), await player.attribute('html', 'dir')], [2, 'en', 'ltr'])
    host.quirk = undefined
    await player.page.waitForSelector('html[lang=ar][dir=rtl]')
    assert.equal(await player.play(), 16)
  })
}

test('a language that is chosen and does not come leaves the old one in use, after a reload too', async (t) => {
  const host = await startHost({ quirk: (path, response) => path.includes('/ja-') && refuse(response, 503) })
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.visit('?lang=en')
  await player.act('open', 'settings')
  await player.act('lang', 'ja')
  assert.match(await player.text('#toasts'), /Loading the language/)
  await player.reload()
  assert.match(await player.text('.play'), /Play/)
  host.quirk = undefined
  await player.page.waitForSelector('html[lang=ja]')
})

test('the workshop opens in English when its own words do not come', async (t) => {
  const host = await startHost({ quirk: (path, response) => path.includes('/workshop-ru-') && refuse(response, 404) })
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.page.goto(`${host.url}workshop.html?lang=ru`)
  await player.page.waitForSelector('main:not([hidden])')
  assert.equal(await player.text('[data-t="workshop.words"]'), 'Words')
})

test("the visitor's language works offline, and so does another that they choose there", async (t) => {
  const host = await startHost()
  const player = await newVisitor(t, host, { expectErrors: true })
  await player.visit('?lang=vi')
  await untilOfflineReady(player)
  assert.equal(await player.page.evaluate(async () => (await (await fetch('manifest.json')).json()).name), readCatalog('vi').title)
  await host.goOffline()
  await player.visit('?lang=vi&level=easy')
  await player.play()
  assert.equal(await player.text('#sheet h2'), readCatalog('vi')['result.won'])
  await player.act('menu')
  await player.act('open', 'settings')
  await player.act('lang', 'ru')
  await player.page.waitForSelector('html[lang=ru]')
})

test('a site offers only its own languages, and shows no other meanwhile', async (t) => {
  const host = await startHost({ site: branded({ languages: ['ja', 'ar'], title: { ja: 'お茶', ar: 'شاي' } }) })
  const player = await newVisitor(t, host)
  await player.page.evaluateOnNewDocument(() => {
    const noteLanguage = () => document.querySelector('#menu:not([hidden])') && (window.shown ??= document.documentElement.lang)
    new MutationObserver(noteLanguage).observe(document, { subtree: true, attributeFilter: ['hidden'] })
  })
  await player.visit('?lang=fr')
  assert.deepEqual([await player.page.evaluate('shown'), await player.page.title(), await player.count('.mistakes')], ['ja', 'お茶', 0])
  await player.act('open', 'settings')
  assert.equal(await player.count('[data-action=lang]'), 2)
  await player.act('lang', 'ar')
  await player.page.waitForSelector('html[lang=ar]')
  assert.equal(await player.text('#menu h1'), 'شاي')
})

test('a site with one language has no chooser, and its workshop opens in that language', async (t) => {
  const player = await newVisitor(t, await startHost({ site: branded({ languages: ['ko'] }) }))
  await player.visit()
  await player.act('open', 'settings')
  assert.equal(await player.count('.languages[hidden]'), 1)
  await player.act('back')
  await Promise.all([player.page.waitForNavigation(), player.press('[data-action=workshop]')])
  await player.page.waitForSelector('html[lang=ko] main:not([hidden])')
})
