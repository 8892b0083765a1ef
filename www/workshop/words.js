// The list of word pairs, and the preview in which it is corrected.
import { addressOf, loadModule } from '../files.js'
import { find, fromTemplate, onFiles, say, showText, withText } from '../packs/side-page.js'
import { draft } from './draft.js'
import { pickPicture, thumbnailOf } from './picture-picker.js'
import { MOST_LIST_BYTES, readListFile } from './read-file.js'
import { SEPARATORS, writeList } from './read-list.js'
import { currentList, facts, faultOf, pictureIn } from './to-pack.js'

/** These lines are not used, but nothing is wrong with them. */
const HARMLESS = ['header', 'title', 'repeat']
const VOICES = ['en', 'zh', 'ja', 'ko', 'es', 'fr', 'de', 'it', 'pt', 'ru', 'ar', 'vi', 'id']

/** @type {() => void} */
let changed

/** @type {(text: string, value: string | number) => HTMLOptionElement} */
const option = (text, value) => new Option(text, String(value))

/**
 * An edit in the preview rewrites the list as a table, so that the two never disagree.
 * @param {(rows: string[][], columns: number[]) => void} edit
 */
function editRows(edit) {
  const { rows, columns, hasHeader, width } = currentList()
  // What lay beyond the usual columns was a fault of the line. It joins the second side, where it can be corrected.
  const cells = rows.map(({ cells, fault }) => Array.from({ length: width }, (_, column) => (fault === 'extra' && column === columns[1] ? cells.slice(column).filter(Boolean).join(', ') : fault === 'extra' && column > columns[1] ? '' : (cells[column] ?? ''))))
  edit(cells, columns)
  draft.choices = { separator: 'tab', columns, hasHeader }
  find('#list').value = draft.list = writeList(cells.filter((row) => row.some(Boolean)))
  changed()
}

/** @type {(row: import('./read-list.js').Row, index: number) => HTMLElement} */
function rowOf(row, index) {
  const [element, fault] = [fromTemplate('pair'), faultOf(row)]
  element.dataset.line = String(row.line)
  element.toggleAttribute('data-pair', !fault)
  if (fault) {
    element.dataset.fault = HARMLESS.includes(fault) ? 'harmless' : fault
    element.append(withText('small', say(`workshop.line.${fault}`, { most: facts().limits.side, line: row.cells.filter(Boolean).join(' ┆ ') })))
  }
  for (const [side, cell] of [...element.querySelectorAll('span')].entries()) {
    const picture = pictureIn(row.sides[side])
    const isPicture = Boolean(picture?.stock ?? picture?.photo)
    const isTitleElsewhere = fault === 'title' && !row.sides[0]
    cell.replaceChildren(isPicture && picture ? thumbnailOf(picture) : isTitleElsewhere && side === 0 ? row.cells[0] : row.sides[side])
    if (isPicture || isTitleElsewhere) for (const name of ['contenteditable', 'role', 'aria-label']) cell.removeAttribute(name)
    cell.dataset.side = String(side)
  }
  element.dataset.index = String(index)
  return element
}

/** Only the rows that differ are made anew, so that the one being typed in keeps its caret. */
function showPreview() {
  const { rows, separator, columns, width, hasHeader, sample } = currentList()
  const list = find('#preview')
  const old = /** @type {(HTMLElement & {shown?: string})[]} */ ([...list.children])
  const fresh = document.createDocumentFragment()
  for (const [index, row] of rows.slice(0, facts().limits.pairs + 100).entries()) {
    const shown = JSON.stringify([row.line, row.sides, faultOf(row), row.sides.map((side) => pictureIn(side)?.photo)])
    if (old[index]?.shown === shown) continue
    const element = Object.assign(rowOf(row, index), { shown })
    const focused = old[index]?.contains(document.activeElement) ? [...old[index].children].indexOf(/** @type {Element} */ (document.activeElement)) : -1
    if (old[index]) old[index].replaceWith(element)
    else fresh.append(element)
    const target = element.children[focused]
    if (target instanceof HTMLElement) target.focus()
  }
  for (const gone of old.slice(rows.length)) gone.remove()
  list.append(fresh)

  const faults = rows.map(faultOf)
  const unused = faults.filter((fault) => fault && !HARMLESS.includes(fault)).length
  find('#understood').hidden = rows.length === 0
  find('#pair-count').textContent = say('workshop.words.count', { pairs: faults.filter((fault) => !fault).length })
  showText(find('#unused'), unused > 0 && say('workshop.words.unused', { lines: unused }))
  find('#separator').value = separator
  find('#has-header').checked = hasHeader
  for (const [side, select] of [find('#first-column'), find('#second-column')].entries()) {
    select.replaceChildren(...Array.from({ length: width }, (_, column) => option(`${column + 1}: ${(sample[column] ?? '').slice(0, 16)}`, column)))
    select.value = String(columns[side])
  }
}

export function showWords() {
  if (find('#list').value !== draft.list) find('#list').value = draft.list
  find('#voice').value = draft.voice
  showPreview()
}

/** @param {string} text */
function takeText(text) {
  // Choices hold while a list is corrected. Another list is guessed afresh.
  const [start, end] = [draft.list.slice(0, 12), draft.list.slice(-12)]
  if (draft.list.trim() === '' || (!text.startsWith(start) && !text.endsWith(end))) draft.choices = {}
  draft.list = text
  changed()
  showWords()
}

/** @param {File} file */
async function openFile(file) {
  const read = await readListFile(file, () => /** @type {Promise<typeof import('./spreadsheet.js')>} */ (loadModule(addressOf('spreadsheet'))))
  if ('problem' in read) return showText(find('#list-note'), say(`workshop.file.${read.problem}`, { name: file.name }))
  if (draft.list.trim() !== '' && !confirm(say('workshop.words.replace'))) return
  draft.list = ''
  takeText(read.text)
  showText(find('#list-note'), read.notes.map((note) => say(`workshop.file.${note}`, { name: read.sheet ?? '' })).join(' '))
}

function listenToPreview() {
  const list = find('#preview')
  const placeOf = (/** @type {Event} */ { target }) => {
    const element = /** @type {HTMLElement} */ (target)
    return { element, index: Number(element.closest('li')?.dataset.index), side: Number(element.dataset.side) }
  }
  list.addEventListener('focusout', (event) => {
    const { element, index, side } = placeOf(event)
    const text = String(element.textContent).replace(/\s+/g, ' ').trim()
    if (!element.isContentEditable || text === currentList().rows[index]?.sides[side]) return
    editRows((rows, columns) => (rows[index][columns[side]] = text))
    // Once the press or the Tab that took the focus has landed.
    setTimeout(showPreview, 200)
  })
  list.addEventListener('keydown', (event) => {
    const { element } = placeOf(event)
    if (event.key !== 'Enter' || event.isComposing || !element.isContentEditable) return
    event.preventDefault()
    element.blur()
  })
  list.addEventListener('paste', (event) => {
    // Only its text: markup could fetch from anywhere.
    event.preventDefault()
    document.execCommand('insertText', false, event.clipboardData?.getData('text/plain').replace(/\s+/g, ' '))
  })
  list.addEventListener('click', (event) => {
    const { element, index } = placeOf(event)
    const editAndShow = (/** @type {Parameters<typeof editRows>[0]} */ edit) => {
      editRows(edit)
      showPreview()
    }
    if (element.closest('[data-remove]')) editAndShow((rows) => rows.splice(index, 1))
    if (element.closest('[data-picture]')) pickPicture(currentList().rows[index].sides[0], (side) => editAndShow((rows, columns) => (rows[index][columns[1]] = side || (pictureIn(rows[index][columns[1]]) ? '' : rows[index][columns[1]]))))
  })
  // A reload takes the focus from nothing, and the edit would be lost.
  addEventListener('pagehide', () => document.activeElement?.dispatchEvent(new FocusEvent('focusout', { bubbles: true })))
}

/** @param {() => void} onChange */
export function startWords(onChange) {
  changed = onChange
  const names = new Intl.DisplayNames([document.documentElement.lang], { type: 'language' })
  find('#separator').append(...SEPARATORS.map((name) => option(say(`workshop.separator.${name}`), name)))
  find('#voice').append(option(say('workshop.voice.auto'), ''), option(say('workshop.voice.none'), 'none'), ...VOICES.map((tag) => option(String(names.of(tag)), tag)))

  /** @type {(selector: string, choose: (field: HTMLInputElement) => import('./read-list.js').Choices) => void} */
  const onChoice = (selector, choose) => {
    find(selector).onchange = () => {
      draft.choices = { ...draft.choices, ...choose(find(selector)) }
      changed()
      showPreview()
    }
  }
  const columns = () => ({ columns: [find('#first-column'), find('#second-column')].map(({ value }) => Number(value)) })
  onChoice('#separator', ({ value }) => ({ separator: value, columns: undefined }))
  onChoice('#has-header', ({ checked }) => ({ hasHeader: checked }))
  onChoice('#first-column', columns)
  onChoice('#second-column', columns)
  find('#voice').onchange = () => {
    draft.voice = find('#voice').value
    changed()
  }
  find('#list').oninput = () => {
    const isTooLong = find('#list').value.length > MOST_LIST_BYTES / 4
    showText(find('#list-note'), isTooLong && say('workshop.file.too-large', { name: say('workshop.words') }))
    if (isTooLong) find('#list').value = draft.list
    else takeText(find('#list').value)
  }
  find('#unused').onclick = () => find('#preview [data-fault]:not([data-fault=harmless]) span')?.focus()
  onFiles(find('#list-file'), ([file]) => openFile(file))
  listenToPreview()
}
