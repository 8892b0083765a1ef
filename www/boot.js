// Loads the wasm, and shows a way out if that fails or the game panics.
import { fetchAnyPlace, fetchAtlas } from './atlases.js'
import { LANGUAGES, formatMessage, loadFirstCatalog, markPageLanguage, translate, useLanguage } from './catalogs.js'
import { loadBranding, loadConfig, looksStock, reportMistakes } from './config.js'
import { loadDisplayFont } from './display-font.js'
import { addressOf, loadOptionalModule, loadStyles } from './files.js'
import { tellParent } from './frame.js'
import init, { Site } from './generated/web.js'
import { firstScreen, loadSoundAndSparks, useVoice } from './late-scripts.js'
import { hasPack, openPack, useConfig } from './pack.js'
import { describeProblem } from './packs/problem.js'
import { hasLikelyWon, keepTheme, likelyLanguage, wishedLanguages } from './preferences.js'
import { showScrollHints } from './scroll-hint.js'
import { honourEarlyPress, leavesPlaceOpen, opensGame } from './title.js'

/** @type {import('./config.js').Brand} */
const STOCK = { pictures: [], manifest: {}, mistakes: [] }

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
  document.body.toggleAttribute('data-skips-title', opensGame || hasPack)
  // With these options every engine takes the preloaded file rather than fetching it again.
  const wasm = init({ module_or_path: fetch(addressOf('wasm'), { credentials: 'include', mode: 'no-cors' }) })
  wasm.catch(fail)
  // From the worker's cache it costs nothing.
  if (navigator.serviceWorker?.controller) loadDisplayFont()
  const sayWhy = () => (byId('retrying').hidden = false)
  const firstAtlas = loadStyles(sayWhy).then(fetchFirstAtlas)
  const [{ config, pack, problem }, prefetched] = await Promise.all([loadContent(sayWhy), firstAtlas, loadFirstCatalog(likelyLanguage(LANGUAGES), sayWhy)])
  markPageLanguage()
  for (const message of ['loading', 'failure']) translate(byId(message))
  const isStock = looksStock(config)
  if (isStock) showScreens()
  else for (const name of ['data-skips-title', 'data-branded']) document.body.toggleAttribute(name, true)

  const [applyBranding] = await Promise.all([isStock ? undefined : loadBranding(sayWhy), wasm])
  // What is still to come has a time limit, so a reload would only begin the wait again.
  document.querySelector('.late')?.remove()
  const site = new Site(config ?? new Uint8Array())
  if (!isStock) await useOfferedLanguage(site, sayWhy)
  const brand = applyBranding ? await applyBranding(site, pack?.pictures) : STOCK
  if (!isStock) showScreens()
  useConfig(config ?? new Uint8Array())
  useVoice(brand.speak)
  site.start(prefetched, pack?.scope)
  honourEarlyPress()
  reportMistakes([...(problem ? [describeProblem(problem, formatMessage)] : []), ...site.mistakes()], config ? brand.mistakes : [{ member: '', cause: 'not-loaded' }])

  await firstScreen
  loadDisplayFont()
  loadSoundAndSparks(brand.atlas)
  const offline = /** @type {typeof import('./offline.js') | undefined} */ (await loadOptionalModule(addressOf('offline')))
  // A pack is kept apart. The site's own config is stored too, if that takes no pictures.
  const own = pack ? await loadConfig(() => {}) : config
  const kept = pack ? looksStock(own) && STOCK : brand
  offline?.prepareOfflinePlay(own && kept ? { config: own, pictures: kept.pictures, manifest: inOwnLanguage(kept.manifest) } : null)
}

/**
 * The pack that the link names, or else the site's own config.
 * @param {() => void} onTrouble
 */
async function loadContent(onTrouble) {
  const { pack, problem } = hasPack ? await openPack(onTrouble) : { pack: undefined, problem: undefined }
  return { pack, problem, config: pack?.config ?? (await loadConfig(onTrouble)) }
}

/**
 * The config may not offer the language that was guessed.
 * @param {Site} site
 * @param {() => void} onTrouble
 */
async function useOfferedLanguage(site, onTrouble) {
  const language = site.languageFor(wishedLanguages())
  await loadFirstCatalog(language, onTrouble)
  useLanguage(language)
  markPageLanguage()
}

/** The installed game is named as its title screen is. @param {import('./config.js').Brand['manifest']} manifest */
function inOwnLanguage(manifest) {
  const [name, description] = [manifest.name ?? formatMessage('title'), manifest.description ?? formatMessage('tagline')]
  return { ...manifest, name, short_name: name, description, lang: document.documentElement.lang, dir: document.dir }
}

/** Returns the atlas that the first board should have, if that is left to the page. */
function fetchFirstAtlas() {
  if (!opensGame) fetchAtlas('orchard')
  return leavesPlaceOpen ? fetchAnyPlace() : undefined
}

function showScreens() {
  // The game's words too, so that their fonts are ready before the wasm is.
  for (const screen of ['menu', 'game']) translate(byId(screen))
  if (hasLikelyWon()) byId('menu').querySelector('[data-slot=how-to]')?.toggleAttribute('hidden', true)
  byId('retrying').hidden = true
  byId('menu').hidden = byId('game').hidden = false
  showScrollHints(byId('sheet'))
}

boot().catch(fail)
