// Compares the English catalog with the keys that the source names.
import { readFileSync, readdirSync } from 'node:fs'
import { ATLASES } from './build-art.js'

const SOURCES = ['www', 'minigame/src', 'minigame/open-data', 'scripts', 'web/src', ...readdirSync('crates').map((crate) => `crates/${crate}/src`)]

/** @param {string} folder */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
  return paths.filter((path) => /\.(rs|js|html)$/.test(path) && !path.includes('/generated/'))
}

/** @type {(text: string, pattern: RegExp) => string[]} */
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first)

/**
 * A key is often put together, as `mode.` and the name of an enum's variant.
 * It then counts as used if the source has both its group and that name.
 * @param {Record<string, string>} english
 * @returns {import('./catalog-faults.js').Fault[]}
 */
export function faultsOfUse(english) {
  const files = ['index.html', ...SOURCES.flatMap(filesIn)]
  const read = (/** @type {RegExp} */ paths) => files.filter((path) => paths.test(path)).map((path) => readFileSync(path, 'utf8')).join('\n')
  const [all, keys] = [read(/./), Object.keys(english)]
  const groups = new Set(keys.map((key) => key.split('.')[0]))
  const named = new Set([
    ...found(read(/linkpresenter/), /"([a-z-]+\.[a-z-]+)"/g).filter((key) => groups.has(key.split('.')[0])),
    ...found(read(/\.html$/), /data-(?:t|label|placeholder)="(.+?)"/g),
    ...found(read(/^(www|minigame).*\.js$/), /\b(?:say|format|formatMessage)\('(.+?)'/g),
    ...Object.values(ATLASES).flatMap((pictures) => pictures.map(({ id }) => `picture.${id}`)),
  ])
  const quoted = new Set([...found(all, /["'`]([\w.-]+?)(?=["'`]|\.\$?\{)/g)])
  const names = new Set(found(all, /([\w-]+)/g).map((word) => word.replace(/(?<=\w)(?=[A-Z])/g, '-').toLowerCase()))
  /** @type {(key: string) => boolean} */
  const isUsed = (key) => {
    const [, group, name] = key.replace(/^minigame\./, '').match(/^(?:(.+)\.)?(.+)$/) ?? []
    return named.has(key) || (group !== 'picture' && (quoted.has(group ? `${group}.${name}` : name) || (quoted.has(group) && names.has(name))))
  }
  return [
    ...[...named].filter((key) => !(key in english)).map((key) => /** @type {const} */ ({ kind: 'missing', key, why: 'is named in the source' })),
    ...keys.filter((key) => !isUsed(key)).map((key) => /** @type {const} */ ({ kind: 'unused', key, why: 'is named nowhere in the source' })),
  ]
}
