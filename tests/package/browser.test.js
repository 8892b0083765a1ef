import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { launchShell } from '../../testkit/chromium.js'
import { serve } from '../../testkit/static-server.js'
import { ALL_CLEARED, TARBALL, fixture, projectWith, run, tool, webpack, write } from '../../testkit/package/consumer.js'

const PACKAGE = '/node_modules/linkcore/pkg'
const project = projectWith(TARBALL)

/** A page that plays on its own thread and in a worker, and leaves both reports in `played`. */
const pageUsing = (specifier) => ({
  'index.html': '<!doctype html><script type="module" src="./main.js"></script>',
  'every-shift.js': fixture('every-shift.js').replace("'linkcore'", `'${specifier}'`),
  'worker.js': `import { play } from './every-shift.js'
    play().then(postMessage, (error) => postMessage(String(error)))`,
  'main.js': `import { play } from './every-shift.js'
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
    const inWorker = new Promise((resolve) => (worker.onmessage = worker.onerror = (event) => resolve(event.data)))
    window.played = Promise.all([play(), inWorker])`,
})
write(join(project, 'plain'), pageUsing(`${PACKAGE}/index.js`))
write(join(project, 'bundled'), pageUsing('linkcore'))
write(project, { 'blank.html': '<!doctype html>' })

let browser, server
before(async () => {
  server = await serve(project)
  browser = await launchShell()
})
after(() => Promise.all([browser?.close(), server?.close()]))

async function inPage(url, script, ...args) {
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.goto(new URL(url, server.url).href)
  const result = await page.evaluate(script, ...args)
  await page.close()
  assert.deepEqual(errors, [])
  return result
}

const assertPlays = async (url) => assert.deepEqual(await inPage(url, () => window.played), [ALL_CLEARED, ALL_CLEARED])

test('it plays from a plain module script and a worker', () => assertPlays('plain/'))

test('it plays from a Vite build in a sub-folder, on the page and in a worker', async () => {
  run(join(project, 'bundled'), [tool('vite'), 'build', '--base', './'])
  await assertPlays('bundled/dist/')
})

test("it plays from Vite's development server", async (t) => {
  const { createServer } = await import('vite')
  const options = { host: '127.0.0.1', port: 0, fs: { allow: [project] } }
  const vite = await createServer({ root: join(project, 'bundled'), logLevel: 'error', server: options })
  t.after(() => vite.close())
  await vite.listen()
  await assertPlays(vite.resolvedUrls.local[0])
})

/** A page whose one script is the bundle of `entry.js`. */
function pageToBundle(name, specifier) {
  write(join(project, name), {
    'index.html': '<!doctype html><script src="bundle.js"></script>',
    'every-shift.js': fixture('every-shift.js').replace("'linkcore'", `'${specifier}'`),
    'entry.js': "import { play } from './every-shift.js'; window.played = play().catch(({ code, message }) => `${code} ${message}`)",
  })
  return join(project, name)
}

for (const specifier of ['linkcore', 'linkcore/inline']) {
  test(`${specifier} plays from a webpack bundle`, async () => {
    const folder = pageToBundle('webpack', specifier)
    await webpack({ context: folder, entry: './entry.js', output: { path: folder, filename: 'bundle.js' } })
    assert.equal(await inPage('webpack/', () => window.played), ALL_CLEARED)
  })
}

test('linkcore/inline plays from an esbuild bundle, where linkcore says to use it', async () => {
  const played = (specifier) => {
    run(pageToBundle('esbuild', specifier), [tool('esbuild'), 'entry.js', '--bundle', '--outfile=bundle.js'])
    return inPage('esbuild/', () => window.played)
  }
  assert.equal(await played('linkcore/inline'), ALL_CLEARED)
  assert.match(await played('linkcore'), /^NOT_LOADED .*import 'linkcore\/inline'/)
})

test('linkcore/game plays from a plain page, webpack and esbuild, and is refused before init', async () => {
  const entry = (specifier) => `import init, { Game } from '${specifier}'
    const codeOf = (call) => { try { call() } catch (error) { return error.code } }
    const early = codeOf(() => Game.start('easy'))
    window.played = init().then(() => [early, Game.start('c77').use('bomb')[0].type].join(), (error) => error.message)`
  const bundled = '<!doctype html><script src="bundle.js"></script>'
  const folder = join(project, 'game')
  write(folder, { 'plain.html': `<!doctype html><script type="module">${entry(`${PACKAGE}/game.js`)}</script>`, 'index.html': bundled })
  const played = (page = '') => inPage(`game/${page}`, () => window.played)
  assert.equal(await played('plain.html'), 'NOT_LOADED,matched')
  for (const [specifier, byEsbuild] of [['linkcore/game', /import 'linkcore\/game\/inline'/], ['linkcore/game/inline', /^NOT_LOADED,matched$/]]) {
    write(folder, { 'entry.js': entry(specifier) })
    await webpack({ context: folder, entry: './entry.js', performance: false, output: { path: folder, filename: 'bundle.js' } })
    assert.equal(await played(), 'NOT_LOADED,matched')
    run(folder, [tool('esbuild'), 'entry.js', '--bundle', '--outfile=bundle.js'])
    assert.match(await played(), byEsbuild)
  }
})

test('calls before init are refused, and a failed init can be repeated', async () => {
  const script = async (folder) => {
    const { default: init, initSync, Board, createBoard, getLevelById, hasAnyMove } = await import(`${folder}/index.js`)
    const calls = [() => createBoard(2, 2, 1), () => hasAnyMove([[1]]), () => Board.from([[1]]), getLevelById]
    const codeOf = async (call) => call()
    const codes = []
    for (const call of [...calls, () => init('missing.wasm'), () => initSync(new Uint8Array(4)), ...calls]) {
      codes.push(await codeOf(call).catch((error) => error.code))
    }
    await Promise.all([init(), init()])
    return [codes, hasAnyMove([[1, 1]])]
  }
  assert.deepEqual(await inPage('blank.html', script, PACKAGE), [Array(10).fill('NOT_LOADED'), true])
})

test('the wasm loads from every kind of source', async () => {
  const script = async (folder) => {
    const url = new URL(`${folder}/linkcore_bg.wasm?elsewhere`, location.href)
    const bytes = await (await fetch(url)).arrayBuffer()
    const wrongType = new Response(bytes, { headers: { 'content-type': 'text/plain' } })
    const module = await WebAssembly.compile(bytes)
    const loaders = [
      ...[url, url.href, await fetch(url), bytes, module].map((source) => (linkcore) => linkcore.default(source)),
      ...[bytes, module].map((source) => (linkcore) => void linkcore.initSync(source)),
      async (linkcore) => linkcore.default(await fetch(URL.createObjectURL(await wrongType.blob()))),
    ]
    const answers = []
    for (const load of loaders) {
      // Another address gives another copy of the module, which is not loaded yet.
      const linkcore = await import(`${folder}/index.js?${answers.length}`)
      await load(linkcore)
      answers.push(linkcore.hasAnyMove([[1, 1]]))
    }
    const usedDefault = performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.wasm'))
    return [answers, usedDefault]
  }
  assert.deepEqual(await inPage('blank.html', script, PACKAGE), [Array(8).fill(true), false])
})
