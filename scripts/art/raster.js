import { Resvg, initWasm } from '@resvg/resvg-wasm'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')))

/**
 * @param {string} svg
 * @param {number} width in pixels
 */
export function raster(svg, width) {
  return new Resvg(svg, { fitTo: { mode: 'width', value: width } }).render()
}
