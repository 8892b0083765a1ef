// Draws the latest frame, and goes on drawing while something moves.
import { forgetScrolling, padded, words } from './blocks.js'
import { drawConfetti, liveEffects } from './effects.js'
import { drawScenery } from './images.js'
import { openRanking } from './ranking.js'
import { brush, screen } from './screen.js'
import { drawBoard } from './screens/board.js'
import { drawSheet } from './screens/dialog.js'
import { drawHud, stage } from './screens/hud.js'
import { SHEETS } from './screens/sheets.js'
import { drawTitle } from './screens/title.js'
import { formatMessage } from './services.js'
import { NIGHT, WHITE } from './theme.js'
import { clearTargets } from './touch.js'

/** @typedef {import('../generated/linkminigame.js').Frame} Frame */

/** @param {{act: (action: string, value: string) => void, tap: (row: number, col: number) => void}} game */
export function createView({ act, tap }) {
  /** @type {Frame} */
  let frame
  /** @type {ReturnType<typeof openRanking> | undefined} */
  let ranking
  let isDue = false
  const toast = { text: '', timer: 0 }

  /** @type {import('./widgets.js').Ui} */
  const ui = { say: (key) => formatMessage(frame.lang, key) ?? key, does: (action, value = '') => () => act(action, value) }

  function redraw() {
    if (!isDue) requestAnimationFrame(drawIfDue)
    isDue = true
  }

  function drawIfDue() {
    if (!isDue) return
    isDue = false
    const effects = liveEffects()
    clearTargets()
    brush.context.setTransform(screen.scale, 0, 0, screen.scale, 0, 0)
    drawScenery(frame.place, redraw)
    if (frame.board) {
      drawHud(ui, frame.main, frame.board.roomy)
      drawBoard(frame, stage(), effects, tap)
    } else {
      drawTitle(ui, frame.main, () => (ranking = openRanking(frame.standing.day, () => (ranking = undefined))))
    }
    // The last pair's track is seen out before the result covers it.
    const waits = frame.status === 'won' && effects.some(({ effect }) => effect.type === 'track')
    if (waits) clearTargets()
    else if (frame.sheet) drawSheet(SHEETS[frame.sheet.template](ui, frame.sheet))
    else if (ranking) drawSheet(ranking(ui))
    for (const { effect, age } of effects) if (effect.type === 'celebration') drawConfetti(age)
    if (toast.text) drawToast(toast.text)
    // The friends' canvas changes without a word to this side.
    if (effects.length > 0 || ranking) redraw()
  }

  return {
    redraw,
    drawIfDue,

    /** @param {Frame} next */
    show(next) {
      if (frame?.sheet?.template !== next.sheet?.template) forgetScrolling()
      if (next.board) ranking = undefined
      frame = next
      redraw()
    },

    /** For about as long as it takes to read. @param {string} text */
    toast(text) {
      clearTimeout(toast.timer)
      toast.text = text
      if (text) toast.timer = setTimeout(() => this.toast(''), 1500 + 60 * text.length)
      redraw()
    },
  }
}

/** Over the figures, where it hides no tile. @param {string} text */
function drawToast(text) {
  const { x, y, width } = screen.free
  padded(12, 13, words(text, { size: 14, bold: true, colour: WHITE }), (box) => brush.box(box, 14, NIGHT))(width - 20).draw(x + 10, y + 2)
}
