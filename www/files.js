// The page's files, fetched again and again until they have arrived.

const FIRST_PATIENCE_MS = 3000
const MOST_PATIENCE_MS = 10_000
const AFTER_A_FAILURE_MS = 1500
const TRIES_FOR_AN_OPTIONAL_FILE = 3

/** @type {HTMLImageElement[]} a browser keeps an image that is held, whatever the host says of caching */
const held = []

/**
 * @param {number} millis
 * @returns {Promise<void>}
 */
export function onlineOrAfter(millis) {
  return new Promise((resolve) => {
    const stop = () => {
      clearTimeout(timer)
      removeEventListener('online', stop)
      resolve()
    }
    const timer = setTimeout(stop, millis)
    addEventListener('online', stop)
  })
}

/**
 * Resolves as the first try to succeed does. A slow try is not dropped for the next.
 * @template {object} T
 * @param {(query: string) => Promise<T>} begin the query differs for each, or it would queue behind a stalled one
 * @param {() => void} [onTrouble]
 * @returns {Promise<T>}
 */
async function keepTrying(begin, onTrouble) {
  /** @type {Promise<T>[]} */
  const successes = []
  for (let tries = 0; ; tries++) {
    const attempt = begin(tries === 0 ? '' : `?try=${tries}`)
    successes.push(new Promise((resolve) => attempt.then(resolve, () => {})))
    const outcome = attempt.catch(() => {
      onTrouble?.()
      return onlineOrAfter(AFTER_A_FAILURE_MS)
    })
    const stall = onlineOrAfter(Math.min(FIRST_PATIENCE_MS * (tries + 1), MOST_PATIENCE_MS))
    const arrived = await Promise.race([...successes, outcome, stall])
    if (arrived) return arrived
    onTrouble?.()
  }
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @returns {Promise<T>}
 */
function loaded(element) {
  return new Promise((resolve, reject) => {
    element.addEventListener('load', () => resolve(element))
    element.addEventListener('error', reject)
  })
}

/** @param {() => void} onTrouble */
export async function loadStyles(onTrouble) {
  const first = /** @type {HTMLLinkElement} */ (document.getElementById('styles'))
  const haveArrived = getComputedStyle(document.documentElement).getPropertyValue('--felt') !== ''
  const begin = (/** @type {string} */ query) => {
    if (query === '') return loaded(first)
    // While it is in the page, nothing is painted: not even the reason.
    first.remove()
    return loaded(document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: first.href + query })))
  }
  if (!haveArrived) await keepTrying(begin, onTrouble)
  // Laying out makes the styles take their sprites. Until the page has loaded, they share the page's own.
  document.body.getBoundingClientRect()
}

/**
 * @param {string} href
 * @param {() => void} [onTrouble]
 * @returns {Promise<object>}
 */
export function loadStrings(href, onTrouble) {
  const begin = async (/** @type {string} */ query) => {
    const response = await fetch(href + query)
    if (!response.ok) throw new Error(`${href}: ${response.status}`)
    return response.json()
  }
  return keepTrying(begin, onTrouble)
}

/**
 * @param {string} href
 * @param {() => void} [onTrouble]
 * @returns {Promise<object>}
 */
export function loadModule(href, onTrouble) {
  return keepTrying((query) => import(href + query), onTrouble)
}

/**
 * For a file that the game can do without. Empty if the host has none, and null if it will not come.
 * @param {string} href
 * @param {() => void} onTrouble
 */
export async function loadText(href, onTrouble) {
  let tries = 0
  /** @type {(query: string) => Promise<{text: string | null}>} */
  const begin = async (query) => {
    if (++tries > TRIES_FOR_AN_OPTIONAL_FILE) return { text: null }
    const response = await fetch(href + query, { cache: 'no-cache' })
    if (response.status >= 500) throw new Error(`${href}: ${response.status}`)
    // Some hosts answer with a page for any file that they lack.
    const text = response.ok ? await response.text() : ''
    return { text: text.trimStart().startsWith('<') ? '' : text }
  }
  return (await keepTrying(begin, onTrouble)).text
}

/** @param {(upTo: number) => void} onArrival is told up to which kind all pictures are there */
export async function loadPictures(onArrival) {
  const firstTries = /** @type {HTMLImageElement[]} */ ([...document.querySelectorAll('img[data-first-kind]')])
  const sprites = firstTries.map(async (first) => {
    first.remove()
    const begin = async (/** @type {string} */ query) => {
      const image = query === '' ? first : Object.assign(new Image(), { src: first.src + query })
      if (!image.complete) return loaded(image)
      if (image.naturalWidth === 0) throw new Error(`${image.src} failed`)
      return image
    }
    const image = await keepTrying(begin)
    held.push(image)
    if (image !== first) document.documentElement.style.setProperty(`--tiles${first.dataset.firstKind}`, `url("${image.src}")`)
  })
  for (const [index, sprite] of sprites.entries()) {
    await sprite
    onArrival(Number(firstTries[index + 1]?.dataset.firstKind ?? 256) - 1)
  }
}
