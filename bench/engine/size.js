// What a page downloads for the package.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { figure, judged, printTable } from '../support.js'

export function benchSize() {
  const [script, wasm, gameScript, gameWasm] = ['index.js', 'linkcore_bg.wasm', 'game.js', 'linkgame_bg.wasm'].map((file) => {
    const bytes = readFileSync(new URL(`../../pkg/${file}`, import.meta.url))
    return [bytes.length / 1000, gzipSync(bytes, { level: 9 }).length / 1000]
  })
  printTable('Package size', ['File', 'kB', 'Gzipped, kB'], [
    ['`index.js`', ...script.map(figure)],
    ['`linkcore_bg.wasm`', ...wasm.map(figure)],
    [`Both (gzipped, at most ${judged(script[1] + wasm[1] <= 50, 50)})`, ...script.map((size, column) => figure(size + wasm[column]))],
    ['`linkcore/game`, with its wasm', ...gameScript.map((size, column) => figure(size + gameWasm[column]))],
  ])
}
