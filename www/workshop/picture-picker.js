// Choosing a picture for one side of a pair.
import { fetchAtlas } from '../atlases.js'
import { nameOfPicture } from '../catalogs.js'
import { find, say } from '../packs/side-page.js'
import { openDialog } from './dialog.js'
import { draft, pixels } from './draft.js'
import { addressOfPicture } from './pixels.js'
import { facts, pictureIn } from './to-pack.js'

/** A picture as it shows in the list. @param {NonNullable<ReturnType<typeof pictureIn>>} picture */
export function thumbnailOf({ id, stock, photo }) {
  if (!stock) return Object.assign(new Image(), { src: addressOfPicture(pixels.get(id)), alt: photo?.name || id, className: 'thumbnail' })
  fetchAtlas(stock.atlas)
  const face = Object.assign(document.createElement('i'), { className: `face ${stock.atlas} p${stock.index}` })
  face.setAttribute('role', 'img')
  face.setAttribute('aria-label', nameOfPicture(stock.atlas, stock.index))
  return face
}

/**
 * @param {string} word the other side, by which the pictures are sorted
 * @param {(side: string) => void} choose gets a picture as the list writes it, or nothing for words again
 */
export function pickPicture(word, choose) {
  let chosen = /** @type {string | undefined} */ (undefined)
  const { sheet, close } = openDialog('picker', () => chosen !== undefined && choose(chosen))
  const photos = draft.photos.filter(({ role }) => role === 'tile' || role === 'word').map(({ id, name }) => ({ id, name }))
  const stock = facts().stock.map(({ id, atlas, index }) => ({ id, name: nameOfPicture(atlas, index) }))
  const all = [...photos, ...stock].filter(({ id }, index, list) => list.findIndex((other) => other.id === id) === index)
  /** @type {(picture: typeof all[0], text: string) => boolean} */
  const matches = ({ id, name }, text) => `${id} ${name}`.toLowerCase().includes(text.trim().toLowerCase())
  /** @param {string} side */
  const take = (side) => {
    if (chosen === undefined) close()
    chosen = side
  }

  function show() {
    const found = all.filter((picture) => matches(picture, find('input', sheet).value)).sort((a, b) => Number(matches(b, word)) - Number(matches(a, word)))
    const buttons = found.map(({ id, name }) => {
      const button = Object.assign(document.createElement('button'), { title: name, onclick: () => take(`[[${id}]]`) })
      button.append(thumbnailOf(/** @type {NonNullable<ReturnType<typeof pictureIn>>} */ (pictureIn(`[[${id}]]`))))
      return button
    })
    find('.pictures', sheet).replaceChildren(...(buttons.length > 0 ? buttons : [say('workshop.picker.none')]))
  }

  find('input', sheet).oninput = show
  find('[data-words]', sheet).onclick = () => take('')
  show()
}
