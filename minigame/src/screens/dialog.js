// The two shapes of a sheet, which covers all that is under it.
import { column, fixed, padded, scrolling, words } from '../blocks.js'
import { brush, screen } from '../screen.js'
import { SUNKEN } from '../theme.js'
import { clearTargets } from '../touch.js'
import { drawRound, raised } from '../widgets.js'

/** @typedef {import('../blocks.js').Block} Block */
/** @typedef {import('../blocks.js').MaybeBlock} MaybeBlock */

const HEADER_HEIGHT = 46
const PADDING = 14

/** The height that a sheet has for its content. */
const room = () => screen.free.height - 16 - 2 * PADDING

/** The height that a panel has for its content. */
export const panelRoom = () => room() - HEADER_HEIGHT

/** @param {Block} content */
export function drawSheet(content) {
  const { free } = screen
  clearTargets()
  brush.box({ x: 0, y: 0, width: screen.width, height: screen.height }, 0, 'rgba(26, 18, 46, 0.6)')
  const width = Math.min(free.width - 20, 400)
  const { height, draw } = padded(0, PADDING, content, (box) => raised(box, { radius: 26 }))(width)
  draw(free.x + (free.width - width) / 2, free.y + (free.height - height) * 0.45)
}

/** A heading and its words, over buttons that always show. @type {(heading: string, body: MaybeBlock[], buttons: MaybeBlock[]) => Block} */
export const question = (heading, body, buttons) => (width) => {
  const gap = screen.isShort ? 7 : 12
  const below = padded(18, 2, column(gap + 2, buttons))
  const above = padded(18, 0, column(gap, [words(heading, { size: screen.isShort ? 22 : 26, bold: true }), ...body]))
  return column(gap, [scrolling(heading, room() - below(width).height - gap, above), below])(width)
}

/** A heading with a cross, over its content. @type {(heading: string, close: () => void, content: Block) => Block} */
export const panel = (heading, close, content) =>
  column(0, [
    fixed(HEADER_HEIGHT, ({ x, y, width }) => {
      brush.text(heading, x + 20, y + 18, { size: 21, bold: true, align: 'left' }, width - 80)
      drawRound('close', x + width - 33, y + 18, close, SUNKEN)
    }),
    content,
  ])
