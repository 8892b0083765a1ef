// The table of pupils' results, from the links that they sent.
import Papa from 'papaparse'
import { languageInUse, nameOfPicture } from '../catalogs.js'
import { Pack } from '../generated/linkworkshop.js'
import { listPacks, packFile } from '../packs/shelf.js'
import { find, inOwnLanguage, say, showText, withText } from '../packs/side-page.js'
import { asFileName, download } from '../share.js'
import { facts } from './to-pack.js'

const MOST_MISSED_SHOWN = 20
const MOST_PACKS_TRIED = 30
/** What a spreadsheet would take for a formula, a number or a date. */
const NOT_TEXT_THERE = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/%eE-]+$|^(true|false)$/i

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`

/** @param {Pack} pack */
function namesOfPairs(pack) {
  /** @param {any} side */
  const nameOf = (side) => {
    const stock = facts().stock.find(({ id }) => id === side.stock)
    return stock ? nameOfPicture(stock.atlas, stock.index) : typeof side === 'string' ? side : inOwnLanguage(side.name) || side.src
  }
  const /** @type {unknown[][]} */ pairs = JSON.parse(pack.json()).pairs ?? []
  return (/** @type {number} */ pair) => say('words.pair', { first: nameOf(pairs[pair][0]), second: nameOf(pairs[pair][1]) })
}

let showings = 0

/** Against the draft or, if none of them is the draft's, the latest of My packs that they fit. @param {Pack | undefined} draft */
export async function showResults(draft) {
  const [text, showing] = [find('#result-links').value, ++showings]
  if (showTable(draft, text) > 0 || !text.includes('#result=')) return
  for (const { id } of (await listPacks().catch(() => [])).slice(0, MOST_PACKS_TRIED)) {
    const file = await packFile(id)
    if (showing !== showings || !file) return
    const pack = Pack.ofFile(file)
    const fits = JSON.parse(pack.results(text)).rows.length > 0
    if (fits) {
      showTable(pack, text)
      showText(find('#no-results'), say('workshop.results.of-kept', { name: String(pack.title(languageInUse())) }))
    }
    pack.free()
    if (fits) return
  }
}

/**
 * Returns the number of rows.
 * @param {Pack | undefined} pack
 * @param {string} text
 */
function showTable(pack, text) {
  const title = String(pack?.title(languageInUse()))
  /** @type {import('../generated/linkworkshop.js').Table} */
  const { rows, refused, repeats, unread, missed } = pack ? JSON.parse(pack.results(text)) : { rows: [], refused: [], repeats: 0, unread: 0, missed: [] }
  const nameOf = pack && rows.length > 0 ? namesOfPairs(pack) : String
  const tableRows = rows.map(({ name, boards, seconds, mistakes }) => {
    const row = document.createElement('tr')
    row.dataset.result = ''
    row.append(...[name, boards, clock(seconds), mistakes].map((cell) => withText('td', cell)))
    return row
  })
  find('#result-table').hidden = rows.length === 0
  find('#result-table tbody').replaceChildren(...tableRows)
  find('#most-missed').hidden = missed.length === 0
  find('#most-missed ol').replaceChildren(...missed.slice(0, MOST_MISSED_SHOWN).map(({ pair, players }) => Object.assign(document.createElement('li'), { textContent: say('workshop.results.missed-by', { pair: nameOf(pair), players }) })))
  const notes = [
    ...refused.map(({ line, fault, name }) => say(`workshop.results.${fault}`, { line, name })),
    repeats > 0 && say('workshop.results.repeats', { links: repeats }),
    unread > 0 && say('workshop.results.unread', { links: unread }),
  ]
  find('#result-notes').replaceChildren(...notes.flatMap((note) => (note ? withText('li', note) : [])))
  showText(find('#no-results'), text.trim() !== '' && rows.length + refused.length === 0 && say(pack ? 'workshop.results.none' : 'workshop.results.no-pack'))

  find('#save-results').onclick = () => {
    const heads = ['name', 'boards', 'seconds', 'mistakes', 'missed'].map((column) => say(`workshop.results.${column}`))
    // A spreadsheet would show the marks that keep each side's direction as boxes.
    const plainNameOf = (/** @type {number} */ pair) => nameOf(pair).replace(/[\u2068\u2069]/g, '')
    const lines = [heads, ...rows.map((row) => [row.name, row.boards, row.seconds, row.mistakes, row.missed.map(plainNameOf).join('; ')])]
    const summary = missed.length > 0 ? [[], [say('workshop.results.most-missed'), say('workshop.results.players')], ...missed.map(({ pair, players }) => [plainNameOf(pair), players])] : []
    // Without the mark at its start, Excel reads Chinese in the wrong encoding.
    download(`${asFileName(title)}.csv`, new Blob([`\ufeff${Papa.unparse([...lines, ...summary], { escapeFormulae: NOT_TEXT_THERE })}\r\n`], { type: 'text/csv' }))
  }
  return rows.length
}
