// The tarball under the tools that load it on a server or in tests, each with its default settings.
import assert from 'node:assert/strict'
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { createBoard, formatBoard } from 'linkcore'
import { Game } from 'linkcore/game'
import { TARBALL, emptyFolder, projectWith, run, tool, webpack, write } from '../../testkit/package/consumer.js'
import { pinnedGames } from '../../testkit/package/pinned.js'

const project = projectWith(TARBALL)
const game = pinnedGames().find(({ challenge }) => challenge)

/** Text in and out, fresh entropy, and every wasm module, with no call to `init`. */
const REPORT = `[formatBoard(createBoard(4, 6, 5, { seed: '奶茶' })), createBoard(2, 2, 1).length, verify('${game.challenge}').score, Game.start('c77', { seed: '奶茶' }).state.seed].join()`
const EXPECTED = [formatBoard(createBoard(4, 6, 5, { seed: '奶茶' })), 4, game.score, Game.start('c77', { seed: '奶茶' }).state.seed].join()
const REQUIRES = "const { createBoard, formatBoard } = require('linkcore')\nconst { verify } = require('linkcore/verify')\nconst { Game } = require('linkcore/game')\nrequire('linkcore/element')\n"
const IMPORTS = "import { createBoard, formatBoard } from 'linkcore'\nimport { verify } from 'linkcore/verify'\nimport { Game } from 'linkcore/game'\nimport 'linkcore/element'\n"
write(project, { 'requires.cjs': `${REQUIRES}console.log(${REPORT})`, 'imports.mjs': `${IMPORTS}console.log(${REPORT})` })

/** Away from node_modules, so that a bundle has only itself. */
function runAlone(file) {
  const folder = emptyFolder()
  renameSync(join(project, file), join(folder, file))
  return run(folder, [process.execPath, file]).trim()
}

test('require works without require(esm)', () => {
  const flags = process.features.require_module ? ['--no-experimental-require-module'] : []
  assert.equal(run(project, [process.execPath, ...flags, 'requires.cjs']).trim(), EXPECTED)
})

for (const environment of ['node', 'jsdom']) {
  test(`Jest loads it in its ${environment} environment`, () => {
    write(project, {
      'jest/package.json': '{}',
      'jest/game.test.js': `${REQUIRES}test('plays', async () => {
        expect(${REPORT}).toBe('${EXPECTED}')
        await require('linkcore').default()
        expect(() => require('linkcore/inline').parseBoard('A连')).toThrow('连')
      })`,
    })
    run(join(project, 'jest'), [tool('jest'), `--env=${environment}`, '--no-cache'])
  })
}

for (const source of ['requires.cjs', 'imports.mjs']) {
  for (const [format, bundle] of [['cjs', 'bundle.cjs'], ['esm', 'bundle.mjs']]) {
    test(`esbuild bundles ${source} for Node as ${format}`, () => {
      run(project, [tool('esbuild'), source, '--bundle', '--platform=node', `--format=${format}`, `--outfile=${bundle}`])
      assert.equal(runAlone(bundle), EXPECTED)
    })
  }

  test(`webpack bundles ${source} for Node`, async () => {
    await webpack({ context: project, entry: `./${source}`, target: 'node', output: { path: project, filename: 'bundle.cjs' } })
    assert.equal(runAlone('bundle.cjs'), EXPECTED)
  })
}
