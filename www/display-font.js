// The lettering of headings and numbers. Nothing waits for it, and it never changes words that are being read.
import { addressOf } from './files.js'

/** @type {Promise<void> | undefined} */
let loading

/** It is used at once if nothing is on screen yet, and otherwise from the next screen on. */
export function loadDisplayFont() {
  loading ??= new FontFace('Display', `url("${addressOf('display-font')}")`, { weight: '600 900' }).load().then((font) => {
    const screens = new MutationObserver(() => {
      screens.disconnect()
      document.fonts.add(font)
    })
    if (document.getElementById('menu')?.hidden) document.fonts.add(font)
    else screens.observe(document.body, { attributeFilter: ['data-table', 'data-sheet'] })
  }, console.warn)
}
