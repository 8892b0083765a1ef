// Loads the wasm, and shows a way out if that fails or the game panics.
import { loadPictures, loadStyles } from './files.js'
import init, { picturesUpTo, start } from './generated/web.js'
import en from './lang/en.js'
import zh from './lang/zh.js'
import { prepareOfflinePlay } from './offline.js'
import { keepTheme } from './theme.js'

/** The first screen waits this long for pictures, so that on a fair connection it never shows without. */
const PICTURES_WAIT_MS = 1500

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause)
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
  await Promise.all([init({ module_or_path: wasm }), loadStyles(() => (byId('retrying').hidden = false))])
  await Promise.race([pictures, new Promise((resolve) => setTimeout(resolve, PICTURES_WAIT_MS))])

  byId('menu').hidden = byId('game').hidden = false
  start({ en, zh }, kinds)
  isStarted = true
  prepareOfflinePlay()
}

boot().catch(fail)
