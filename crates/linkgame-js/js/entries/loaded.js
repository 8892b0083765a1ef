// `linkcore/game` under Node and `require`: the wasm is inside the script, and loaded on import.
import wasm from 'embedded-wasm'
import { initSync } from '../load.js'

initSync(wasm)

export { default } from './inline.js'
export * from './inline.js'
