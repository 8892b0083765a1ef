// Makes the game installable and playable offline, once the first board has all that it needs.
import { onlineOrAfter } from './files.js'

/** Room for the player's first taps. */
const DELAY_MS = 1000
/** Then it is left to the next visit: a private window refuses for good. */
const RETRY_WAITS_MS = [2, 2, 4, 8, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000)

/**
 * Not in index.html, where a browser would fetch these along with the game.
 * @param {string} rel
 * @param {string} href
 */
function addLink(rel, href) {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }))
}

/** Rejects if this release could not be stored. */
async function storeRelease() {
  const registration = await navigator.serviceWorker.register('service-worker.js')
  // A browser would look for a new release by itself, but in its own time.
  if (!registration.installing) await registration.update()
  const worker = registration.installing
  while (worker?.state === 'installing') await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  if (worker?.state === 'redundant') throw new Error('The release was not stored')
}

async function install() {
  addLink('manifest', 'manifest.json')
  addLink('apple-touch-icon', 'icon-full.png')
  // Plain HTTP and WeChat on iOS have no workers, and the game needs none.
  if (!('serviceWorker' in navigator)) return
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await storeRelease()
    } catch {
      await onlineOrAfter(wait)
    }
  }
}

export function prepareOfflinePlay() {
  setTimeout(install, DELAY_MS)
}
