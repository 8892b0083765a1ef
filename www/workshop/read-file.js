// From a saved list to the text that pasting it would give.
import { DATE_MARK, writeList } from './read-list.js'

/** Far more than the longest list that a pack can hold. */
export const MOST_LIST_BYTES = 4_000_000

/**
 * A problem and a note are each the end of a key in the catalogs.
 * @param {File} file
 * @param {() => Promise<typeof import('./spreadsheet.js')>} loadSpreadsheetReader
 * @returns {Promise<{text: string, notes: string[], sheet?: string} | {problem: string}>}
 */
export async function readListFile(file, loadSpreadsheetReader) {
  if (file.size > MOST_LIST_BYTES) return { problem: 'too-large' }
  if (/\.(xls|numbers|ods|docx?|pdf|pages|rtf|zip|et)$/i.test(file.name)) return { problem: 'format' }
  if (/\.xlsx$/i.test(file.name)) return readWorkbook(file, await loadSpreadsheetReader())
  const text = await new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(reader.result)
    reader.readAsText(file)
  })
  if (typeof text !== 'string') return { problem: 'format' }
  if (/[\ufffd\0]/.test(text)) return { problem: 'encoding' }
  return text.trim() === '' ? { problem: 'empty' } : { text, notes: [] }
}

/** @type {(file: File, reader: typeof import('./spreadsheet.js')) => ReturnType<typeof readListFile>} */
async function readWorkbook(file, { readSpreadsheet }) {
  const sheet = await readSpreadsheet(file).catch(console.warn)
  if (!sheet) return { problem: 'workbook' }
  if (sheet.cells.length === 0) return { problem: 'empty' }
  const textOf = (/** @type {unknown} */ cell) => {
    if (cell instanceof Date) return DATE_MARK + cell.toISOString().slice(0, 10)
    // As many digits as a spreadsheet shows.
    return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : String(cell ?? '')
  }
  const hasNumbers = sheet.cells.some((row) => row.some((cell) => typeof cell === 'number'))
  const notes = [...(hasNumbers ? ['numbers'] : []), ...(sheet.name ? ['sheet'] : [])]
  return { text: writeList(sheet.cells.map((row) => row.map(textOf))), notes, sheet: sheet.name }
}
