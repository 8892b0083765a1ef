// Vite apps outside the checkout, on the package as it was installed there.
import assert from 'node:assert/strict'
import { cpSync, mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build, createServer, preview } from 'vite'
import { inFrame } from '../hosting/framed.js'
import { legalPairs } from '../link-rule.js'
import { ROOT, run } from './consumer.js'

const FRAMEWORKS = ['react', 'react-dom', 'vue', '@vitejs/plugin-vue']

/** Copies an app into the project. Its framework is the checkout's, so that no test needs a registry. */
export function addApp(project, name, source) {
  const app = join(project, name)
  cpSync(join(ROOT, source), app, { recursive: true, filter: (path) => !/node_modules|tsconfig/.test(path.slice(ROOT.length)) })
  for (const name of FRAMEWORKS) {
    mkdirSync(dirname(join(app, 'node_modules', name)), { recursive: true })
    symlinkSync(join(ROOT, 'node_modules', name), join(app, 'node_modules', name), 'junction')
  }
  return app
}

export function addElementApp(project, framework) {
  const app = addApp(project, framework, `tests/package/fixtures/element/${framework}`)
  run(project, ['npx', '--no-install', 'linkcore', 'site', `${framework}/public/game`])
  return app
}

/** Returns its address. `how` is `development` or `production`. */
export async function serveApp(t, root, how) {
  const listening = { host: '127.0.0.1', port: 0 }
  const options = { root, logLevel: 'error', server: { ...listening, fs: { allow: [dirname(root), ROOT] } }, preview: listening }
  // Vite sets this once for the process, and React chooses its build by it.
  process.env.NODE_ENV = how
  if (how === 'production') await build(options)
  const server = how === 'production' ? await preview(options) : await (await createServer(options)).listen()
  t.after(() => server.close())
  return server.resolvedUrls.local[0]
}

/** Wins the game of an app from fixtures/element, and has the app change it. Returns the token. */
export async function playElementApp(visitor, url) {
  const { page } = visitor
  const untilText = (selector, pattern) => page.waitForFunction((selector, source) => new RegExp(source).test(document.querySelector(selector)?.textContent), {}, selector, pattern.source)
  await page.goto(url)
  const player = await inFrame(visitor)
  await player.until('playing')
  assert.equal(await player.attribute('[data-action=sound]', 'aria-pressed'), 'false')
  await page.click('#pause')
  await player.until('paused')
  await page.click('#resume')
  await player.until('playing')
  await player.play(1)
  await untilText('#pairs-left', /^17$/)
  await player.play()
  await untilText('#token', /./)
  const token = await visitor.text('#token')
  await page.click('#harder')
  await page.waitForSelector('iframe[src*=normal]')
  assert.equal(await (await inFrame(visitor)).figure('pairs'), 32)
  return token
}

/** Wins examples/react by taps, with a reload on the way. Returns the token. */
export async function playReactExample(player, url) {
  const { page } = player
  const readGrid = () =>
    page.$eval('.board', (board) => {
      const cells = [...board.querySelectorAll(':scope > button, :scope > i')].map((cell) => cell.textContent.charCodeAt(0) || 0)
      return Array.from({ length: 8 }, (_, row) => cells.slice(8 * row, 8 * row + 8))
    })
  await page.goto(url)
  await page.waitForSelector('[data-status=playing]')
  for (let pairs = 18; pairs > 0; pairs--) {
    for (const { row, col } of [...legalPairs(await readGrid())][0]) await player.press(`.board > :nth-child(${8 * row + col + 1})`)
    await page.waitForFunction((text) => document.querySelector('.figures').textContent.includes(text), {}, `${pairs - 1} pairs`)
    if (pairs !== 17) continue
    await page.reload()
    await (await page.waitForSelector('.cover button')).click()
  }
  return new URL(await page.$eval('[data-status=won] a', ({ href }) => href)).searchParams.get('challenge')
}
