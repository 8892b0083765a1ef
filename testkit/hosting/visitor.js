import { filesIn } from '../files.js'
import { useSite } from '../site.js'

/** Returns `newVisitor(t, host, options)`: a player of that host's copy of the site. */
export function useVisitors(options) {
  const newPlayer = useSite(options)
  return async (t, host, ofPlayer) => Object.assign(await newPlayer(t, ofPlayer), { site: host.url })
}

/** Waits until a release is stored and its worker answers for the page. */
export function untilOfflineReady({ page }) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', { polling: 50 })
}

/** Waits until a later release is stored. Its worker then waits for the open pages to close. */
export function untilUpgradeStored({ page }) {
  return page.waitForFunction(async () => (await navigator.serviceWorker.getRegistration()).waiting, { polling: 50 })
}

/** For each release's cache, the paths in it from the site's folder. */
export function storedReleases({ page, site }) {
  return page.evaluate(async (site) => {
    const paths = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url.replace(site, '')).sort()
    return Promise.all((await caches.keys()).filter((name) => !name.startsWith('lianliankan-own')).map(paths))
  }, site)
}

/** The worker itself and the owner's config are in no release. */
export function releaseFilesOf(build) {
  return filesIn(build).filter((path) => path !== 'service-worker.js' && path !== 'config.json')
}
