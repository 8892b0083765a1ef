// The pack that the page's address names. What reads it is large, and loads only when there is one.
import { LANGUAGES, formatMessage, languageInUse } from './catalogs.js'
import { addressOf, loadModule } from './files.js'
import { likelyLanguage } from './preferences.js'

const NAMES_A_PACK = /#(pack=|pack%3D|my-pack=|draft$)/i

/** @type {import('./packs/open.js').OpenPack | undefined} */
let opened
/** @type {Uint8Array} */
let config

export const hasPack = NAMES_A_PACK.test(location.hash)

// A link that differs only in its hash loads no page by itself.
addEventListener('hashchange', ({ oldURL, newURL }) => [oldURL, newURL].some((url) => NAMES_A_PACK.test(url)) && location.reload())

// The workshop's pages read no config, and have no frame's parent, so they are told a language that they could not guess.
document.addEventListener('click', ({ target }) => {
  const link = /** @type {Element} */ (target).closest('a[data-keeps-lang]')
  if (!(link instanceof HTMLAnchorElement)) return
  const isTold = new URLSearchParams(location.search).has('lang') || languageInUse() !== likelyLanguage(LANGUAGES)
  link.search = isTold ? `lang=${languageInUse()}` : ''
})

/** @param {() => void} [onTrouble] */
const loadReader = (onTrouble) => /** @type {Promise<typeof import('./packs/open.js')>} */ (loadModule(addressOf('packs'), onTrouble))

/**
 * @param {() => void} onTrouble
 * @returns {Promise<{pack?: import('./packs/open.js').OpenPack, problem?: import('./packs/problem.js').Problem}>}
 */
export async function openPack(onTrouble) {
  const outcome = await (await loadReader(onTrouble)).openPack(location.hash, onTrouble)
  opened = outcome.pack
  document.body.toggleAttribute('data-draft', opened?.isDraft === true)
  return outcome
}

/** @param {Uint8Array} file the config in play, which may be the site's own */
export function useConfig(file) {
  config = file
}

/** @type {(done: number, total: number) => void} */
export function notePackProgress(done, total) {
  opened?.noteProgress(done, total)
}

/** @type {(name: string, course: string) => Promise<void>} */
export async function sendResult(name, course) {
  const { sendResult } = await loadReader()
  await sendResult({ config, name, course }, formatMessage)
}
