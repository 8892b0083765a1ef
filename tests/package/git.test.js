import assert from 'node:assert/strict'
import { join, resolve } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { launchShell } from '../../testkit/chromium.js'
import { addApp, addElementApp, playElementApp, playReactExample, serveApp } from '../../testkit/package/apps.js'
import { ALL_CLEARED, ROOT, emptyFolder, examples, playEveryShift, projectWith } from '../../testkit/package/consumer.js'
import { read, run, write } from '../../testkit/package/consumer.js'
import { assertOpensOnSite } from '../../testkit/package/tokens.js'
import { PHONE, Player } from '../../testkit/player.js'
import { serve } from '../../testkit/static-server.js'

// Sharing the checkout's compiled dependencies saves minutes.
const CARGO_TARGET_DIR = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target')

/** A repository of the files as they stand, committed or not, without those that git ignores. */
function snapshot() {
  const folder = emptyFolder()
  run(folder, ['git', 'init', '--quiet'])
  const identity = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  const git = ['git', `--git-dir=${join(folder, '.git')}`, '--work-tree=.', ...identity.flatMap((pair) => ['-c', pair])]
  run(ROOT, [...git, 'add', '--all'])
  run(ROOT, [...git, 'commit', '--quiet', '--no-verify', '--message=Snapshot'])
  return pathToFileURL(folder).href
}
const repository = snapshot()

test('npm builds and installs the package from a git URL, with the game, the site and the element', async (t) => {
  const project = projectWith(`git+${repository}`, { CARGO_TARGET_DIR, npm_config_allow_git: 'all' })
  assert.equal(playEveryShift(project), ALL_CLEARED)
  // Only now, as nothing else can run in this process while npm builds.
  const [site, browser] = [await serve('dist/site'), await launchShell()]
  t.after(() => Promise.all([site.close(), browser.close()]))
  for (const [play, app] of [[playElementApp, addElementApp(project, 'html')], [playReactExample, addApp(project, 'example', 'examples/react')]]) {
    const player = new Player(await (await browser.createBrowserContext()).newPage(), site.url)
    await player.page.setViewport(PHONE)
    await assertOpensOnSite(player, await play(player, await serveApp(t, app, 'production')))
  }
})

test("the crate works as a git dependency, in the manual's example", () => {
  const project = emptyFolder()
  const [{ code, promised }] = examples('rust')
  const dependency = examples('toml')[0].code.replace('<repository URL>', repository)
  write(project, {
    'Cargo.toml': `[package]\nname = "git-user"\nedition = "2021"\n\n${dependency}`,
    // Starts from the versions that are downloaded already.
    'Cargo.lock': read(ROOT, 'Cargo.lock'),
    'src/main.rs': code,
  })
  assert.deepEqual(run(project, ['cargo', 'run', '--quiet'], { CARGO_TARGET_DIR }).trim().split('\n'), promised)
})
