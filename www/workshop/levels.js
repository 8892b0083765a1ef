// The levels: a row of them, and the editor of the one that is chosen.
import { SHIFTS } from '../../crates/linkcore/js/arguments.js'
import { fetchAtlas } from '../atlases.js'
import { formatMessage } from '../catalogs.js'
import { estimateLevel } from '../generated/linkworkshop.js'
import { describeProblem, problemIn } from '../packs/problem.js'
import { find, inOwnLanguage, say, withText } from '../packs/side-page.js'
import { draft } from './draft.js'
import { paintOn } from './painter.js'
import { levelOf, tilePhotos } from './to-pack.js'

/** As many as a config may have. */
const MOST_LEVELS = 24
const MARKS = ['ice', 'down', 'lock', 'clock', 'fuse']
/** The faults that an author can make here have plainer words than a config's. */
const OWN_WORDS = ['shape-odd-cells', 'odd-cells', 'shape-walled-in', 'needs-seconds']

/** @type {() => void} */
let changed
let chosen = 0
let judging = 0

const level = () => draft.levels[chosen]
const field = (/** @type {string} */ name) => find(`#level [name=${name}]`)
const nameOf = (/** @type {number} */ index) => inOwnLanguage(draft.levels[index].name) || draft.levels[index].id

/** @type {(rows: number, cols: number, kinds: number) => void} */
function addLevel(rows, cols, kinds) {
  let number = draft.levels.length + 1
  while (draft.levels.some(({ id }) => id === `level-${number}`)) number++
  draft.levels.push({ id: `level-${number}`, name: say('campaign.level', { level: number }), shape: Array(rows).fill('x'.repeat(cols)), kinds, shift: 'none', seconds: 0, marks: {} })
}

/** So that photos alone make a game. */
export function addLevelsForPhotos() {
  for (const [rows, cols, kinds] of [[4, 4, 4], [6, 4, 6], [8, 6, 12]]) addLevel(rows, cols, kinds)
}

export const chosenLevelId = () => level().id

/**
 * @param {import('./draft.js').Level} each
 * @returns {{estimate: import('../generated/linkworkshop.js').Estimate} | {fault: string}}
 */
function judge(each) {
  const photos = draft.stockTiles ? 0 : tilePhotos().length
  const tiles = each.shape.join('').split('x').length - 1
  try {
    return { estimate: JSON.parse(estimateLevel(JSON.stringify({ levels: [levelOf({ ...each, kinds: Math.min(each.kinds, photos || each.kinds) })] }))) }
  } catch (thrown) {
    const problem = problemIn(thrown)
    const cause = tiles === 0 ? 'no-tiles' : problem.cause.replace('shape-odd', 'odd')
    return { fault: OWN_WORDS.includes(problem.cause) ? say(`workshop.level.${cause}`, { tiles }) : describeProblem(problem, formatMessage) }
  }
}

/** Why a level keeps the pack from being made, by its place. @param {number} index */
export function faultOfLevel(index) {
  const verdict = judge(draft.levels[index])
  return 'fault' in verdict ? `${nameOf(index)}: ${verdict.fault}` : undefined
}

function showVerdict() {
  if (!level()) return
  const verdict = judge(level())
  const estimate = 'estimate' in verdict ? verdict.estimate : undefined
  find('#verdict').dataset.grade = String(estimate?.grade ?? 0)
  find('#try-level').disabled = !estimate
  if ('fault' in verdict || !estimate) return find('#verdict').replaceChildren(withText('b', 'fault' in verdict ? verdict.fault : ''))
  const { grade, pairs, kinds, deadEnds, fairSeconds, dropsMarks } = estimate
  const lines = [
    say('workshop.level.estimate', { pairs, kinds, percent: deadEnds }),
    level().seconds > 0 && level().seconds < fairSeconds * 0.6 && say('workshop.level.short-time', { seconds: fairSeconds }),
    dropsMarks && say('workshop.level.drops-marks'),
  ]
  find('#verdict').replaceChildren(withText('b', say('workshop.level.dealt', { grade: say(`workshop.grade.${grade}`) })), ...lines.flatMap((line) => (line ? withText('span', line) : [])))
}

function edited() {
  changed()
  // Not for each cell of a stroke.
  clearTimeout(judging)
  judging = window.setTimeout(showVerdict, 60)
}

function showTabs() {
  const tabs = draft.levels.map((_, index) => {
    const tab = withText('button', nameOf(index))
    tab.setAttribute('aria-pressed', String(index === chosen))
    tab.onclick = () => {
      chosen = index
      showLevels()
      find(`#level-tabs > :nth-child(${index + 1})`).focus()
    }
    return tab
  })
  find('#level-tabs').replaceChildren(...tabs)
}

function showGrid() {
  paintOn(find('#painter'), level().shape, () => find('#level [name=brush]:checked').value, edited)
}

export function showLevels() {
  chosen = Math.max(0, Math.min(chosen, draft.levels.length - 1))
  showTabs()
  find('#add-level').disabled = draft.levels.length >= MOST_LEVELS
  find('#level').hidden = !level()
  find('#in-order').checked = draft.inOrder
  find('#level-earlier').disabled = chosen === 0
  if (!level()) return
  fetchAtlas('marks')
  const { name, shape, kinds, shift, seconds, marks } = level()
  const values = { name: inOwnLanguage(name), rows: shape.length, cols: shape[0].length, kinds, shift, seconds: seconds || '', ...Object.fromEntries(MARKS.map((mark) => [mark, marks[mark] ?? 0])) }
  for (const [key, value] of Object.entries(values)) field(key).value = String(value)
  showGrid()
  showVerdict()
}

/** A number within its field's range. @param {HTMLInputElement} input */
export const numberIn = ({ value, min, max }) => Math.min(Number(max), Math.max(Number(min), Math.round(Number(value)) || 0))

/** @param {HTMLInputElement} input */
function take(input) {
  const [{ name, value }, it] = [input, level()]
  if (name === 'name' || name === 'shift') it[name] = value
  else if (name === 'kinds' || name === 'seconds') it[name] = numberIn(input)
  else if (MARKS.includes(name)) it.marks[name] = numberIn(input)
  if (name === 'name') showTabs()
  edited()
}

/** Only once the number is whole: on the way to 12, a 1 would cut the shape down. */
function resize() {
  const [rows, cols] = ['rows', 'cols'].map((name) => numberIn(field(name)))
  level().shape = Array.from({ length: rows }, (_, row) => (level().shape[row] ?? '').padEnd(cols, 'x').slice(0, cols))
  showGrid()
  edited()
}

/** @param {() => void} onChange */
export function startLevels(onChange) {
  changed = onChange
  field('shift').append(...SHIFTS.map((shift) => new Option(say(`shift.${shift}`), shift)))
  find('#level').oninput = ({ target }) => take(/** @type {HTMLInputElement} */ (target))
  find('#level').onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target)
    if (input.type === 'number') input.value = input.name === 'seconds' ? String(numberIn(input) || '') : String(numberIn(input))
    if (input.name === 'rows' || input.name === 'cols') resize()
  }
  /** @type {(selector: string, act: () => unknown) => void} */
  const onPress = (selector, act) => {
    find(selector).onclick = () => {
      act()
      changed()
      showLevels()
    }
  }
  onPress('#add-level', () => {
    addLevel(6, 6, 8)
    chosen = draft.levels.length - 1
  })
  onPress('#remove-level', () => confirm(say('workshop.level.remove-ask', { name: nameOf(chosen) })) && draft.levels.splice(chosen, 1))
  onPress('#level-earlier', () => draft.levels.splice(chosen - 1, 0, ...draft.levels.splice(chosen--, 1)))
  onPress('#in-order', () => (draft.inOrder = find('#in-order').checked))
}
