// The sheet at the end of a game.
import { column, fixed, padded, row, words } from '../blocks.js'
import { squareAt } from '../brush.js'
import { drawIcon } from '../images.js'
import { brush, screen } from '../screen.js'
import { ACCENT, NOTE, SOFT_INK, SUNKEN } from '../theme.js'
import { button, figure, link, pill, warning } from '../widgets.js'
import { question } from './dialog.js'

/** @typedef {import('../../generated/linkminigame.js').Node} Node */

/** @type {(name: string, total: string) => import('../blocks.js').Block} */
export const total = (name, total) => column(0, [words(name, { size: 13, colour: SOFT_INK }), words(total, { size: screen.isShort ? 32 : 46, bold: true, colour: ACCENT })])

/** @type {(ui: import('../widgets.js').Ui, result: Node) => import('../blocks.js').Block} */
export function result({ say, does }, { slots, buttons: { next, restart, retry, share, solution } }) {
  const duel = () => row(6, [figure(say('duel.you'), slots.ours.text), padded(0, 6, words(slots.verdict.text, { size: 14, bold: true })), figure(say('duel.friend'), slots.theirs.text)])
  const hasRoom = !screen.isShort || slots.stars.hidden
  return question(
    slots.headline.text,
    [
      words(slots.about.text, { size: 14, colour: SOFT_INK }),
      !slots.duel.hidden && padded(0, 0, duel(), (box) => brush.box(box, 12, SUNKEN)),
      !slots.cheer.hidden && words(slots['cheer-words'].text, { size: 14, bold: true }),
      !slots.finale.hidden && warning(slots.finale.text),
      !slots.stars.hidden && row(6, slots.stars.children.map(star)),
      total(slots['ranked-by'].text, slots.total.text),
      hasRoom && row(6, ['pairs', 'combos', 'time'].map((part) => figure(say(`result.${part}`), slots[part].text))),
      slots.notes.children.length > 0 && pill(slots.notes.children.map(({ root }) => root.text).join(' · '), NOTE),
    ],
    [
      next.hidden ? button(say('result.again'), does('restart'), { icon: 'again', isPrimary: true }) : button(next.text, does('next', next.value), { icon: 'play', isPrimary: true }),
      !retry.hidden && button(retry.text, does('retry')),
      !share.hidden && button(share.text, does('share'), { icon: 'share' }),
      row(0, [
        link('home', say('menu'), does('menu')),
        !restart.primary && link('again', say('result.again'), does('restart')),
        link('rewind', say('replay'), does('replay')),
        !solution.hidden && link('bulb', say('solution'), does('solution')),
      ]),
    ],
  )
}

/** @param {Node} star */
function star({ root, slots }) {
  const size = screen.isShort ? 38 : 54
  const icon = fixed(size, ({ x, y, width }) => drawIcon('earned' in root.states ? 'star-earned' : 'star-missed', squareAt(x + width / 2, y + size / 2, size)))
  return column(0, [icon, words(slots.words.text, { size: 12, colour: SOFT_INK })])
}
