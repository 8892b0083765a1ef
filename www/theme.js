// The theme before the wasm has started, and the browser's own bars at all times.

const BAR_COLOURS = { light: '#ffe9c9', dark: '#261c2e' }

function chosenTheme() {
  try {
    return JSON.parse(localStorage['lianliankan.settings']).data.theme
  } catch {
    // Nothing is stored, or the game will say what is wrong with it.
  }
}

export function keepTheme() {
  const { dataset } = document.documentElement
  const chosen = chosenTheme()
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  dataset.theme = chosen === 'dark' || chosen === 'light' ? chosen : system

  const colourBars = () => document.querySelector('[name=theme-color]')?.setAttribute('content', BAR_COLOURS[dataset.theme === 'dark' ? 'dark' : 'light'])
  colourBars()
  new MutationObserver(colourBars).observe(document.documentElement, { attributeFilter: ['data-theme'] })
}
