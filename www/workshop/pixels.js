// A photo is turned upright, shrunk and encoded again. That drops all that the camera wrote into it, such as where it was taken.

/** @typedef {Pick<import('./draft.js').Photo, 'role' | 'x' | 'y' | 'zoom'>} Crop */

export const WHOLE_CROP = { x: 0.5, y: 0.5, zoom: 1 }
/** In pixels: what is kept to crop from, a tile, and a logo. */
const [WHOLE, TILE, LOGO] = [1280, 256, 512]

/** A browser draws an image upright by itself. @param {Blob} blob */
export async function decode(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) })
  try {
    await image.decode()
    return image
  } finally {
    URL.revokeObjectURL(image.src)
  }
}

/** The square that a crop takes of a picture. @type {(picture: {width: number, height: number}, crop: Crop) => number[]} */
export function squareOf({ width, height }, { x, y, zoom }) {
  const side = Math.min(width, height) / zoom
  return [(width - side) * x, (height - side) * y, side, side]
}

/**
 * PNG only where some of it is clear, since JPEG is far smaller.
 * @type {(image: HTMLImageElement, part: number[], longest: number, isEnlarged?: boolean) => Promise<Blob>}
 */
function encode(image, [left, top, width, height], longest, isEnlarged = false) {
  const scale = Math.min(longest / Math.max(width, height), isEnlarged ? Infinity : 1)
  const canvas = Object.assign(document.createElement('canvas'), { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) })
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }))
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height)
  const isClear = new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer).some((pixel) => pixel >>> 24 < 128)
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be encoded'))), isClear ? 'image/png' : 'image/jpeg', 0.86))
}

/** @type {(whole: ArrayBuffer, crop: Crop) => Promise<import('./draft.js').Pixels>} */
export async function cropPixels(whole, crop) {
  const image = await decode(new Blob([whole]))
  const all = [0, 0, image.width, image.height]
  const blob = await (crop.role === 'background' ? encode(image, all, WHOLE) : crop.role === 'logo' ? encode(image, all, LOGO) : encode(image, squareOf(image, crop), TILE, true))
  return { whole, picture: await blob.arrayBuffer(), type: blob.type }
}

/** Rejects if this browser cannot read the file as a picture. @type {(file: Blob, crop: Crop) => Promise<import('./draft.js').Pixels>} */
export async function newPixels(file, crop) {
  const image = await decode(file)
  return cropPixels(await (await encode(image, [0, 0, image.width, image.height], WHOLE)).arrayBuffer(), crop)
}

/** @type {WeakMap<ArrayBuffer, string>} */
const addresses = new WeakMap()

/** For an `<img>`. @param {import('./draft.js').Pixels | undefined} pixels */
export function addressOfPicture(pixels) {
  if (!pixels) return ''
  if (!addresses.has(pixels.picture)) addresses.set(pixels.picture, URL.createObjectURL(new Blob([pixels.picture], { type: pixels.type })))
  return String(addresses.get(pixels.picture))
}
