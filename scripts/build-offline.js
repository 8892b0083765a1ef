// Adds the manifest, its icons and the service worker to a site that is otherwise complete.
import { build } from 'esbuild'
import { createHash } from 'node:crypto'
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import manifest from '../www/manifest.json' with { type: 'json' }
import { raster } from './art/raster.js'

/** The site's owner may put files of their own in the place of these. */
const REPLACEABLE = ['manifest.json', ...manifest.icons.map(({ src }) => src)]

/** @param {string} site its folder */
export async function buildOffline(site) {
  drawIcons(site)
  writeFileSync(join(site, 'manifest.json'), JSON.stringify(manifest))
  // The workshop copies the site by this list.
  writeFileSync(join(site, 'files.json'), JSON.stringify([...Object.keys(integrityOfFiles(site)), 'files.json', 'service-worker.js']))
  await build({
    entryPoints: ['www/worker/service-worker.js'],
    outdir: site,
    define: { RELEASE_FILES: JSON.stringify(integrityOfFiles(site)) },
    bundle: true,
    minify: true,
    target: 'es2020',
  })
}

/** @param {string} site */
function drawIcons(site) {
  const icon = readFileSync('www/app.icon.svg', 'utf8')
  for (const { src, sizes, purpose } of manifest.icons) {
    const svg = purpose === 'maskable' ? withBleed(icon) : icon
    writeFileSync(join(site, src), raster(svg, parseInt(sizes)).asPng())
  }
}

/**
 * Phones cut their own shape out of an icon, so its first colour has to run past every edge.
 * @param {string} icon
 */
function withBleed(icon) {
  const [fill] = icon.match(/fill="#\w+"/) ?? []
  const inner = icon.replace('<svg', '<svg x="8" y="8" width="84" height="84"')
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" ${fill}/>${inner}</svg>`
}

/** @param {string} site */
function integrityOfFiles(site) {
  const paths = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((path) => statSync(join(site, path)).isFile())
  const hash = (/** @type {string} */ path) => createHash('sha256').update(readFileSync(join(site, path))).digest('base64')
  return Object.fromEntries(paths.sort().map((path) => [path.replaceAll('\\', '/'), REPLACEABLE.includes(path) ? '' : `sha256-${hash(path)}`]))
}
