// The lettering of headings and numbers. Nothing waits for it, and it never changes words that are being read.
import { addressOf } from './files.js'

/** @type {Promise<void> | undefined} */
let loading

/** It is used at once if nothing is on screen yet, and otherwise from the next screen on. */
export function loadDisplayFont() {
  loading ??= load().catch(console.warn)
}

async function load() {
  // Fetched like the game's other data, so that a site's policy needs no `font-src`.
  const bytes = await (await fetch(addressOf('display-font'))).arrayBuffer()
  const font = await new FontFace('Display', bytes, { weight: '600 900' }).load()
  const screens = new MutationObserver(() => {
    screens.disconnect()
    document.fonts.add(font)
  })
  if (document.getElementById('menu')?.hidden) document.fonts.add(font)
  else screens.observe(document.body, { attributeFilter: ['data-table', 'data-sheet'] })
}
