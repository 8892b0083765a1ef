// The engine's wasm. `loaded` gives its memory, and `scratch`: the one position that all calls with a grid reuse.
import instantiate, { Position, sharedAddress, initSync as instantiateSync } from '../../../pkg/bindings/linkcore.js'
import { createLoader } from './loader.js'

export const { load, initSync, loaded } = createLoader('linkcore', instantiate, instantiateSync, ({ memory }) => ({
  memory,
  sharedAddress: sharedAddress(),
  scratch: new Position(),
}))
