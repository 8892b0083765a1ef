// All that stands round the board. Its heights are fixed, so that tiles never move under a finger.
import { column, fixed, row, words } from '../blocks.js'
import { squareAt } from '../brush.js'
import { drawIcon } from '../images.js'
import { brush, screen } from '../screen.js'
import { ACCENT, GOLD, HEAT, INK, NIGHT, SURFACE, WHITE } from '../theme.js'
import { addTarget, isHeld } from '../touch.js'
import { badge, bar, button, drawRound, drawSample, figure, pill } from '../widgets.js'

/** @typedef {import('../../generated/linkminigame.js').Node} Node */
/** @typedef {import('../widgets.js').Ui} Ui */

/** Each with its icon and its colour. */
export const TOOLS = { refresh: ['shuffle', '#1f9a7c'], bomb: ['bomb', '#e04a35'], hint: ['bulb', '#e08a00'], undo: ['undo', '#3d7fe0'] }
/** A friend's challenge may be a puzzle, which has these too. */
const PUZZLE_TOOLS = { redo: ['again', '#3d7fe0'], rewind: ['rewind', '#8257dc'] }
const FIGURES_HEIGHT = 62
const COACH_HEIGHT = 46

const toolSize = () => (screen.isShort ? 36 : 50)

/** The space for the board. */
export function stage() {
  const { free, safe } = screen
  const y = free.y + FIGURES_HEIGHT + 4
  return { x: safe.left + 4, y, width: safe.right - safe.left - 8, height: safe.bottom - toolSize() - 28 - COACH_HEIGHT - 8 - y }
}

/** @type {(ui: Ui, hud: Node, isRoomy: boolean) => void} */
export function drawHud(ui, hud, isRoomy) {
  const { free, menu, safe } = screen
  const { slots, buttons, root } = hud
  const [middle, titleLeft] = [(menu.top + menu.bottom) / 2 - 2, safe.left + 102]
  const level = Math.max(middle, safe.top + 20)
  drawRound('pause', safe.left + 29, level, ui.does('pause'))
  drawRound(buttons.sound.pressed ? 'sound-on' : 'sound-off', safe.left + 75, level, ui.does('sound'))
  const hasCombo = !slots.combo.hidden
  const titleWidth = menu.left - 6 - titleLeft
  if (hasCombo && !isRoomy) drawCombo(hud, titleLeft + titleWidth / 2, level, Math.min(titleWidth, 140), 14)
  else pill(slots.title.text)(titleWidth).draw(titleLeft, level - 12)

  const isUrgent = 'urgent' in root.states
  const shown = (/** @type {string} */ name, colour = INK) => figure(ui.say(`hud.${name}`), slots[name].text, { fill: SURFACE, colour })
  const friend = !slots.race.hidden && figure(ui.say('duel.friend'), slots['ghost-count'].text, { fill: SURFACE, colour: '#6a4cc4' })
  const time = slots['time-bar']
  column(5, [
    row(4, [shown('score'), shown('pairs'), shown('time', isUrgent ? ACCENT : INK), friend]),
    !('endless' in time.states) && bar(time.numbers.permille, isUrgent ? '#e53935' : undefined),
  ])(free.width - 20).draw(free.x + 10, free.y + 2)

  const { y, height } = stage()
  const centre = free.x + free.width / 2
  const stars = '★'.repeat(Number(slots.goal.states.stars))
  if (isRoomy && !slots.goal.hidden) pill(`${stars} ${slots['goal-words'].text}`.trim())(free.width).draw(free.x, y + 4)
  if (isRoomy && hasCombo) drawCombo(hud, centre, y + 60, 170, 21)
  for (const line of slots.coach.children) drawCoach(ui, line, y + height + 8)
  tools(ui, hud)(Math.min(free.width - 16, 400)).draw(centre - Math.min(free.width - 16, 400) / 2, safe.bottom - toolSize() - 22)
}

/** @type {(hud: Node, x: number, y: number, width: number, size: number) => void} */
function drawCombo({ slots }, x, y, width, size) {
  const box = { x: x - width / 2, y: y - size * 0.9, width, height: size * 1.8 }
  brush.box(box, size * 0.8, HEAT[slots.combo.states.heat])
  brush.box({ x: box.x + 2, y: box.y + 2, width: width - 4, height: box.height - 4 }, size * 0.7, NIGHT)
  brush.text(`${slots['combo-words'].text} ${slots['combo-length'].text}`, x, y, { size, bold: true, colour: 'praised' in slots.combo.states ? GOLD : WHITE }, width - 12)
}

/** @type {(ui: Ui, line: Node, y: number) => void} */
function drawCoach(ui, line, y) {
  const { free } = screen
  const answer = { 'playback': ['stop', 'stop'], 'undo-restart': ['restart.undo', 'undo-restart'] }[line.template]
  const lettering = { size: screen.isShort ? 12 : 14, bold: true, align: /** @type {const} */ ('left') }
  const margins = 54 + (answer ? 84 : 0)
  const width = Math.min(brush.measure(line.slots.words.text, lettering) + 2, free.width - 16 - margins)
  const box = { x: free.x + (free.width - width - margins) / 2, y, width: width + margins, height: COACH_HEIGHT - 4 }
  brush.box(box, 14, SURFACE)
  const emblem = squareAt(box.x + 23, y + box.height / 2, 30)
  if (line.template === 'mark') drawSample(line, emblem)
  else drawIcon('bulb', squareAt(box.x + 23, y + box.height / 2, 22))
  const text = words(line.slots.words.text, lettering)(width)
  text.draw(box.x + 46, y + (box.height - text.height) / 2)
  if (answer) button(ui.say(answer[0]), ui.does(answer[1]), { height: box.height - 3 })(80).draw(box.x + box.width - 80, y)
}

/** @type {(ui: Ui, hud: Node) => import('../blocks.js').Block} */
function tools(ui, { slots, buttons }) {
  const size = toolSize()
  /** @type {(name: string, look: string[], press: () => void, count?: string) => import('../blocks.js').Block} */
  const tool = (name, [icon, hue], press, count) =>
    fixed(size + 20, (box) => {
      const x = box.x + box.width / 2
      addTarget({ ...box, press })
      brush.box(squareAt(x, box.y + size / 2 + 3, size), size * 0.3, 'rgba(0, 0, 0, 0.25)')
      badge(icon, count === '0' ? '#998f8a' : hue)(squareAt(x, box.y + size / 2 + (isHeld(box) ? 2 : 0), size))
      brush.text(name, x, box.y + size + 12, { size: 12, bold: true }, box.width)
      if (!count) return
      brush.box(squareAt(x + size / 2 - 2, box.y + 4, 20), 10, INK)
      brush.text(count === 'Infinity' ? '∞' : count, x + size / 2 - 2, box.y + 4, { size: 13, bold: true, colour: SURFACE })
    })
  return row(0, [
    ...Object.entries(TOOLS).map(([name, look]) => !slots[name].hidden && tool(ui.say(`tool.${name}`), look, ui.does('tool', name), slots[name].states.count)),
    ...Object.entries(PUZZLE_TOOLS).map(([name, look]) => !buttons[name].hidden && tool(ui.say(name), look, ui.does(name))),
  ])
}
