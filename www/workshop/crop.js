// The sheet for one photo: its crop, its name, and what it is used for.
import { find } from '../packs/side-page.js'
import { openDialog } from './dialog.js'
import { draft, pixels, setPixels } from './draft.js'
import { cropPixels, decode, squareOf } from './pixels.js'

/**
 * @param {import('./draft.js').Photo} photo
 * @param {() => void} done
 */
export async function editPhoto(photo, done) {
  const { whole } = /** @type {import('./draft.js').Pixels} */ (pixels.get(photo.id))
  const image = await decode(new Blob([whole]))
  const edited = { ...photo }
  const { sheet, close } = openDialog('crop', async () => {
    if (draft.photos.includes(photo)) setPixels(photo.id, await cropPixels(whole, edited))
    // A site has one logo and one background.
    for (const other of draft.photos) if (other.role === edited.role && (other.role === 'logo' || other.role === 'background') && other !== photo) other.role = 'word'
    Object.assign(photo, edited)
    done()
  })
  const canvas = /** @type {HTMLCanvasElement} */ (sheet.querySelector('canvas'))
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
  const field = (/** @type {string} */ name) => find(`[name=${name}]`, sheet)

  function show() {
    const isCropped = edited.role === 'tile' || edited.role === 'word'
    const longest = Math.max(image.width, image.height)
    const [left, top, side] = isCropped ? squareOf(image, edited) : [(image.width - longest) / 2, (image.height - longest) / 2, longest]
    const scale = canvas.width / side
    context.clearRect(0, 0, canvas.width, canvas.height)
    context.drawImage(image, -left * scale, -top * scale, image.width * scale, image.height * scale)
    sheet.toggleAttribute('data-whole', !isCropped)
    for (const name of /** @type {const} */ (['x', 'y', 'zoom', 'role'])) field(name).value = String(edited[name])
    field('x').disabled = side >= image.width
    field('y').disabled = side >= image.height
  }

  /** @type {number[] | undefined} */
  let finger
  canvas.onpointerdown = ({ pointerId, clientX, clientY }) => {
    canvas.setPointerCapture(pointerId)
    finger = [clientX, clientY]
  }
  canvas.onpointerup = canvas.onpointercancel = () => (finger = undefined)
  canvas.onpointermove = ({ clientX, clientY }) => {
    if (!finger) return
    const [, , side] = squareOf(image, edited)
    /** @type {(place: number, pixels: number, length: number) => number} */
    const moved = (place, pixels, length) => (length > side ? Math.min(1, Math.max(0, place - (pixels * side) / canvas.clientWidth / (length - side))) : place)
    Object.assign(edited, { x: moved(edited.x, clientX - finger[0], image.width), y: moved(edited.y, clientY - finger[1], image.height) })
    finger = [clientX, clientY]
    show()
  }
  sheet.oninput = () => {
    Object.assign(edited, { x: Number(field('x').value), y: Number(field('y').value), zoom: Number(field('zoom').value), role: field('role').value, name: field('name').value })
    show()
  }
  field('name').value = photo.name
  find('[data-remove]', sheet).addEventListener('click', () => {
    draft.photos = draft.photos.filter((other) => other !== photo)
    close()
  }, { once: true })
  show()
}
