// What travels in a share card's path and in the web-view's address.

/** @typedef {{level?: string, seed?: string, challenge?: string, lang?: string, tiles?: string, ticket?: string}} Link */

/** Only characters that need no encoding: anything else in `src` can give a white screen on iOS. */
const PATTERNS = {
  level: /^[\w-]{1,32}$/,
  seed: /^[\w-]{1,64}$/,
  challenge: /^[\w-]{1,4096}$/,
  lang: /^[a-z]{2,3}([-_][a-z\d]{2,8}){0,2}$/i,
  tiles: /^[a-z]{1,16}$/,
  ticket: /^[\w-]{1,128}$/,
}
const NAMES = /** @type {(keyof Link)[]} */ (Object.keys(PATTERNS))

/**
 * Keeps the parameters that the game takes, where they are well formed.
 * @param {Record<string, unknown>} parameters
 */
function linkFrom(parameters) {
  /** @type {Link} */
  const link = {}
  for (const name of NAMES) {
    const value = parameters[name]
    if (typeof value === 'string' && PATTERNS[name].test(value)) link[name] = value
  }
  return link
}

/**
 * A mini-program has no `URL`.
 * @param {string} address
 */
function linkInAddress(address) {
  const [, query = ''] = address.split('#')[0].split('?')
  /** @type {Record<string, string>} */
  const parameters = {}
  for (const [name, value] of query.split('&').map((pair) => pair.split('='))) parameters[name] = value
  return linkFrom(parameters)
}

/** @param {Link} link */
function queryOf(link) {
  return NAMES.filter((name) => link[name]).map((name) => `${name}=${link[name]}`).join('&')
}

/**
 * For whatever may reach a friend. Whoever has the ticket could take its reward.
 * @param {Link} link
 */
function sharedQuery(link) {
  return queryOf({ ...link, ticket: undefined })
}

/**
 * @param {string} path
 * @param {string} query
 */
function withQuery(path, query) {
  return query ? `${path}?${query}` : path
}

/**
 * @param {string} route a page's, without a leading slash
 * @param {Link} link
 */
function sharedPath(route, link) {
  return withQuery(`/${route}`, sharedQuery(link))
}

/**
 * The web-view's `src`, or null if `baseUrl` is not a web address without a query or a hash.
 * @param {string} baseUrl
 * @param {Link} link
 */
function gameAddress(baseUrl, link) {
  const base = baseUrl.trim().replace(/[^!-~]+/g, encodeURI)
  if (!/^https?:\/\/[^/?#][^?#]*$/.test(base)) return null
  // Without the slash, the page's relative addresses would miss its folder.
  return withQuery(/(\/|\.html)$/.test(base) ? base : `${base}/`, queryOf(link))
}

module.exports = { linkFrom, linkInAddress, sharedPath, sharedQuery, gameAddress }
