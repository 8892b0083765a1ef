// The sheets of tile pictures. Each is fetched when the game asks, and then kept for the visit.
import { addRule, keepTrying, loadJson, loaded } from './files.js'
import addresses from './generated/sheets.js'

/** @type {Map<string, Promise<HTMLImageElement>>} */
const asked = new Map()
/** @type {Map<string, Record<string, string>[]>} */
const names = new Map()

/**
 * What a screen reader calls a picture, once its sheet has come.
 * @param {string} sheet
 * @param {number} index
 * @param {string} lang
 */
export function nameOfPicture(sheet, index, lang) {
  const name = names.get(sheet)?.[index]
  return name?.[lang] ?? name?.en
}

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
    const src = new URL(addresses[name].pictures, import.meta.url) + query
    show(src)
    // A style tells nobody that its picture has come. This shares its request, and does.
    return loaded(Object.assign(new Image(), { src }))
  }
  const [image, itsNames] = await Promise.all([keepTrying(begin), loadJson(addresses[name].names)])
  names.set(name, itsNames)
  show(image.src)
  return image
}
