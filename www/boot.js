// Loads the wasm, and shows a way out if that fails or the game panics.
import { loadBrand } from './config.js'
import { loadPictures, loadStrings, loadStyles } from './files.js'
import { tellParent } from './frame.js'
import init, { picturesUpTo, start, stringsArrived } from './generated/web.js'
import { prepareOfflinePlay } from './offline.js'
import { keepTheme, likelyLanguage } from './preferences.js'

/** The first screen waits this long for pictures, so that on a fair connection it never shows without. */
const PICTURES_WAIT_MS = 1500

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause)
  tellParent({ type: 'error', message: `The game could not run: ${cause}` })
  document.body.dataset.failed = ''
  document.querySelector('main')?.removeAttribute('inert')
  const reload = /** @type {HTMLElement} */ (byId('failure').querySelector('button'))
  reload.onclick = () => location.reload()
  byId('failure').hidden = false
  if (window === top || document.hasFocus()) reload.focus()
}

/** @param {unknown} error */
const isPanic = (error) => typeof WebAssembly === 'object' && error instanceof WebAssembly.RuntimeError

// Only the game's own errors: extensions and chat apps inject scripts that throw too.
addEventListener('error', ({ error, filename }) => {
  if (isPanic(error) || filename === import.meta.url) fail(error)
})
addEventListener('unhandledrejection', ({ reason }) => {
  if (isPanic(reason)) fail(reason)
})

async function boot() {
  if (document.readyState === 'loading') await new Promise((resolve) => document.addEventListener('readystatechange', resolve))
  keepTheme()
  let [kinds, isStarted] = [0, false]
  const pictures = loadPictures((upTo) => {
    kinds = upTo
    if (isStarted) picturesUpTo(upTo)
  })
  // With these options every engine takes the preloaded file rather than fetching it again.
  const wasm = fetch(/** @type {HTMLLinkElement} */ (byId('wasm')).href, { credentials: 'include', mode: 'no-cors' })
  const links = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll('link[data-strings]')])
  const tables = Object.fromEntries(links.map(({ dataset, href }) => [String(dataset.strings), href]))
  const first = likelyLanguage(Object.keys(tables))
  const sayWhy = () => (byId('retrying').hidden = false)
  const [table, brand] = await Promise.all([loadStrings(tables[first], sayWhy), loadBrand(sayWhy), init({ module_or_path: wasm }), loadStyles(sayWhy)])
  brand.show()
  await Promise.race([pictures, new Promise((resolve) => setTimeout(resolve, PICTURES_WAIT_MS))])

  byId('menu').hidden = byId('game').hidden = false
  const strings = { [first]: { ...table, ...brand.strings(first) } }
  start(strings, kinds, brand.game, brand.noteLevelMistake, tellParent)
  isStarted = true
  for (const message of brand.showMistakes(first)) tellParent({ type: 'error', message })
  prepareOfflinePlay(brand.files)
  for (const lang of Object.keys(tables).filter((lang) => lang !== first)) {
    // In a task of its own, so that the first screen is painted before it.
    await new Promise((resolve) => setTimeout(resolve))
    strings[lang] = { ...(await loadStrings(tables[lang])), ...brand.strings(lang) }
    stringsArrived()
  }
}

boot().catch(fail)
