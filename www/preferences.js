// The player's theme and language, as far as they are needed before the wasm has started.
import { languageOfTag } from './language-tags.js'

/** Until the styles have come. */
const BAR_COLOURS = { light: '#ffe9c9', dark: '#1b1836' }

/** @returns {{theme?: unknown, lang?: unknown, contrast?: unknown}} */
function storedSettings() {
  try {
    return { ...JSON.parse(localStorage['lianliankan.settings']).data }
  } catch {
    // Nothing is stored, or the game will say what is wrong with it.
    return {}
  }
}

/** So that the title does not jump when the game takes the rule off it. */
export function hasLikelyWon() {
  try {
    return /"won":[1-9]/.test(localStorage['lianliankan.records'])
  } catch {
    return false
  }
}

/** The link's language, the player's choice, and then the browser's list. */
export function wishedLanguages() {
  return [new URLSearchParams(location.search).get('lang'), storedSettings().lang, ...navigator.languages, navigator.language].filter((tag) => typeof tag === 'string')
}

/**
 * Which catalog to fetch first. The game chooses the language, so a wrong guess costs only time.
 * @param {string[]} languages
 */
export function likelyLanguage(languages) {
  return wishedLanguages().map((tag) => languageOfTag(tag, languages)).find(Boolean) ?? 'en'
}

/** Colours the browser's own bars too, from now on. */
export function keepTheme() {
  const { dataset } = document.documentElement
  const { theme: chosen, contrast } = storedSettings()
  document.documentElement.toggleAttribute('data-contrast', contrast === true)
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  dataset.theme = chosen === 'dark' || chosen === 'light' ? chosen : system

  const pageColour = () => getComputedStyle(document.documentElement).getPropertyValue('--page').trim()
  const colourBars = () => document.querySelector('[name=theme-color]')?.setAttribute('content', pageColour() || BAR_COLOURS[dataset.theme === 'dark' ? 'dark' : 'light'])
  colourBars()
  new MutationObserver(colourBars).observe(document.documentElement, { attributeFilter: ['data-theme', 'data-place', 'data-contrast'] })
}
