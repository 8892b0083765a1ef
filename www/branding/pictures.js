// The owner's logo and tiles. One that does not load gives way to the stock picture.

const PATIENCE_MS = 10_000
/** The least that a phone takes for an installed icon. */
const ICON_PIXELS = 192
const TINTS = ['#ffe3dc', '#d3f0ff', '#e6dcff', '#fff3b8', '#fffdf5', '#ffd9a8', '#d2f5cf', '#ffd3e6', '#b5efe6']

/** @type {HTMLImageElement[]} a browser keeps an image that is held, whatever the host says of caching */
const held = []

/**
 * Takes the tiles that will not do out of `config`.
 * @param {import('./read.js').Config} config
 * @param {import('./mistakes.js').Mistakes} mistakes
 */
export async function picturesOf({ logo: logoAddress, tiles = [] }, mistakes) {
  const load = async (/** @type {string} */ member, /** @type {string | undefined} */ address) => {
    const image = address === undefined ? undefined : await loadImage(address)
    if (image) held.push(image)
    else if (address !== undefined) mistakes.add(member, 'picture', address.slice(0, 80))
    return image
  }
  const [logo, ...faces] = await Promise.all([load('logo', logoAddress), ...Array.from(tiles, (tile, index) => load(`tiles[${index}].src`, tile?.src))])
  const rules = []
  for (const [index, face] of faces.entries()) {
    const isRepeated = face && faces.findIndex((other) => other?.src === face.src) < index
    if (isRepeated) mistakes.add(`tiles[${index}].src`, 'same-picture')
    if (face && !isRepeated) rules.push(`.own.p${index + 1}::before { background: url(${JSON.stringify(face.src)}) center / ${fitted(face)} no-repeat ${TINTS[index % TINTS.length]}; }`)
    else tiles[index] = undefined
  }
  const urls = new Set(held.map(({ src }) => src).filter((src) => src.startsWith('http')))
  return { logo: logo?.src, rules, sheet: sheetOf(faces.map((face, index) => tiles[index] && face)), urls: [...urls], icons: logo && iconsOf(logo) }
}

/**
 * The tiles in a row, each at its kind's place, for www/sparks to show them leaving. A canvas may
 * not hand on a picture from another origin, so such a tile leaves blank.
 * @param {(HTMLImageElement | undefined)[]} faces
 */
function sheetOf(faces) {
  const sheet = Object.assign(document.createElement('canvas'), { width: 128 * (faces.length + 1), height: 128 })
  const context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext('2d'))
  Object.assign(context, { lineWidth: 46, lineJoin: 'round' })
  for (const [index, face] of faces.entries()) {
    context.translate(128, 0)
    context.fillStyle = context.strokeStyle = TINTS[index % TINTS.length]
    context.strokeRect(29, 26, 70, 70)
    context.fillRect(29, 26, 70, 70)
    if (!face?.src.startsWith(`${location.origin}/`)) continue
    const scale = 98 / Math.max(face.width, face.height)
    context.drawImage(face, 64 - (face.width * scale) / 2, 61 - (face.height * scale) / 2, face.width * scale, face.height * scale)
  }
  return sheet
}

/**
 * @param {string} src
 * @returns {Promise<HTMLImageElement | undefined>}
 */
function loadImage(src) {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: () => resolve(undefined), src })
    setTimeout(resolve, PATIENCE_MS)
  })
}

/** @param {HTMLImageElement} image */
function fitted({ naturalWidth, naturalHeight }) {
  return naturalHeight > naturalWidth ? 'auto 84%' : '84% auto'
}

/**
 * Only a square logo makes an icon.
 * @param {HTMLImageElement} logo
 */
function iconsOf({ src, naturalWidth: width, naturalHeight: height }) {
  if (width !== height) return undefined
  if (/\.svg($|\?)/i.test(src)) return [{ src, sizes: 'any', type: 'image/svg+xml' }]
  return width >= ICON_PIXELS ? [{ src, sizes: `${width}x${height}` }] : undefined
}
