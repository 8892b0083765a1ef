#!/usr/bin/env node
// `npx linkcore site FOLDER`: copies the built site out of the package.
import { cpSync, existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const SITE = fileURLToPath(new URL('../pkg/site', import.meta.url))
const PAGE = 'index.html'
/** The owner may have put their own in the place of these. */
const OWNERS = /^(config\.json|manifest\.json|icon-\w+\.png)$/
const USAGE = `Usage: linkcore site FOLDER

Copies the game into FOLDER, such as public/game. Run it again after an upgrade.
Your config.json, icons and other pictures there are left as they are.`

/** @param {string} folder */
function copySite(folder) {
  const page = join(folder, PAGE)
  const isTheGames = existsSync(page) && /<div id="board"[^]*data-tool="refresh"/.test(readFileSync(page, 'utf8'))
  const foreign = isTheGames ? undefined : [PAGE, 'service-worker.js'].find((name) => existsSync(join(folder, name)))
  if (foreign) throw new Error(`${join(folder, foreign)} is not the game's, so nothing was copied. Give the game a folder of its own, such as ${join(folder, 'game')}`)

  const names = readdirSync(SITE)
  const kept = names.filter((name) => OWNERS.test(name) && existsSync(join(folder, name)))
  // A folder that is being served never has a page without its assets.
  for (const name of new Set(['assets', PAGE, ...names])) if (!kept.includes(name)) cpSync(join(SITE, name), join(folder, name), { recursive: true })
  console.log(`Copied the game to ${folder}${kept.length > 0 ? `, and kept its ${kept.join(', ')}` : ''}`)
}

const [command, folder, ...extra] = process.argv.slice(2)
try {
  if ([command, folder].some((word) => word === '--help' || word === '-h')) console.log(USAGE)
  else if (command === 'site' && folder && !folder.startsWith('-') && extra.length === 0) copySite(folder)
  else throw new Error(USAGE)
} catch (error) {
  console.error(/** @type {Error} */ (error).message)
  process.exitCode = 1
}
