// Draws a postcard or a daily's result as a picture, and shares or saves it.
import { asFileName, download } from './share.js'

/**
 * @typedef {object} Card
 * @property {string} place
 * @property {string} heading
 * @property {string[]} lines
 * @property {number[]} paces 0 for quick, 1 for steady and 2 for slow
 * @property {string} failure
 */

const [WIDTH, MARGIN, VIEW_HEIGHT, LINE] = [1280, 40, 800, 64]
/** The part of the scenery that a postcard shows. css/album.css has the same. */
const CROP = /** @type {const} */ ([440, 110, 720, 480])
/** Each pace's colour and height. @type {[string, number][]} */
const PACES = [['#27a383', 66], ['#f5b400', 42], ['#cf3a22', 18]]

/** The styles know each place's pictures. @type {(place: string, layer: 'scenery' | 'cast') => Promise<HTMLImageElement>} */
async function pictureOf(place, layer) {
  const probe = document.body.appendChild(document.createElement('i'))
  Object.assign(probe.dataset, { place, layer })
  const image = Object.assign(new Image(), { src: getComputedStyle(probe).backgroundImage.split('"')[1] })
  probe.remove()
  await image.decode()
  return image
}

/** @type {(context: CanvasRenderingContext2D, paces: number[], bottom: number) => void} */
function drawPaces(context, paces, bottom) {
  for (const [index, pace] of paces.entries()) {
    const [colour, height] = PACES[pace]
    context.fillStyle = colour
    context.fillRect(WIDTH / 2 + (index - paces.length / 2) * 72 + 6, bottom - height, 60, height)
  }
}

/** @type {(card: Card) => Promise<Blob>} */
async function draw({ place, heading, lines, paces }) {
  const [scenery, cast] = await Promise.all([pictureOf(place, 'scenery'), pictureOf(place, 'cast')])
  const [viewWidth, pacesHeight] = [WIDTH - 2 * MARGIN, paces.length > 0 ? 96 : 0]
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: VIEW_HEIGHT + 2 * MARGIN + 110 + pacesHeight + lines.length * LINE })
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
  context.fillStyle = '#fffaf0'
  context.fillRect(0, 0, WIDTH, canvas.height)
  context.save()
  context.rect(MARGIN, MARGIN, viewWidth, VIEW_HEIGHT)
  context.clip()
  // Scaled as a whole, since Safari crops an SVG wrongly.
  const scale = viewWidth / CROP[2]
  context.drawImage(scenery, MARGIN - CROP[0] * scale, MARGIN - CROP[1] * scale, scenery.width * scale, scenery.height * scale)
  context.drawImage(cast, MARGIN, MARGIN, viewWidth, VIEW_HEIGHT)
  context.restore()

  const family = getComputedStyle(document.documentElement).getPropertyValue('--display')
  /** @type {(words: string, y: number, size: number, fillStyle: string) => void} */
  const write = (words, y, size, fillStyle) => Object.assign(context, { font: `700 ${size}px ${family}`, textAlign: 'center', direction: document.dir, fillStyle }).fillText(words, WIDTH / 2, y, viewWidth)
  const top = MARGIN + VIEW_HEIGHT + 92
  write(heading, top, 68, '#b52d17')
  drawPaces(context, paces, top + 100)
  for (const [index, line] of lines.entries()) write(line, top + pacesHeight + (index + 1) * LINE + 6, 46, '#4a2a1a')
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be encoded')))))
}

/** A phone's share sheet can save it to the photos. Anything else downloads it. @param {Card} card */
export async function shareCard(card) {
  const file = new File([await draw(card)], `${asFileName(card.heading)}.png`, { type: 'image/png' })
  const save = () => download(file.name, file)
  if (!matchMedia('(pointer: coarse)').matches || !navigator.canShare?.({ files: [file] })) return save()
  await navigator.share({ files: [file] }).catch(({ name }) => name === 'AbortError' || name === 'InvalidStateError' || save())
}
