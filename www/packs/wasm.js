// The wasm of crates/linkworkshop.
import init from '../generated/linkworkshop.js'
import address from '../generated/workshop-wasm.js'
import { keepTrying } from '../retry.js'

/** @type {Promise<object> | undefined} */
let loading

/** @param {() => void} [onTrouble] */
export function loadWasm(onTrouble) {
  const fetchWhole = async (/** @type {string} */ query) => {
    const response = await fetch(new URL(address.wasm, import.meta.url) + query)
    if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new Error(`${address.wasm}: ${response.status}`)
    return response.arrayBuffer()
  }
  return (loading ??= keepTrying(fetchWhole, onTrouble).then((bytes) => init({ module_or_path: bytes })))
}

/**
 * From a link, or from any text that holds one.
 * @param {string} text
 */
export function packInLink(text) {
  // A mail program may have wrapped it.
  return text.match(/#pack(?:=|%3D)(\S*)/i)?.[1].replace(/%(20|0A|0D)/gi, '')
}
