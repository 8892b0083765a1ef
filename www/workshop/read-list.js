// From a pasted or typed list to pairs. It guesses, and returns all that it guessed, so that the author can see it and choose otherwise.
import Papa from 'papaparse'

/**
 * What the author has chosen. Each is guessed while it is absent.
 * @typedef {object} Choices
 * @property {string} [separator] one of `SEPARATORS`
 * @property {number[]} [columns] the two that hold the sides
 * @property {boolean} [hasHeader]
 */

/**
 * @typedef {object} Row
 * @property {number} line from 1
 * @property {string[]} cells
 * @property {string[]} sides
 * @property {'header' | 'title' | 'one-side' | 'extra' | 'quote' | 'too-long' | 'repeat' | 'date' | undefined} fault why it is no pair
 */

/** @typedef {{line: number, cells: string[], hasBadQuote?: boolean}} Line */

const TABLES = { tab: '\t', comma: ',', semicolon: ';', bar: '|' }
const HAN = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af'
const PART_OF_SPEECH = '(?:n|v[it]?|a|ad[jv]?|prep|conj|pron|num|art|int|aux|phr)'
/** What people type between two sides, the surest first. @type {Record<string, RegExp>} */
const TYPED = {
  arrow: /\s*(?:→|⇒|↔|<?-+>|=>)\s*/,
  equals: /\s*[=＝]\s*/,
  dash: /\s+[-–—－]+\s+|\s*(?:—+|－+|-{2,})\s*/,
  colon: /\s*：\s*|\s*:\s+|:(?!\d)/,
  spaces: /\s{2,}|\u3000/,
}
export const SEPARATORS = [...Object.keys(TABLES), ...Object.keys(TYPED), 'space']

const NUMBERING = /^(?:[(（](\p{Nd}{1,4})[)）]|(\p{Nd}{1,4})(?:[)）、．]|\.(?!\p{Nd}))|[①-⑳]|[•·●▪*]\s|-\s)\s*/u
/** The commas and the semicolon of Chinese, Japanese and Arabic. */
const OWN_COMMA = /\s*[，、،؛]\s*/
/** What people write at the top of a column, in the game's languages. */
const HEADING_WORDS = [
  'no\\.?|#|id|words?|terms?|phrases?|vocabulary|definitions?|meanings?|translations?|questions?|answers?|front|back|left|right|side ?[ab12]|english|chinese|spanish|french|german|japanese|korean|russian|arabic|pinyin|hanzi|characters?',
  '序号|编号|单词|词语|词汇|短语|生字|汉字|拼音|释义|词义|意思|含义|翻译|中文|英文|英语|汉语|中文意思|中文释义|英文单词|题目|问题|算式|答案',
  '序號|編號|單詞|單字|詞語|詞彙|釋義|翻譯|漢字|注音|題目|問題|英語',
  '番号|単語|意味|訳|読み|日本語|答え|번호|단어|뜻|의미|영어|한국어|문제|정답',
  'palabras?|traducción|significado|inglés|español|pregunta|respuesta|palavras?|tradução|inglês|português|pergunta|resposta',
  'mots?|traduction|définition|anglais|français|réponse|слово|перевод|значение|английский|русский|вопрос|ответ',
  'stt|từ( vựng)?|nghĩa|tiếng (anh|việt)|câu hỏi|đáp án|kata|kosakata|arti|terjemahan|(bahasa )?(inggris|indonesia)|soal|jawaban',
  'الكلمة|المعنى|الترجمة|العربية|الإنجليزية|السؤال|الجواب',
]
const HEADINGS = new RegExp(`^(${HEADING_WORDS.join('|')})$`, 'i')
/** Stands for a cell that a spreadsheet turned into a date, whose typed form is lost. */
export const DATE_MARK = '#DATE '

/** @param {string} cell */
const tidy = (cell) => cell.replace(/[\u200b\u2060\ufeff]/g, '').replace(/\s*\n\s*/g, ' ').replace(/[\t\u00a0]/g, ' ').trim().normalize('NFC')
/** @param {string[]} cells */
const filled = (cells) => cells.filter(Boolean).length
/** @type {<T>(items: T[], test: (item: T, index: number) => unknown) => number} */
const shareOf = (items, test) => items.filter(test).length / Math.max(items.length, 1)

/** Arabic and full-width digits end in the same four bits as 0 to 9. @param {string} digits */
const numberOf = (digits) => Number([...digits].map((digit) => digit.charCodeAt(0) % 16).join(''))

/** @param {number[]} numbers */
function commonest(numbers) {
  const counts = new Map()
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 2
}

/** @type {(text: string, delimiter: string) => Line[]} */
function splitTable(text, delimiter) {
  // A space before a quote would make the quote part of the word.
  const source = delimiter === '\t' ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`)
  const { data, errors } = /** @type {Papa.ParseResult<string[]>} */ (Papa.parse(source, { delimiter, newline: '\n' }))
  let next = 1
  const lines = data.map((cells) => {
    const line = next
    next += cells.join('').split('\n').length
    return { line, cells: cells.map(tidy) }
  })
  // A quote that is never closed would swallow every line after it, so each is then read by itself.
  const byLine = (/** @type {string} */ words, /** @type {number} */ index) => {
    const alone = /** @type {Papa.ParseResult<string[]>} */ (Papa.parse(words, { delimiter }))
    const isSound = alone.errors.length === 0
    return { line: index + 1, cells: (isSound ? (alone.data[0] ?? []) : words.split(delimiter)).map(tidy), hasBadQuote: !isSound && words.split('"').length % 2 === 0 }
  }
  // The last is the rule under a Markdown table's header.
  return (errors.length > 0 ? source.split('\n').map(byLine) : lines).filter(({ cells }) => filled(cells) > 0 && !cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell)))
}

/**
 * Where the script changes, or else at the only space.
 * @param {string} words
 * @param {boolean} [needsScriptChange]
 */
function splitAtSpace(words, needsScriptChange = false) {
  const startsInHan = new RegExp(`^[${HAN}]`).test(words)
  const change = startsInHan ? `^(.*?[${HAN}][^\\s\\w，,-]*)[\\s，,-]*([^${HAN}\\s]*[A-Za-zÀ-ɏ].*)$` : `^([^${HAN}]*?[^\\s，,-])(?:[，,-]\\s*|\\s+)((?:${PART_OF_SPEECH}\\.\\s*)?[^\\s${HAN}，,-]?[${HAN}].*)$`
  const pieces = words.match(new RegExp(change)) ?? words.match(new RegExp(`^([^${HAN}\\s]{2}[^${HAN}]*)([${HAN}].*)$`)) ?? words.match(/^([^\u0400-\u06ff]*\S)\s+([\u0400-\u06ff].*)$/) ?? words.match(/^([\u0400-\u06ff][^A-Za-z]*?)\s+([A-Za-z].*)$/)
  const parts = pieces ? pieces.slice(1) : needsScriptChange ? [] : words.split(OWN_COMMA).length === 2 ? words.split(OWN_COMMA) : words.split(/\s+/)
  return parts.length === 2 ? [parts[0].replace(new RegExp(`${OWN_COMMA.source}$`), ''), parts[1]] : [words]
}

/** As a textbook prints them: `apple 苹果 pear 梨`. @param {{line: number, words: string}} several */
function pairsOnOneLine({ line, words }) {
  const marked = /^[A-Za-z]/.test(words) ? words.replace(new RegExp(`([${HAN}])\\s+(?=[A-Za-z][A-Za-z' -]+\\s[${HAN}])`, 'g'), '$1\n') : words
  return marked.split('\n').map((words) => ({ line, words }))
}

/** @type {(lines: {line: number, words: string}[], separator: string, isChosen: boolean) => Line[]} */
function splitTyped(lines, separator, isChosen) {
  const usual = TYPED[separator]
  const parts = usual ? commonest(lines.map(({ words }) => words.split(usual).length).filter((count) => count > 1)) : 2
  return (usual ? lines : lines.flatMap(pairsOnOneLine)).map(({ line, words }) => {
    // A line that lacks the usual separator may have another.
    const pattern = [usual, /\s*\t\s*/, ...(usual || !isChosen ? Object.values(TYPED) : [])].find((each) => each && filled(words.split(each)) > 1)
    const cells = pattern ? words.split(pattern) : usual?.test(`${words} `) ? [words.replace(/\s*[-–—－=＝:：→]+$/, '')] : splitAtSpace(words)
    // A colon's second side may well have a colon of its own.
    const first = pattern === TYPED.colon && parts === 2 ? words.match(pattern) : null
    return { line, cells: (first ? [words.slice(0, first.index), words.slice(Number(first.index) + first[0].length)] : cells).map(tidy) }
  })
}

/** @type {(text: string, lines: {words: string}[]) => string} */
function guessSeparator(text, lines) {
  const stated = Object.entries(TABLES).find(([, delimiter]) => text.startsWith(`sep=${delimiter}\n`))
  const sample = text.split('\n', 300).join('\n')
  /** The share of lines that it splits into the usual number of cells. @param {string} delimiter */
  const evenness = (delimiter) => {
    const split = splitTable(sample, delimiter)
    const usual = commonest(split.map(({ cells }) => cells.length).filter((count) => count > 1))
    return shareOf(split, ({ cells }) => cells.length === usual)
  }
  const shareWith = (/** @type {RegExp} */ pattern) => shareOf(lines, ({ words }) => pattern.test(words))
  if (stated || shareWith(/\t/) >= 0.5 || evenness('\t') >= 0.5) return stated?.[0] ?? 'tab'
  // Between a comma and a semicolon that do equally well, a comma among digits is a decimal point.
  const names = /** @type {(keyof typeof TABLES)[]} */ (shareWith(/\d,\d/) > 0.3 || shareWith(/; /) === 0 && shareWith(/, /) > 0.3 ? ['bar', 'semicolon', 'comma'] : ['bar', 'comma', 'semicolon'])
  const [table] = names.map((name) => ({ name, share: evenness(TABLES[name]) })).sort((a, b) => b.share - a.share)
  const [typed] = Object.entries(TYPED).map(([name, pattern]) => ({ name, share: shareWith(pattern) })).sort((a, b) => b.share - a.share)
  // A file has no space after its separators, and a sentence has.
  const isProse = table.name !== 'bar' && shareWith(new RegExp(`${TABLES[table.name]} `)) >= 0.5
  const goesOnPastIt = shareWith(new RegExp(`${TABLES[table.name]} [^${HAN}]*[A-Za-z][.!?]?\\s+[${HAN}]`)) >= 0.5
  if (table.share >= 0.5 && !(isProse && goesOnPastIt) && (table.share > typed.share || (table.share === typed.share && !isProse))) return table.name
  return typed.share >= 0.25 ? typed.name : 'space'
}

/**
 * Takes off "1." and the like, if most lines have it and it counts up. So 3.10 stays as it is.
 * @param {string[]} starts
 */
function withoutNumbering(starts) {
  const strip = (/** @type {RegExp} */ pattern) => {
    const found = starts.map((start) => start.match(pattern))
    const numbers = found.flatMap((match) => (match?.[1] ?? match?.[2] ? [numberOf(match?.[1] ?? match?.[2] ?? '')] : []))
    const countsUp = numbers.length < 2 || shareOf(numbers.slice(1), (number, index) => number === numbers[index] + 1) >= 0.5
    return shareOf(found, Boolean) >= 0.5 && countsUp ? starts.map((start) => start.replace(pattern, '') || start) : undefined
  }
  return strip(NUMBERING) ?? (starts.length > 2 ? strip(/^(\d{1,4})\s+(?=[^\s\d+×x*÷/=:：–—-]\S*[\s:：=]+\S)/) : undefined) ?? starts
}

/**
 * The first two that most lines fill, apart from a column of line numbers.
 * @type {(lines: Line[], width: number) => number[]}
 */
function guessColumns(lines, width) {
  const all = Array.from({ length: width }, (_, column) => column)
  const whole = lines.filter(({ cells }) => filled(cells) > 1)
  const used = all.filter((column) => shareOf(whole, ({ cells }) => cells[column]) >= 0.5)
  const counts = (/** @type {number} */ column) => shareOf(whole.slice(1), ({ cells }, index) => parseInt(cells[column]) === parseInt(whole[index].cells[column]) + 1 && /^\d+\.?$/.test(cells[column])) >= 0.5
  const isPartOfSpeech = (/** @type {number} */ column) => shareOf(whole, ({ cells }) => /^([a-z]{1,5}\.[/&]?\s?)+$|^\/.+\/$|^\[[^[].*\]$/.test(cells[column] ?? '')) >= 0.5
  const likely = used.filter((column, place) => !(place === 0 && counts(column)) && !isPartOfSpeech(column))
  return likely.length >= 2 ? likely.slice(0, 2) : used.length >= 2 ? used.slice(-2) : [0, 1]
}

/**
 * @param {string} source
 * @param {Choices} choices
 * @param {number} longest the most characters of a side
 */
export function readList(source, choices, longest) {
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029\v]/g, '\n')
  const typed = text.split('\n').map((words, index) => ({ line: index + 1, words: words.replace(/[\u200b\ufeff]/g, '').trim() })).filter(({ words }) => words)
  const unnumbered = withoutNumbering(typed.map(({ words }) => words))
  const plain = typed.map(({ line }, index) => ({ line, words: unnumbered[index] }))
  const separator = choices.separator ?? guessSeparator(text, plain)
  const delimiter = TABLES[/** @type {keyof typeof TABLES} */ (separator)]
  const lines = delimiter ? splitTable(text.replace(/^sep=.\n/, '\n'), delimiter) : splitTyped(plain, separator, Boolean(choices.separator))
  if (delimiter) withoutNumbering(lines.map(({ cells }) => cells[0])).forEach((first, index) => (lines[index].cells[0] = first))

  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 2)
  const columns = choices.columns?.every((column) => column < width) ? choices.columns : guessColumns(lines, width)
  const first = lines.find(({ cells }) => columns.every((column) => cells[column]))
  if (separator === 'tab') for (const each of lines) if (first && each.line > first.line && each.cells.length === 1) each.cells = cellsOfTypedLine(each.cells[0], columns, width, choices)
  const headings = first?.cells.filter((cell) => HEADINGS.test(cell.replace(/[:：]$/, ''))).length ?? 0
  const hasHeader = choices.hasHeader ?? (headings >= 2 && !isPairOfHeadings(first?.cells ?? []))
  const usualWidth = commonest(lines.filter(({ cells }) => filled(cells) > 1).map(({ cells }) => cells.length))
  const seen = new Set()

  /** @type {(line: Line, sides: string[]) => Row['fault']} */
  function faultOf({ line, cells, hasBadQuote }, sides) {
    if (first && line < first.line && filled(cells) === 1 && cells[0]) return 'title'
    if (first && hasHeader && sides.every((side, index) => side === first.cells[columns[index]])) return 'header'
    if (hasBadQuote) return 'quote'
    if (filled(sides) < 2) return 'one-side'
    // A tab is never part of a word, but a comma or a dash may be.
    if (separator !== 'tab' && filled(cells.slice(usualWidth)) > 0) return 'extra'
    if (sides.some((side) => side.startsWith(DATE_MARK))) return 'date'
    if (sides.some((side) => [...side].length > longest)) return 'too-long'
    return seen.size === seen.add(sides.join('\t')).size ? 'repeat' : undefined
  }

  /** @type {Row[]} */
  const rows = lines.map((each) => {
    const sides = columns.map((column) => each.cells[column] ?? '')
    return { line: each.line, cells: each.cells, sides, fault: faultOf(each, sides) }
  })
  return { rows, separator, columns, width, hasHeader, sample: first?.cells ?? [] }
}

/**
 * A phone has no Tab key, so a line that is added to a table is typed. "Unit 4" in a pasted one is no pair.
 * @type {(words: string, columns: number[], width: number, choices: Choices) => string[]}
 */
function cellsOfTypedLine(words, columns, width, choices) {
  const pattern = Object.values(TYPED).find((each) => words.split(each).length === 2)
  const sides = pattern ? words.split(pattern) : splitAtSpace(words, !choices.separator)
  return Array.from({ length: width }, (_, column) => sides[columns.indexOf(column)] ?? '')
}

/** A heading and its own translation are a pair like any other. @param {string[]} cells */
function isPairOfHeadings(cells) {
  return /^(english 英[语語文]|chinese (中文|汉语)|words? 单词|questions? 问题|answers? 答案|left right|front back|meanings? (意思|含义)|translations? 翻译)$/i.test(cells.join(' '))
}

/** As a spreadsheet pastes it, which reads back without a guess. @param {string[][]} rows */
export function writeList(rows) {
  return Papa.unparse(rows, { delimiter: '\t', newline: '\n' })
}
