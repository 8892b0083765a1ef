// The owner's logo and tiles. One that does not load gives way to the stock picture.

const PATIENCE_MS = 10_000
/** Six of these take about that long on a slow phone network. */
const MOST_BYTES = 300_000
/** The least that a phone takes for an installed icon. */
const ICON_PIXELS = 192
const TINTS = ['#ffe3dc', '#d3f0ff', '#e6dcff', '#fff3b8', '#fffdf5', '#ffd9a8', '#d2f5cf', '#ffd3e6', '#b5efe6']

/** @type {HTMLImageElement[]} a browser keeps an image that is held, whatever the host says of caching */
const held = []

/**
 * @param {import('./branding.js').Branding} branding
 * @param {import('../config.js').Mistake[]} mistakes
 * @param {Map<string, string>} [inPack] a pack's pictures, which are the only ones that it can show
 */
export async function picturesOf({ logo: logoAddress, background, tiles, sides }, mistakes, inPack) {
  /** @type {(member: string, src: string | null) => Promise<HTMLImageElement | undefined>} */
  const get = (member, src) => load(member, src && inPack ? (inPack.get(src) ?? null) : src, mistakes)
  const [logo, backdrop, loaded, sidePictures] = await Promise.all([
    get('logo', logoAddress),
    get('background', background),
    Promise.all(tiles.map((src, index) => get(`tiles[${index}].src`, src))),
    Promise.all(sides.map((src) => get('pairs', src))),
  ])
  const faces = loaded.map((face, index) => {
    if (!face || loaded.findIndex((other) => other?.src === face.src) === index) return face
    mistakes.push({ member: `tiles[${index}].src`, cause: 'same-picture' })
  })
  const tileRules = faces.flatMap((face, index) => (face ? ruleFor(`.own.p${index + 1}`, face, String(tiles[index]), TINTS[index % TINTS.length]) : []))
  // One tint for all, which would otherwise be a clue.
  const sideRules = sidePictures.flatMap((face, index) => (face ? ruleFor(`.side.p${index}`, face, sides[index], '#fffaf0') : []))
  const backdropRule = backdrop ? [`html:not([data-contrast]) body { --scenery-shown: block; --backdrop: url(${JSON.stringify(backdrop.src)}); }`] : []
  return {
    logo: logo?.src,
    kinds: faces.flatMap((face, index) => (face ? [index + 1] : [])),
    rules: [...tileRules, ...sideRules, ...backdropRule],
    atlas: atlasOf(faces),
    urls: [...new Set(held.map(({ src }) => src).filter((src) => src.startsWith('http')))],
    icons: logo && iconsOf(logo),
  }
}

/**
 * @param {string} member
 * @param {string | null} address
 * @param {import('../config.js').Mistake[]} mistakes
 */
async function load(member, address, mistakes) {
  if (address === null) return undefined
  const image = await loadImage(address)
  // A slow line is nobody's mistake.
  if (image === 'slow') return void console.warn(`${address} came too slowly, and a stock picture takes its place`)
  if (image === 'broken') return void mistakes.push({ member, cause: 'picture', value: address.slice(0, 80) })
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(image.src))
  if (member !== 'background' && timing?.encodedBodySize > MOST_BYTES) mistakes.push({ member, cause: 'large-picture', value: String(Math.round(timing.encodedBodySize / 1000)), isForOwner: true })
  held.push(image)
  return image
}

/**
 * The tiles in a row, each at its kind's place, for www/sparks to show them leaving. A canvas may
 * not hand on a picture from another origin, so such a tile leaves blank.
 * @param {(HTMLImageElement | undefined)[]} faces
 */
function atlasOf(faces) {
  const atlas = Object.assign(document.createElement('canvas'), { width: 128 * (faces.length + 1), height: 128 })
  const context = /** @type {CanvasRenderingContext2D} */ (atlas.getContext('2d'))
  Object.assign(context, { lineWidth: 46, lineJoin: 'round' })
  for (const [index, face] of faces.entries()) {
    context.translate(128, 0)
    context.fillStyle = context.strokeStyle = TINTS[index % TINTS.length]
    context.strokeRect(29, 26, 70, 70)
    context.fillRect(29, 26, 70, 70)
    if (!face?.src.replace('blob:', '').startsWith(`${location.origin}/`)) continue
    const scale = 98 / Math.max(face.width, face.height)
    context.drawImage(face, 64 - (face.width * scale) / 2, 61 - (face.height * scale) / 2, face.width * scale, face.height * scale)
  }
  return atlas
}

/**
 * @param {string} src
 * @returns {Promise<HTMLImageElement | 'broken' | 'slow'>}
 */
function loadImage(src) {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: () => resolve('broken'), src })
    setTimeout(() => {
      resolve('slow')
      // Ending its download leaves the line to the game's own pictures.
      if (!image.complete) image.removeAttribute('src')
    }, PATIENCE_MS)
  })
}

/**
 * A square photo fills its tile. Any other picture stands on the tint.
 * @type {(selector: string, image: HTMLImageElement, name: string, tint: string) => string}
 */
function ruleFor(selector, { src, naturalWidth: width, naturalHeight: height }, name, tint) {
  const size = width === height && /\.jpe?g$/i.test(name) ? 'cover' : height > width ? 'auto 84%' : '84% auto'
  return `${selector}::before { background: url(${JSON.stringify(src)}) center / ${size} no-repeat ${tint}; }`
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
