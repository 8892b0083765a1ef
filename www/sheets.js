// The sheets of tile pictures. Each is fetched when the game asks, and then kept for the visit.
import { addRule, keepTrying, loaded } from './files.js'
import addresses from './generated/sheets.js'

/** @type {Map<string, Promise<HTMLImageElement>>} */
const asked = new Map()

/**
 * @param {string} name
 * @returns {Promise<HTMLImageElement>} resolves when tiles show it
 */
export function fetchSheet(name) {
  const fetching = asked.get(name) ?? load(name)
  asked.set(name, fetching)
  return fetching
}

/** @param {string} name */
async function load(name) {
  const { style } = addRule(`.face.${name} {}`)
  // A tile that stays makes the styles hold the sheet, whatever the host says of caching.
  const holder = Object.assign(document.createElement('i'), { className: `face ${name}` })
  document.getElementById('held')?.append(holder)
  const show = (/** @type {string} */ src) => {
    style.backgroundImage = `url("${src}")`
    holder.getBoundingClientRect()
  }
  const begin = (/** @type {string} */ query) => {
    const src = new URL(addresses[name], import.meta.url) + query
    show(src)
    // A style tells nobody that its picture has come. This shares its request, and does.
    return loaded(Object.assign(new Image(), { src }))
  }
  const image = await keepTrying(begin)
  show(image.src)
  return image
}
