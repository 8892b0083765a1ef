// Reads an .xlsx. It is a script of its own, which loads when one is opened.
import readExcelFile from 'read-excel-file/web-worker'

/**
 * The first sheet that has anything in it.
 * @param {File} file
 */
export async function readSpreadsheet(file) {
  const sheets = (await readExcelFile(file)).filter(({ data }) => data.length > 0)
  return { cells: sheets[0]?.data ?? [], name: sheets.length > 1 ? sheets[0].sheet : undefined }
}
