// Gives the page the owner's colours, logo and tiles.
import { coloursOf } from './colours.js'
import { picturesOf } from './pictures.js'
import { speakerOf } from './voice.js'

/** @typedef {{accent: string | null, page: string | null, table: string | null}} Colours */

/**
 * As web/src/site.rs gives it.
 * @typedef {object} Branding
 * @property {string | null} title
 * @property {string | null} description
 * @property {string | null} logo
 * @property {string | null} background
 * @property {string | null} voice
 * @property {string[]} sides the pictures of word pairs
 * @property {{light: Colours, dark: Colours}} colors
 * @property {(string | null)[]} tiles
 */

/**
 * @param {import('../generated/web.js').Site} site
 * @param {(rule: string) => void} addRule
 * @param {Map<string, string>} [inPack] a pack's pictures, by name
 * @returns {Promise<import('../config.js').Brand>}
 */
export async function applyBranding(site, addRule, inPack) {
  const /** @type {Branding} */ branding = site.branding()
  const /** @type {import('../config.js').Mistake[]} */ mistakes = []
  const colours = coloursOf(branding.colors, mistakes)
  for (const rule of colours.rules) addRule(rule)
  // Setting the theme again colours the browser's bars again.
  const { dataset } = document.documentElement
  dataset.theme = String(dataset.theme)

  // The pictures may be slow, and the name need not wait for them.
  if (branding.title) document.title = branding.title
  if (branding.description) document.querySelector('meta[name=description]')?.setAttribute('content', branding.description)
  showLogo(undefined, branding.title)
  const pictures = await picturesOf(branding, mistakes, inPack)
  for (const rule of pictures.rules) addRule(rule)
  for (const index of branding.tiles.keys()) if (!pictures.kinds.includes(index + 1)) site.dropTile(index)
  if (pictures.kinds.length > 0) replaceDecorations(pictures.kinds)
  showLogo(pictures.logo, branding.title)

  const manifest = { name: branding.title, description: branding.description, theme_color: colours.page, background_color: colours.page, icons: pictures.icons }
  return { atlas: pictures.atlas, pictures: pictures.urls, manifest, mistakes, speak: speakerOf(branding.voice) }
}

/**
 * Puts the owner's tiles where the markup has stock ones. Within a screen, equal tiles stay equal.
 * @param {number[]} kinds
 */
function replaceDecorations(kinds) {
  for (const screen of [document, ...Array.from(document.querySelectorAll('template'), ({ content }) => content)]) {
    const faces = [...screen.querySelectorAll('.face.orchard')]
    const stock = [...new Set(faces.map(({ className }) => className))]
    for (const face of faces) face.className = `face own p${kinds[stock.indexOf(face.className) % kinds.length]}`
  }
}

/**
 * @param {string | undefined} picture
 * @param {string | null} title
 */
function showLogo(picture, title) {
  if (!picture && !title) return
  for (const logo of document.querySelectorAll('.logo')) {
    logo.replaceChildren()
    logo.classList.add('own')
    if (picture) logo.append(Object.assign(new Image(), { src: picture, alt: '' }))
    if (title) logo.appendChild(Object.assign(document.createElement('span'), { textContent: title, dir: 'auto' })).dataset.t = 'title'
  }
  if (picture) document.querySelector('link[rel=icon]')?.setAttribute('href', picture)
}
