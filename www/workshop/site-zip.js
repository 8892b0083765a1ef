// This site's own files with the pack as their config, in one zip.
import { Files } from '../generated/linkworkshop.js'
import { decode } from './pixels.js'

/** @typedef {{title: string, description: string, address: string, logo?: string}} About */

/** @param {string} path */
async function fetchFile(path) {
  const response = await fetch(path)
  // Some hosts answer with a page for any file that they lack.
  if (!response.ok || (!path.endsWith('.html') && response.headers.get('content-type')?.includes('html'))) throw new Error(`${path}: ${response.status}`)
  return new Uint8Array(await response.arrayBuffer())
}

/**
 * A link's preview is made from the HTML alone, since no script runs for it.
 * @type {(html: string, about: About) => string}
 */
function withTags(html, { title, description, address, logo }) {
  const page = new DOMParser().parseFromString(html, 'text/html')
  // The second of these are what this site's host has added.
  for (const old of page.querySelectorAll('meta[property^="og:"], meta[name=description], script:not([src^="assets/"])')) old.remove()
  page.title = title
  const base = /^https?:\/\//.test(address) ? address.replace(/\/?(index\.html)?$/, '/') : ''
  const tags = { 'description': description || title, 'og:title': title, 'og:description': description || title, 'og:type': 'website', 'og:image': `${base}icon-512.png`, 'og:url': base }
  for (const [name, content] of Object.entries(tags).filter(([, content]) => content)) {
    const tag = Object.assign(page.createElement('meta'), { content })
    tag.setAttribute(name.startsWith('og:') ? 'property' : 'name', name)
    page.head.append(tag)
  }
  if (logo) page.querySelector('link[rel=icon]')?.setAttribute('href', 'icon-192.png')
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`
}

/**
 * Phones cut their own shape out of a maskable icon, so there the logo keeps to the middle.
 * @type {(logo: HTMLImageElement, side: number, isMaskable: boolean) => Promise<Uint8Array>}
 */
async function iconOf(logo, side, isMaskable) {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
  const scale = (side * (isMaskable ? 0.7 : 1)) / Math.max(logo.width, logo.height)
  context.fillStyle = '#fff'
  if (isMaskable) context.fillRect(0, 0, side, side)
  context.drawImage(logo, (side - logo.width * scale) / 2, (side - logo.height * scale) / 2, logo.width * scale, logo.height * scale)
  return new Uint8Array(await (await new Promise((resolve) => canvas.toBlob(resolve))).arrayBuffer())
}

/**
 * Rejects if one of the site's files does not arrive.
 * @param {import('../generated/linkworkshop.js').Pack} pack
 * @param {About} about
 */
export async function siteZip(pack, about) {
  const [decoder, encoder] = [new TextDecoder(), new TextEncoder()]
  const /** @type {string[]} */ paths = JSON.parse(decoder.decode(await fetchFile('files.json')))
  const site = new Map(await Promise.all(paths.map(async (path) => /** @type {const} */ ([path, await fetchFile(path)]))))
  const manifest = { ...JSON.parse(decoder.decode(site.get('manifest.json'))), name: about.title, short_name: about.title, description: about.description || about.title }
  site.set('manifest.json', encoder.encode(JSON.stringify(manifest)))
  site.set('index.html', encoder.encode(withTags(decoder.decode(site.get('index.html')), about)))
  site.set('config.json', encoder.encode(pack.json()))
  const files = new Files()
  for (const [path, bytes] of site) files.set(path, bytes)
  for (const name of pack.pictureNames()) files.set(name, pack.picture(name))
  const logo = about.logo && (await decode(new Blob([pack.picture(about.logo).slice()])))
  if (logo) for (const { src, sizes, purpose } of manifest.icons) files.set(src, await iconOf(logo, parseInt(sizes), purpose === 'maskable'))
  const zip = files.toZip()
  files.free()
  return zip
}
