import assert from 'node:assert/strict'
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import * as linkcore from 'linkcore'
import { ALL_CLEARED, TARBALL, examples, fixture, playEveryShift, projectWith } from '../../testkit/package/consumer.js'
import { read, run, runScript, tool, write } from '../../testkit/package/consumer.js'

const project = projectWith(TARBALL)
const installed = join(project, 'node_modules/linkcore')

test('with only the tarball installed, a script deals, solves and replays under every shift', () => {
  assert.deepEqual(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.'), ['linkcore'])
  assert.equal(playEveryShift(project), ALL_CLEARED)
})

test('the tarball holds the package and its manual, and runs no script', () => {
  const files = 'LICENSE README.md api.zh.md bin branding.md branding.zh.md element.md engine-performance.md formats.md game.md package.json pkg'
  assert.equal(readdirSync(installed).sort().join(' '), files)
  assert.ok(!readdirSync(join(installed, 'pkg')).includes('bindings'))
  assert.equal(JSON.parse(read(installed, 'package.json')).scripts, undefined)
})

test('every link in the manual leads to a page that the tarball holds', () => {
  const pages = readdirSync(installed).filter((name) => name.endsWith('.md'))
  const targets = pages.flatMap((page) => [...read(installed, page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((link) => link[1]))
  assert.ok(targets.includes('branding.md'))
  assert.deepEqual(targets.filter((target) => !pages.includes(target)), [])
})

test('what a browser loads for the main entry is at most 50 kB gzipped', () => {
  const files = ['index.js', 'linkcore_bg.wasm'].map((name) => readFileSync(join(installed, 'pkg', name)))
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0)
  assert.ok(bytes <= 50_000, `${bytes} bytes`)
})

test('publint is clean', () => {
  run(project, [tool('publint'), 'run', '--strict', TARBALL])
})

test('arethetypeswrong is clean', () => {
  run(project, [tool('attw'), TARBALL, '--exclude-entrypoints', 'linkcore_bg.wasm', 'linkgame_bg.wasm'])
})

test('the types accept right use and refuse wrong use, without the DOM or Node types', () => {
  const everyExport = `import * as linkcore from 'linkcore'
    const names: Record<keyof typeof linkcore, 0> = { ${Object.keys(linkcore).map((name) => `${name}: 0`)} }`
  write(project, { 'typed-use.ts': fixture('typed-use.ts'), 'typed-require.cts': fixture('typed-require.cts'), 'typed-game.ts': fixture('typed-game.ts'), 'every-export.ts': everyExport })
  for (const module of ['nodenext', 'preserve']) {
    const compilerOptions = { module, strict: true, noEmit: true, target: 'es2022', lib: ['es2020'], types: [] }
    write(project, { 'tsconfig.json': JSON.stringify({ compilerOptions }) })
    run(project, [tool('tsc')])
  }
})

test("the manual's examples run and print what they say", () => {
  const all = [...examples('js'), ...examples('js', 'docs/api.zh.md'), ...examples('js', 'docs/game.md')]
  assert.ok(all.some(({ promised }) => promised.length > 0), 'no example says what it prints')
  for (const { code, promised } of all) {
    const lines = runScript(project, code).trim().split('\n')
    assert.deepEqual(lines.slice(lines.length - promised.length), promised)
  }
})
