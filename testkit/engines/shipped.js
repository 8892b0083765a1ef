import assert from 'node:assert/strict'
import { filesIn } from '../files.js'

/** What reaches a browser. The package's node.js does not. */
const SHIPPED = [...filesIn('dist/site').map((path) => `dist/site/${path}`), 'pkg/index.js', 'pkg/inline.js', 'pkg/verify.js', 'pkg/game.js', 'pkg/game-inline.js', 'pkg/element.js', 'pkg/linkgame_bg.wasm', 'pkg/linkcore_bg.wasm']

export function shipped(extension) {
  const files = SHIPPED.filter((path) => path.endsWith(extension))
  assert.ok(files.some((path) => path.startsWith('dist/site/')), `the site has no ${extension} file`)
  return files
}
