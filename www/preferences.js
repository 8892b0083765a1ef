// The player's theme and language, as far as they are needed before the wasm has started.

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

/**
 * Which catalog to fetch first. The game chooses the language, so a wrong guess costs only time.
 * @param {string[]} languages
 */
export function likelyLanguage(languages) {
  const tags = [new URLSearchParams(location.search).get('lang'), storedSettings().lang, navigator.language]
  return tags.map((tag) => String(tag).trim().slice(0, 2).toLowerCase()).find((name) => languages.includes(name)) ?? 'en'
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
