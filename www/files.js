// The styles and the tiles' pictures, fetched again and again until they have arrived.

const FIRST_PATIENCE_MS = 3000
const MOST_PATIENCE_MS = 10_000
const AFTER_A_FAILURE_MS = 1500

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
 * Resolves with the element of the first try to succeed. A slow try is not dropped for the next.
 * @template {HTMLElement} T
 * @param {(query: string) => T} begin the query differs for each, or it would queue behind a stalled one
 * @param {() => void} [onTrouble]
 * @returns {Promise<T>}
 */
async function keepTrying(begin, onTrouble) {
  /** @type {Promise<T>[]} */
  const successes = []
  for (let tries = 0; ; tries++) {
    const element = begin(tries === 0 ? '' : `?try=${tries}`)
    successes.push(new Promise((resolve) => element.addEventListener('load', () => resolve(element))))
    const failure = new Promise((resolve) => element.addEventListener('error', resolve)).then(() => {
      onTrouble?.()
      return onlineOrAfter(AFTER_A_FAILURE_MS)
    })
    const stall = onlineOrAfter(Math.min(FIRST_PATIENCE_MS * (tries + 1), MOST_PATIENCE_MS))
    const arrived = await Promise.race([...successes, failure, stall])
    if (arrived) return arrived
    onTrouble?.()
  }
}

/** @param {() => void} onTrouble */
export async function loadStyles(onTrouble) {
  const first = /** @type {HTMLLinkElement} */ (document.getElementById('styles'))
  const haveArrived = () => getComputedStyle(document.documentElement).getPropertyValue('--felt') !== ''
  if (haveArrived()) return
  const begin = (/** @type {string} */ query) => {
    if (query === '') return first
    // While it is in the page, nothing is painted: not even the reason.
    first.remove()
    return document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: first.href + query }))
  }
  await keepTrying(begin, onTrouble)
}

/** @param {(upTo: number) => void} onArrival is told up to which kind all pictures are there */
export async function loadPictures(onArrival) {
  const links = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll('link[data-first-kind]')])
  const sprites = links.map(async ({ href, dataset }) => {
    const image = await keepTrying((query) => Object.assign(new Image(), { src: href + query }))
    held.push(image)
    if (image.src !== href) document.documentElement.style.setProperty(`--tiles${dataset.firstKind}`, `url("${image.src}")`)
  })
  for (const [index, sprite] of sprites.entries()) {
    await sprite
    onArrival(Number(links[index + 1]?.dataset.firstKind ?? 256) - 1)
  }
}
