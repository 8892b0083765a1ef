// The title screen.
import { column, fixed, padded, row, scrolling } from '../blocks.js'
import { drawPicture } from '../images.js'
import { brush, screen } from '../screen.js'
import { ACCENT, SURFACE } from '../theme.js'
import { badge, button, card, drawRound, link, pill, raised, warning } from '../widgets.js'

/** @typedef {import('../../generated/linkminigame.js').Node} Node */
/** @typedef {import('../widgets.js').Ui} Ui */

/** What each sort of row does. @type {Record<string, string>} */
const ROW_ACTIONS = { continue: 'continue', invitation: 'accept' }

/** @type {(ui: Ui, menu: Node, openRanking: () => void) => void} */
export function drawTitle(ui, { slots }, openRanking) {
  const { free, isShort } = screen
  const level = (/** @type {Node} */ { root, slots: { picture, name, size } }) =>
    card((box) => picture.picture && drawPicture(picture.picture, box), name.text, size.text, ui.does('play', root.value))
  const content = column(isShort ? 10 : 16, [
    logo([1, 2, 3].map((tile) => ui.say(`logo.${tile}`)), isShort ? 40 : 60),
    pill(ui.say('tagline')),
    !slots.notice.hidden && warning(slots.notice.text),
    button(`${slots.play.text} · ${slots.level.text}`, ui.does(slots.play.action, slots.play.value), { icon: 'play', isPrimary: true, height: isShort ? 54 : 62 }),
    row(8, slots.levels.children.map(level)),
    row(8, [
      card(badge('flag', '#e08a00'), ui.say('mode.campaign'), slots.stars.text, ui.does('open', 'map')),
      card(badge('calendar', '#1f9a7c'), ui.say('mode.daily'), slots.streak.text, ui.does('play', 'daily')),
    ]),
    ...slots.unfinished.children.map((each) => waiting(ui, each)),
    row(0, [link('help', ui.say('help'), ui.does('open', 'help')), link('people', ui.say('ranking'), openRanking), link('gear', ui.say('settings'), ui.does('open', 'settings'))]),
  ])
  const { height, draw } = scrolling('title', free.height, padded(16, 4, content))(free.width)
  draw(free.x, free.y + (free.height - height) * 0.6)
}

/** A game to continue or a friend's challenge, with a cross. @type {(ui: Ui, row: Node) => import('../blocks.js').Block} */
function waiting(ui, { root: { children: [{ template, root }, cross] } }) {
  return fixed(44, ({ x, y, width }) => {
    button(root.text, ui.does(ROW_ACTIONS[template], root.value), { icon: 'play', fill: SURFACE })(width - 50).draw(x, y)
    drawRound('close', x + width - 21, y + 22, ui.does('ask-dismiss', cross.root.value))
  })
}

/** The two 连 are a pair, so a track joins them. @type {(letters: string[], size: number) => ReturnType<typeof fixed>} */
function logo(letters, size) {
  const side = size * 1.46
  return fixed(side + size * 0.5, ({ x, y, width }) => {
    const across = [-1, 0, 1].map((place) => x + width / 2 + place * size * 1.6)
    brush.line([[across[0], y + size], [across[0], y + 4], [across[1], y + 4], [across[1], y + size]], size * 0.1, '#f5a300')
    for (const [index, letter] of letters.entries()) {
      brush.apart(() => {
        brush.context.translate(across[index], y + size * 0.42 + side / 2)
        brush.context.rotate([-0.09, 0.05, 0.14][index])
        raised({ x: -side / 2, y: -side / 2, width: side, height: side }, index < 2 ? { radius: size * 0.3, edge: '#d9a566' } : { radius: size * 0.3, fill: '#1f7a67', edge: '#14493f' })
        brush.text(letter, 0, 0, { size, bold: true, colour: index < 2 ? ACCENT : SURFACE })
      })
    }
  })
}
