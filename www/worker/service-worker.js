// Keeps whole releases for offline play. docs/deploying.md says how an upgrade goes.
/* global RELEASE_FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self))
const { scope } = worker.registration

/** @type {Record<string, string>} each file's integrity hash, empty if its owner may replace it; put in by scripts/build-offline.js */
// @ts-expect-error defined by the build
const FILES = RELEASE_FILES
const PAGE = 'index.html'
/** Other sites, and other copies of this one, may share the origin's caches. */
const CACHE_PREFIX = `lianliankan ${scope} `
/** The owner's config and pictures, which www/offline.js stores. */
const OWN_CACHE = `lianliankan-own ${scope}`
const PATIENCE_MS = 3000
/** @type {Map<string, Response>} a new release's assets, until its page has asked for them */
const fetchedAhead = new Map()

worker.addEventListener('install', (event) => event.waitUntil(storeRelease()))

// No skipWaiting: so this runs only once no open page can still need an older release.
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases().then(() => worker.clients.claim())))

worker.addEventListener('fetch', (event) => {
  const { request } = event
  if (request.method !== 'GET') return
  const path = request.url.startsWith(scope) ? request.url.slice(scope.length).split(/[?#]/)[0] || PAGE : ''
  if (path.startsWith('assets/')) event.respondWith(storedOrFetched(request))
  else if (path === 'manifest.json') event.respondWith(manifest(request))
  else if (Object.keys(FILES).includes(path)) event.respondWith(releaseFile(request, path))
  else if (path === 'config.json') event.respondWith(freshOrStored(fetch(request), ownFile(path), path))
  else if (request.destination === 'image') event.respondWith(freshOrStored(fetch(request), ownFile(request.url), path))
  if (path === PAGE) event.waitUntil(restoreIfLost().catch(() => {}))
})

/** Fails, and keeps nothing, while the host has only part of the release. The next visit tries again. */
async function storeRelease() {
  const paths = Object.keys(FILES).filter((path) => path !== PAGE)
  const [page, ...files] = await Promise.all([PAGE, ...paths].map((path) => (path.endsWith('.html') ? fetchPage(path) : fetchExactly(path))))
  const name = CACHE_PREFIX + Date.now()
  const cache = await caches.open(name)
  try {
    await Promise.all(paths.map((path, index) => cache.put(path, files[index])))
    // Last, so that a cache with a page in it is complete.
    await cache.put(PAGE, page)
  } catch (error) {
    await caches.delete(name)
    throw error
  }
}

/** Many workers delete every cache but their own, and one of them may share this origin. */
async function restoreIfLost() {
  if (!(await newestRelease())) await storeRelease()
}

/** @param {string} path */
async function fetchExactly(path) {
  const integrity = FILES[path]
  // First from the browser's own cache, where the page has just left most of them.
  const response = await fetch(path, { integrity, cache: 'force-cache' }).catch(() => fetch(path, { integrity, cache: 'reload' }))
  if (!response.ok) throw new Error(`${path} is missing`)
  // Read now: Chrome lets an installing worker have only three unread responses.
  return new Response(await response.blob(), { headers: response.headers })
}

/**
 * Hosts add to HTML, so a page is known by the assets that it names rather than by its hash.
 * @param {string} path
 */
async function fetchPage(path) {
  const response = await fetch(path, { cache: 'no-cache' })
  const html = await response.text()
  const assets = assetsIn(html)
  const isThisRelease = assets.length > 0 && assets.every((asset) => asset in FILES)
  if (!response.ok || !isThisRelease || !/<\/html>/i.test(html)) throw new Error(`${path} is of another release`)
  // A copy: some hosts redirect index.html, and a redirected response may not answer a navigation.
  return new Response(html, { headers: response.headers })
}

/** Oldest first. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX))
}

/** The name of its cache. It may be a later worker's, which still waits for the open pages to close. */
async function newestRelease() {
  for (const cacheName of (await cacheNames()).reverse()) {
    if (await caches.match(PAGE, { cacheName, ignoreVary: true })) return cacheName
  }
}

async function dropOlderReleases() {
  const [names, newest] = await Promise.all([cacheNames(), newestRelease()])
  if (newest) await Promise.all(names.slice(0, Math.max(0, names.indexOf(newest))).map((name) => caches.delete(name)))
}

/**
 * An asset's name changes with its content, so any release's copy will do.
 * @param {Request | string} request
 */
function storedAsset(request) {
  return caches.match(request, { ignoreVary: true, ignoreSearch: true }).catch(() => undefined)
}

/** @param {Request} request */
async function storedOrFetched(request) {
  return (await storedAsset(request)) ?? fetchedAhead.get(request.url)?.clone() ?? fetch(request)
}

/** @param {string} url */
function ownFile(url) {
  return caches.match(url, { cacheName: OWN_CACHE, ignoreVary: true })
}

/** @param {Request} request */
async function manifest(request) {
  const [response, changes] = await Promise.all([releaseFile(request, 'manifest.json'), ownFile('manifest-changes.json')])
  if (!response.ok || !changes) return response
  const merged = { ...(await response.json()), ...(await changes.json()) }
  return new Response(JSON.stringify(merged), { headers: { 'content-type': 'application/manifest+json' } })
}

/**
 * @param {Request} request
 * @param {string} path
 */
function releaseFile(request, path) {
  const fresh = fetch(request.url, { cache: 'no-cache', redirect: request.redirect })
  const stored = newestRelease().then((cacheName) => (cacheName ? caches.match(path, { cacheName, ignoreVary: true }) : undefined))
  return freshOrStored(fresh, stored, path)
}

/**
 * The host comes first, so that a new release, a rebuild or an edit shows at the next load.
 * @param {Promise<Response>} fresh
 * @param {Promise<Response | undefined>} lookUp
 * @param {string} path
 */
async function freshOrStored(fresh, lookUp, path) {
  const stored = await lookUp.catch(() => undefined)
  if (!stored) return fresh
  /** @type {Promise<boolean>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false))
  const isUsable = await Promise.race([fresh.then((response) => isWhole(response, path)), tooSlow]).catch(() => false)
  return isUsable ? fresh : stored
}

/**
 * Whether all of it has arrived and, for a page, all that it names.
 * @param {Response} response
 * @param {string} path
 */
async function isWhole(response, path) {
  if (!response.ok) return response.status < 500
  const text = await response.clone().text()
  if (!path.endsWith('.html')) return true
  fetchedAhead.clear()
  await Promise.all(assetsIn(text).map((asset) => fetchAhead(new URL(asset, scope).href)))
  return /<\/html>/i.test(text)
}

/** @param {string} url */
async function fetchAhead(url) {
  if (await storedAsset(url)) return
  const response = await fetch(url)
  // Some hosts answer with a page for any file that they lack.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new Error(`${url} is missing`)
  fetchedAhead.set(url, new Response(await response.blob(), { headers: response.headers }))
}

/** @param {string} html */
function assetsIn(html) {
  return html.match(/"assets\/[^"]+/g)?.map((quoted) => quoted.slice(1)) ?? []
}
