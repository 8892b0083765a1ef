// Turns a config.json into the page's look, its words, and the games on offer.
import { Mistakes } from './mistakes.js'
import { coloursOf } from './colours.js'
import { picturesOf } from './pictures.js'
import { readConfig } from './read.js'
import { inLanguage, stringsOf } from './strings.js'

const STOCK_TOOLS = { refresh: 3, bomb: 2, hint: 3, undo: 3 }

/**
 * @param {string | null} text null if the file did not arrive
 * @returns {Promise<import('../config.js').Brand>}
 */
export async function brandOf(text) {
  const mistakes = new Mistakes()
  if (text === null) mistakes.add('', 'not-loaded')
  const config = readConfig(text ?? '{}', mistakes)
  const colours = coloursOf(config.colors, mistakes)
  const pictures = await picturesOf(config, mistakes)
  const name = inLanguage(config.title, navigator.language.slice(0, 2))
  const manifest = { name, short_name: name, theme_color: colours.page, background_color: colours.page, icons: pictures.icons }
  return {
    game: gameOf(config, mistakes),
    strings: (lang) => stringsOf(config, lang),
    noteLevelMistake: (level, cause) => mistakes.addOfLevel(level, cause),
    dressPage(addRule) {
      for (const rule of [...colours.rules, ...pictures.rules]) addRule(rule)
      // Setting the theme again colours the browser's bars again.
      const { dataset } = document.documentElement
      dataset.theme = String(dataset.theme)
      if (config.title || pictures.logo) showLogo(pictures.logo, Boolean(config.title))
    },
    showMistakes: (lang) => mistakes.show(lang),
    files: text === null ? null : { config: text, pictures: pictures.urls, manifest },
  }
}

/**
 * In the shape of linkgame's `config::Written`.
 * @param {import('./read.js').Config} config
 * @param {Mistakes} mistakes
 */
function gameOf({ levels = [], modes, tools, claim }, mistakes) {
  if (claim && !claim.url && !claim.page) mistakes.add('claim', 'nowhere')
  return {
    levels: Array.from(levels, (level) => level && { ...level, shape: Array.isArray(level.shape) ? level.shape.join('/') : level.shape }),
    modes: modes?.filter(Boolean),
    tools: tools && { ...STOCK_TOOLS, ...tools },
    claimUrl: claim?.url && webAddress(claim.url, mistakes),
    claimPage: claim?.page?.replace(/^\/?/, '/'),
  }
}

/**
 * @param {string} address
 * @param {Mistakes} mistakes
 */
function webAddress(address, mistakes) {
  // A link parses an address as a navigation would, and gives no protocol for one that it cannot.
  const { protocol, href } = Object.assign(document.createElement('a'), { href: address })
  if (protocol === 'https:' || protocol === 'http:') return href
  mistakes.add('claim.url', 'not-web')
}

/**
 * @param {string | undefined} picture
 * @param {boolean} hasTitle
 */
function showLogo(picture, hasTitle) {
  for (const logo of document.querySelectorAll('.logo')) {
    logo.replaceChildren()
    logo.classList.add('own')
    if (picture) logo.append(Object.assign(new Image(), { src: picture, alt: '' }))
    if (hasTitle) logo.appendChild(document.createElement('span')).dataset.t = 'title'
  }
  if (picture) document.querySelector('link[rel=icon]')?.setAttribute('href', picture)
}
