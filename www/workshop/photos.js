// The photos: choosing them, and the row in which they stand.
import { find, fromTemplate, onFiles, say, showText } from '../packs/side-page.js'
import { editPhoto } from './crop.js'
import { draft, pixels, setPixels } from './draft.js'
import { addLevelsForPhotos } from './levels.js'
import { WHOLE_CROP, addressOfPicture, newPixels } from './pixels.js'
import { currentList, tilePhotos } from './to-pack.js'

/** As many tiles as a config may have. */
const MOST_PHOTOS = 100
const MOST_BYTES = 50_000_000

/** @type {() => void} */
let changed
/** Photos are taken in one at a time, since each needs tens of megabytes while it is decoded. */
let queue = Promise.resolve()

export function showPhotos() {
  const thumbnails = draft.photos.map((photo, index) => {
    const button = fromTemplate('photo')
    Object.assign(find('img', button), { src: addressOfPicture(pixels.get(photo.id)), alt: photo.name || say('cell.own-picture', { number: index + 1 }) })
    showText(find('small', button), photo.role !== 'tile' && say(`workshop.role.${photo.role}`))
    button.onclick = () => editPhoto(photo, () => {
      changed()
      find(`#photos > :nth-child(${index + 1})`)?.focus()
    })
    return button
  })
  find('#photos').replaceChildren(...thumbnails)
  find('#with-photos').hidden = draft.photos.length === 0
  find('#stock-tiles').checked = draft.stockTiles
  find('#photos-unused').hidden = tilePhotos().length === 0 || draft.levels.length > 0
}

/** No id comes back while the list names it, or a word would get another's picture. */
function newId() {
  let number = draft.photos.length + 1
  while (pixels.has(`photo-${number}`) || draft.list.includes(`[[photo-${number}]]`)) number++
  return `photo-${number}`
}

/** @param {File[]} files */
async function addPhotos(files) {
  const [room, wasFirst] = [MOST_PHOTOS - draft.photos.length, draft.photos.length === 0]
  const unread = []
  for (const [index, file] of files.slice(0, room).entries()) {
    showText(find('#photo-note'), say('workshop.photos.working', { number: index + 1, count: Math.min(files.length, room) }))
    // The file's name is not kept: it would go out with the pack.
    const photo = { name: '', role: /** @type {const} */ ('tile'), ...WHOLE_CROP }
    const bytes = file.size > MOST_BYTES ? undefined : await newPixels(file, photo).catch(() => undefined)
    if (!bytes) {
      unread.push(file.name)
      continue
    }
    const id = newId()
    setPixels(id, bytes)
    draft.photos.push({ id, ...photo })
    showPhotos()
  }
  if (wasFirst && draft.photos.length > 0 && draft.levels.length === 0 && currentList().rows.length === 0) addLevelsForPhotos()
  const notes = [unread.length > 0 && say('workshop.photos.unread', { names: unread.join(say('list.comma')) }), files.length > room && say('workshop.photos.too-many', { most: MOST_PHOTOS })]
  showText(find('#photo-note'), notes.filter(Boolean).join(' '))
  changed()
}

/** @param {() => void} onChange must draw every section again, since levels and words depend on the photos */
export function startPhotos(onChange) {
  changed = onChange
  onFiles(find('#photo-files'), (files) => (queue = queue.then(() => addPhotos(files))))
  find('#stock-tiles').onchange = () => {
    draft.stockTiles = find('#stock-tiles').checked
    changed()
  }
}
