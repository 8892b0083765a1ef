// The tarball in apps: the site command, <link-game> and examples/react.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { getLevelById } from 'linkcore'
import { Game } from 'linkcore/game'
import { verify } from 'linkcore/verify'
import { filesIn } from '../../testkit/files.js'
import { inFrame } from '../../testkit/hosting/framed.js'
import { addApp, addElementApp, playElementApp, playReactExample, serveApp } from '../../testkit/package/apps.js'
import { TARBALL, projectWith, read, write } from '../../testkit/package/consumer.js'
import { assertOpensOnSite } from '../../testkit/package/tokens.js'
import { useSite } from '../../testkit/site.js'
import { serve } from '../../testkit/static-server.js'

const newPlayer = useSite()
const project = projectWith(TARBALL)
const linkcore = (...words) => spawnSync(process.execPath, ['node_modules/linkcore/bin/linkcore.js', ...words], { cwd: project, encoding: 'utf8' })

test("the site command copies the site, keeps the owner's files, and overwrites no other page", () => {
  assert.equal(linkcore('site', 'a b/game').status, 0)
  assert.deepEqual(filesIn(join(project, 'a b/game')), filesIn('dist/site'))
  const own = { 'config.json': '{"title": "Tea"}', 'icon-192.png': 'ours', 'brand/cup.png': 'ours' }
  write(join(project, 'a b/game'), { ...own, 'service-worker.js': 'old' })
  assert.equal(linkcore('site', 'a b/game').status, 0)
  for (const [file, text] of Object.entries({ ...own, 'service-worker.js': read('dist/site/service-worker.js') })) assert.equal(read(project, 'a b/game', file), text)

  write(project, { 'shop/index.html': '<h1>Shop</h1>' })
  assert.match(linkcore('site', 'shop').stderr, /not the game's/)
  assert.deepEqual(readdirSync(join(project, 'shop')), ['index.html'])
  for (const words of [[], ['site'], ['sight', 'game'], ['site', 'package.json']]) assert.equal(linkcore(...words).status, 1)
})

for (const framework of ['html', 'react', 'vue']) {
  const app = addElementApp(project, framework)
  for (const how of ['development', 'production']) {
    test(`<link-game> plays in ${framework}, in ${how}`, async (t) => {
      const visitor = await newPlayer(t)
      const token = await playElementApp(visitor, await serveApp(t, app, how))
      assert.ok(verify(token, { ...getLevelById('easy'), seed: 42 }).won)
      assert.equal(await visitor.page.evaluate(() => history.length), 2, 'a new game added to the history')
    })
  }
}

test('<link-game> takes what was set before it was defined, pauses early, and says when there is no game', async (t) => {
  const { url, close } = await serve(project)
  t.after(close)
  write(project, { 'late.html': '<!doctype html><link-game></link-game>', 'empty/index.html': '<p>Not the game</p>' })
  const visitor = await newPlayer(t, { expectErrors: true })
  await visitor.page.goto(`${url}late.html`)
  await visitor.page.evaluate(async () => {
    const game = Object.assign(document.querySelector('link-game'), { src: 'html/public/game', level: 'hard' })
    await import('/node_modules/linkcore/pkg/element.js')
    game.pause()
  })
  const player = await inFrame(visitor)
  await player.until('paused')
  assert.equal(await player.figure('pairs'), 50)
  const error = await visitor.page.$eval('link-game', (game) => new Promise((resolve) => Object.assign(game, { src: 'empty/' }).addEventListener('error', ({ detail }) => resolve(detail))))
  assert.match(error.message, /no game at .*empty\/index.html/)
})

test('two elements on a page each keep their game, and a new language changes only the words', async (t) => {
  const { url, close } = await serve(project)
  t.after(close)
  const element = '<link-game src="html/public/game" level="easy" lang="en"></link-game>'
  write(project, { 'two.html': `<!doctype html><link rel="icon" href="data:,">${element}${element}<script type="module" src="node_modules/linkcore/pkg/element.js"></script>` })
  const { page } = await newPlayer(t)
  await page.goto(`${url}two.html`)
  const frames = await Promise.all((await page.$$('iframe')).map((frame) => frame.contentFrame()))
  for (const frame of frames) {
    await frame.waitForSelector('[data-status=playing]')
    await frame.$eval('[data-tool=bomb]', (button) => button.click())
  }
  await page.$eval('link-game', (game) => (game.lang = 'zh'))
  await frames[0].waitForSelector('html[lang^=zh]')
  for (const frame of frames) await frame.waitForSelector('[data-status=playing] #pairs[data-value="17"]')
})

const example = addApp(project, 'example', 'examples/react')

for (const how of ['development', 'production']) {
  test(`examples/react is won in ${how}, and its token opens on the site`, async (t) => {
    const player = await newPlayer(t)
    const token = await playReactExample(player, await serveApp(t, example, how))
    assert.ok(verify(token, getLevelById('easy')).won)
    await assertOpensOnSite(player, token)
  })
}

test('examples/react is under 200 lines', () => {
  const files = [...filesIn('examples/react/src').map((file) => `src/${file}`), 'index.html']
  assert.ok(files.map((file) => read('examples/react', file)).join('').split('\n').length < 200)
})

test("a level and a seed give the site's board and marks", async (t) => {
  for (const level of ['grand', 'c100', 'daily', 'puzzle']) {
    const player = await newPlayer(t)
    await player.visit(`?level=${level}&seed=奶茶`)
    const { grid, marks } = Game.start(level, { seed: '奶茶' }).state
    const shown = await player.page.$$eval('#board [data-mark]', (cells) => cells.map(({ dataset }) => `${dataset.row} ${dataset.col} ${dataset.mark}`))
    assert.deepEqual([await player.grid(), shown.sort()], [grid, marks.map(({ row, col, mark }) => `${row} ${col} ${mark}`).sort()])
  }
})
