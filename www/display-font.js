// The lettering of headings and numbers. Nothing waits for it, and it never changes words that are being read.
import { addressOf } from './files.js'

const WEIGHT = { weight: '600 900' }

/** @type {Promise<void> | undefined} */
let loading

/** It is used at once if nothing is on screen yet, and otherwise from the next screen on. */
export function loadDisplayFont() {
  loading ??= load().catch(console.warn)
}

async function load() {
  // Fetched like the game's other data, so that a site's policy needs no `font-src`.
  const bytes = await (await fetch(addressOf('display-font'))).arrayBuffer()
  // css/languages.css uses the second for a language that has letters which the font lacks.
  const faces = [new FontFace('Display', bytes, WEIGHT), new FontFace('Figures', bytes, { ...WEIGHT, unicodeRange: 'U+30-39' })]
  await Promise.all(faces.map((face) => face.load()))
  const use = () => faces.forEach((face) => document.fonts.add(face))
  const screens = new MutationObserver(() => {
    screens.disconnect()
    use()
  })
  if (document.getElementById('menu')?.hidden) use()
  else screens.observe(document.body, { attributeFilter: ['data-table', 'data-sheet'] })
}
