// The PNG sheets that scripts/build-minigame.js draws.
import art from '../generated/art.js'
import { brush, screen } from './screen.js'

/** @typedef {import('./brush.js').Box} Box */

/** @type {Map<string, WechatMinigame.Image>} */
const images = new Map()

/** @param {string} name */
function loadImage(name) {
  return new Promise((resolve, reject) => {
    const image = wx.createImage()
    image.onload = () => resolve(images.set(name, image))
    image.onerror = () => reject(new Error(`images/${name}.png did not load`))
    image.src = `images/${name}.png`
  })
}

export function loadSheets() {
  return Promise.all([...art.atlases, 'icons'].map(loadImage))
}

/** @type {(name: string, index: number, row: number, box: Box) => void} */
function drawCell(name, index, row, { x, y, width, height }) {
  brush.context.drawImage(images.get(name), index * art.cell, row * art.cell, art.cell, art.cell, x, y, width, height)
}

/** @type {(sprite: [string, number], box: Box) => void} */
export const drawPicture = ([atlas, index], box) => drawCell(atlas, index, 0, box)

/** @type {(name: string, box: Box, isWhite?: boolean) => void} */
export function drawIcon(name, box, isWhite = false) {
  const index = art.icons.indexOf(name) * 2 + Number(isWhite)
  drawCell('icons', index % art.perRow, Math.floor(index / art.perRow), box)
}

let sceneryWanted = ''

/**
 * A scenery is large in memory, so only the one on screen is kept.
 * @param {string} place
 * @param {() => void} redraw
 */
export function drawScenery(place, redraw) {
  const name = `scenery-${place}`
  if (sceneryWanted !== name) {
    images.delete(sceneryWanted)
    sceneryWanted = name
    loadImage(name).then(redraw, console.warn)
  }
  brush.box({ x: 0, y: 0, width: screen.width, height: screen.height }, 0, art.places[place].ground)
  const image = images.get(name)
  if (!image) return
  const scale = Math.max(screen.width / image.width, screen.height / image.height)
  const [width, height] = [image.width * scale, image.height * scale]
  brush.context.drawImage(image, (screen.width - width) / 2, (screen.height - height) * 0.3, width, height)
}
