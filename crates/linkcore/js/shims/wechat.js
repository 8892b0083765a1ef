// Takes the place of the browser's globals that the bindings use, in a mini-program.
/* global WXWebAssembly */

export const WebAssembly = {
  Instance: class {},
  /** @type {(source: {path: string}, imports: object) => Promise<{instance: object}>} */
  async instantiate({ path }, imports) {
    // Its typings promise an instance, and the standard that it follows gives `{instance, module}`.
    const result = await WXWebAssembly.instantiate(path, imports)
    return { instance: result.instance ?? result }
  },
}

/** A board's seed is no secret, and `wx.getRandomValues` answers too late for a call that returns one. */
const crypto = {
  /** @param {Uint8Array} bytes */
  getRandomValues: (bytes) => bytes.forEach((_, index) => (bytes[index] = Math.random() * 256)),
}

export { crypto as 'globalThis.crypto' }
