// The site's buttons, cards and bars, as blocks.
import { column, fixed, padded, words } from './blocks.js'
import { squareAt } from './brush.js'
import { drawIcon, drawPicture } from './images.js'
import { brush } from './screen.js'
import { ACCENT, ACCENT_EDGE, EDGE, GOOD, INK, NOTE, SOFT_INK, SUNKEN, SURFACE, WHITE } from './theme.js'
import { addTarget, isHeld } from './touch.js'

/** @typedef {import('./brush.js').Box} Box */
/** @typedef {import('./blocks.js').Block} Block */

/**
 * What every screen is given.
 * @typedef {object} Ui
 * @property {(key: string) => string} say
 * @property {(action: string, value?: string) => () => void} does makes what a button does when it is pressed
 */

/**
 * A face with a side below it. Returns the face, which sinks under a finger.
 * @param {Box} box
 * @param {{radius: number, fill?: string, edge?: string, press?: () => void}} look
 */
export function raised(box, { radius, fill = SURFACE, edge = EDGE, press }) {
  const face = { ...box, y: box.y + (press && isHeld(box) ? 2 : 0) }
  brush.box({ ...box, y: box.y + 3 }, radius, edge)
  brush.box(face, radius, fill)
  if (press) addTarget({ ...box, press })
  return face
}

/** @type {(text: string, press: () => void, look?: {icon?: string, isPrimary?: boolean, fill?: string, height?: number}) => Block} */
export const button = (text, press, { icon, isPrimary = false, fill = SUNKEN, height = isPrimary ? 52 : 44 } = {}) =>
  fixed(height, (box) => {
    const face = raised(box, isPrimary ? { radius: 16, fill: ACCENT, edge: ACCENT_EDGE, press } : { radius: 16, fill, press })
    const lettering = { size: isPrimary ? height * 0.36 : 15, bold: true, colour: isPrimary ? WHITE : INK }
    const lead = icon ? 28 : 0
    const width = Math.min(brush.measure(text, lettering), box.width - 20 - lead)
    const [x, y] = [face.x + (face.width + lead) / 2, face.y + height / 2]
    if (icon) drawIcon(icon, squareAt(x - width / 2 - 17, y, 22), isPrimary)
    brush.text(text, x, y, lettering, width + 1)
  })

/** @type {(icon: string, x: number, y: number, press: () => void, fill?: string) => void} */
export function drawRound(icon, x, y, press, fill = SURFACE) {
  const face = raised(squareAt(x, y, 38), { radius: 19, fill })
  addTarget({ ...squareAt(x, y, 46), press })
  drawIcon(icon, squareAt(x, face.y + 19, 22))
}

/** @type {(icon: string, text: string, press: () => void) => Block} */
export const link = (icon, text, press) =>
  fixed(46, (box) => {
    addTarget({ ...box, press })
    drawIcon(icon, squareAt(box.x + box.width / 2, box.y + 14, 24))
    brush.text(text, box.x + box.width / 2, box.y + 37, { size: 13, bold: true, colour: SOFT_INK }, box.width)
  })

/** @type {(emblem: (box: Box) => void, name: string, about: string, press: () => void) => Block} */
export const card = (emblem, name, about, press) =>
  fixed(88, (box) => {
    const face = raised(box, { radius: 16, press })
    const x = face.x + face.width / 2
    emblem(squareAt(x, face.y + 27, 40))
    brush.text(name, x, face.y + 59, { size: 15, bold: true }, face.width - 8)
    brush.text(about, x, face.y + 76, { size: 12, colour: SOFT_INK }, face.width - 8)
  })

/** A white icon on a coloured square. @type {(icon: string, hue: string) => (box: Box) => void} */
export const badge = (icon, hue) => (box) => {
  brush.box(box, box.width * 0.3, hue)
  drawIcon(icon, squareAt(box.x + box.width / 2, box.y + box.height / 2, box.width * 0.6), true)
}

/** @type {(name: string, figure: string, look?: {fill?: string, colour?: string}) => Block} */
export const figure = (name, figure, { fill = SUNKEN, colour = INK } = {}) =>
  fixed(44, (box) => {
    brush.box(box, 12, fill)
    brush.text(name, box.x + box.width / 2, box.y + 12, { size: 11, colour: SOFT_INK }, box.width - 6)
    brush.text(figure, box.x + box.width / 2, box.y + 30, { size: 20, bold: true, colour }, box.width - 6)
  })

/** @type {(permille: number, colour?: string, height?: number) => Block} */
export const bar = (permille, colour = GOOD, height = 10) =>
  fixed(height, (box) => {
    brush.box(box, height, SURFACE)
    if (permille > 0) brush.box({ x: box.x + 1, y: box.y + 1, width: ((box.width - 2) * permille) / 1000, height: height - 2 }, height, colour)
  })

/** Words on a patch that is as wide as they are. @type {(text: string, fill?: string) => Block} */
export const pill = (text, fill = SURFACE) =>
  fixed(24, ({ x, y, width }) => {
    const lettering = { size: 13, bold: true, colour: SOFT_INK }
    const across = Math.min(brush.measure(text, lettering) + 22, width)
    brush.box({ x: x + (width - across) / 2, y, width: across, height: 24 }, 12, fill)
    brush.text(text, x + width / 2, y + 12, lettering, across - 16)
  })

/** @param {string} text */
export const warning = (text) => padded(12, 8, words(text, { size: 14 }), (box) => brush.box(box, 12, NOTE))

/** @type {(text: string, isOn: boolean, press: () => void) => Block} */
export const chip = (text, isOn, press) =>
  fixed(44, (box) => {
    addTarget({ ...box, press })
    brush.box(box, 22, isOn ? INK : SUNKEN)
    brush.text(text, box.x + box.width / 2, box.y + 22, { size: 14, bold: isOn, colour: isOn ? SURFACE : INK }, box.width - 12)
  })

/** @type {(text: string, isOn: boolean, press: () => void) => Block} */
export const toggle = (text, isOn, press) =>
  fixed(44, (box) => {
    const right = box.x + box.width
    addTarget({ ...box, press })
    brush.text(text, box.x, box.y + 22, { size: 16, bold: true, align: 'left' }, box.width - 62)
    brush.box({ x: right - 52, y: box.y + 7, width: 52, height: 30 }, 15, isOn ? '#1a7561' : '#94837a')
    brush.box(squareAt(right - (isOn ? 15 : 37), box.y + 22, 24), 12, WHITE)
  })

/** A picture with a name and a line about it. @type {(emblem: (box: Box) => void, name: string, about: string) => Block} */
export const entry = (emblem, name, about) => (width) => {
  const text = column(0, [words(name, { size: 15, bold: true, align: 'left' }), words(about, { size: 13, align: 'left' })])(width - 52)
  return {
    height: Math.max(text.height, 42),
    draw(x, y) {
      emblem({ x, y: y + 2, width: 40, height: 40 })
      text.draw(x + 52, y)
    },
  }
}

/** @type {(tile: {picture: [string, number], badge?: [string, number] | null, countdown?: number | string | null}, box: Box) => void} */
export function drawTile({ picture, badge, countdown }, box) {
  const [x, y, side] = [box.x + box.width / 2, box.y + box.height / 2, box.width]
  drawPicture(picture, box)
  if (badge) drawPicture(badge, box)
  if (countdown) brush.text(String(countdown), x + side * 0.27, y + side * 0.28, { size: side * 0.3, bold: true, colour: WHITE }, side * 0.36)
}

/** The tile that stands for a mark, if the node has one. @type {(node: import('../generated/linkminigame.js').Node, box: Box) => void} */
export function drawSample({ slots: { sample, badge } }, box) {
  if (sample?.picture && !sample.hidden) drawTile({ picture: sample.picture, badge: badge.hidden ? null : badge.picture, countdown: badge.states.left }, box)
}
