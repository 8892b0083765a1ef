// The campaign's levels, chapter by chapter.
import art from '../../generated/art.js'
import { column, fixed, padded, row, scrolling } from '../blocks.js'
import { squareAt } from '../brush.js'
import { drawIcon, drawPicture } from '../images.js'
import { brush } from '../screen.js'
import { ACCENT, ACCENT_EDGE, SOFT_INK, SURFACE, WHITE } from '../theme.js'
import { chip, drawSample, raised, warning } from '../widgets.js'
import { panel, panelRoom } from './dialog.js'

/** @typedef {import('../../generated/linkminigame.js').Node} Node */
/** @typedef {import('../widgets.js').Ui} Ui */

const CHAPTER_HEIGHT = 196
const GAP = 8

/** @type {(ui: Ui, map: Node) => import('../blocks.js').Block} */
export const map = (ui, { slots: { roads, shut, chapters } }) => (width) => {
  const tabs = ['first', 'second'].map((road) => chip(ui.say(`road.${road}`), roads.value === road, ui.does('road', road)))
  const head = padded(14, 0, column(GAP, [row(6, tabs), !shut.hidden && warning(shut.text)]))
  const next = chapters.children.findIndex(({ slots }) => slots.levels.children.some(({ root }) => 'autofocus' in root.states))
  const all = padded(14, 0, column(GAP, chapters.children.map((each) => chapter(ui, each))))
  const list = scrolling(`road ${roads.value}`, panelRoom() - head(width).height - GAP, all, (next + 0.5) * (CHAPTER_HEIGHT + GAP))
  return panel(ui.say('mode.campaign'), ui.does('back'), column(GAP, [head, list]))(width)
}

/** @type {(ui: Ui, chapter: Node) => import('../blocks.js').Block} */
function chapter(ui, { root, slots: { emblem, name, stars, levels } }) {
  const colours = art.places[root.states.place]
  return fixed(CHAPTER_HEIGHT, (box) => {
    brush.box(box, 18, colours.sky)
    if (emblem.picture) drawPicture(emblem.picture, squareAt(box.x + 28, box.y + 26, 34))
    brush.text(name.text, box.x + 52, box.y + 26, { size: 16, bold: true, align: 'left' }, box.width - 140)
    brush.text(stars.text, box.x + box.width - 12, box.y + 26, { size: 13, bold: true, align: 'right', colour: SOFT_INK })
    // The road runs to the right, and then back.
    const stops = levels.children.map((_, index) => [box.x + (box.width * ((index < 5 ? index : 9 - index) + 0.5)) / 5, box.y + (index < 5 ? 82 : 152)])
    brush.line(stops, 14, '#fff6dc')
    levels.children.forEach((level, index) => drawStop(ui, level, stops[index], colours))
  })
}

/** @type {(ui: Ui, stop: Node, middle: number[], colours: {table: string, rim: string}) => void} */
function drawStop(ui, stop, [x, y], colours) {
  const { disabled, states, value } = stop.root
  const open = 'autofocus' in states ? { fill: ACCENT, edge: ACCENT_EDGE } : { fill: colours.table, edge: colours.rim }
  raised(squareAt(x, y, disabled ? 38 : 46), disabled ? { radius: 23, fill: SURFACE } : { radius: 23, ...open, press: ui.does('play', value) })
  brush.text(stop.slots.number.text, x, y, { size: disabled ? 14 : 18, bold: !disabled, colour: disabled ? SOFT_INK : WHITE })
  if (states.stars !== '0') for (const star of [0, 1, 2]) drawIcon(star < Number(states.stars) ? 'star-earned' : 'star-missed', squareAt(x + (star - 1) * 16, y + 24, 18))
  drawSample(stop, squareAt(x - 15, y - 20, 22))
}
