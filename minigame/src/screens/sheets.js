// Each sheet that the mini-game can come to, by the name of its template.
import { column, padded, row, scrolling, words } from '../blocks.js'
import { ACCENT, SOFT_INK } from '../theme.js'
import { badge, button, chip, drawTile, entry, link, toggle } from '../widgets.js'
import { panel, panelRoom, question } from './dialog.js'
import { TOOLS } from './hud.js'
import { map } from './map.js'
import { result, total } from './result.js'

/** @typedef {import('../widgets.js').Ui} Ui */
/** @typedef {import('../blocks.js').Block} Block */

/** In the order of their atlas. */
const MARKS = ['down', 'ice', 'lock', 'key', 'clock', 'fuse']

/** @param {string} text */
const about = (text) => words(text, { size: 15, colour: SOFT_INK })

/** @type {(ui: Ui, heading: string, blocks: Block[]) => Block} */
const list = ({ say, does }, heading, blocks) => panel(say(heading), does('back'), scrolling(heading, panelRoom(), padded(20, 4, column(10, blocks))))

/** @param {Ui} ui */
const waysOut = ({ say, does }) => row(0, [link('home', say('menu'), does('menu')), link('help', say('help'), does('open', 'help')), link('gear', say('settings'), does('open', 'settings'))])

/** @type {Record<string, (ui: Ui, sheet: import('../../generated/linkminigame.js').Node) => Block>} */
export const SHEETS = {
  map,
  result,

  pause: (ui, { slots }) =>
    question(ui.say('pause.title'), [about(slots.about.text)], [
      button(ui.say('resume'), ui.does('resume'), { icon: 'play', isPrimary: true }),
      button(ui.say('restart'), ui.does('restart'), { icon: 'again' }),
      waysOut(ui),
    ]),

  replace: (ui, { slots }) =>
    question(ui.say('replace.title'), [about(slots.about.text), !slots.kept.hidden && about(ui.say('replace.kept'))], [
      button(ui.say('replace.keep'), ui.does('resume'), { isPrimary: true }),
      button(ui.say('replace.discard'), ui.does('discard')),
      waysOut(ui),
    ]),

  challenge: (ui, { slots }) =>
    question(ui.say('challenge.title'), [total(slots['ranked-by'].text, slots.target.text), about(slots.about.text)], [
      button(ui.say('challenge.start'), ui.does('resume'), { icon: 'play', isPrimary: true }),
      waysOut(ui),
    ]),

  dismiss: ({ say, does }, { slots }) =>
    question(say('dismiss.title'), [about(slots.about.text), about(slots.cost.text)], [
      button(say('dismiss.keep'), does('back'), { isPrimary: true }),
      button(say('dismiss.remove'), does('dismiss')),
    ]),

  settings(ui, { slots, buttons }) {
    const languages = slots.languages.children.map(({ root }) => chip(root.text, root.pressed, ui.does('lang', root.value)))
    return list(ui, 'settings', [
      ...['sound', 'vibration', 'reselect'].map((name) => toggle(ui.say(`switch.${name}`), buttons[name].pressed, ui.does(name))),
      words(ui.say('settings.lang'), { size: 16, bold: true, align: 'left' }),
      ...languages.filter((_, index) => index % 2 === 0).map((_, index) => row(6, languages.slice(2 * index, 2 * index + 2))),
    ])
  },

  help(ui) {
    const { say } = ui
    const line = (/** @type {string} */ key) => words(say(key), { size: 14, align: 'left' })
    const heading = (/** @type {string} */ key) => words(say(key), { size: 17, bold: true, colour: ACCENT, align: 'left' })
    /** @type {(index: number) => (box: import('../brush.js').Box) => void} */
    const marked = (index) => (box) => drawTile(index === 0 ? { picture: ['marks', 0] } : { picture: ['orchard', index], badge: ['marks', index], countdown: MARKS[index] === 'fuse' ? 5 : null }, box)
    return list(ui, 'help.title', [
      ...['how.rule', 'help.outside', 'help.score', 'help.fair'].map(line),
      heading('help.of-tools'),
      ...Object.entries(TOOLS).map(([name, [icon, hue]]) => entry(badge(icon, hue), say(`tool.${name}`), say(`help.${name}`))),
      line('help.tools'),
      heading('help.of-marks'),
      ...MARKS.map((name, index) => entry(marked(index), say(`mark.${name}`), say(`help.${name}`))),
    ])
  },
}
