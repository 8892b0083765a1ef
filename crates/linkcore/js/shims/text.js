// Takes the place of two globals that the bindings use, and that jsdom and mini-programs lack.
import { textDecode, textEncode } from '@borewit/text-codec'

export class TextDecoder {
  decode(bytes = new Uint8Array()) {
    return textDecode(bytes)
  }
}

export class TextEncoder {
  /** @param {string} text */
  encode(text) {
    return textEncode(text)
  }
}
