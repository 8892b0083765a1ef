// The workshop's list reader, with lists as people type and save them.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readList, writeList } from '../../www/workshop/read-list.js'

const PAIRS = [['apple', '苹果'], ['ice cream', '冰淇淋'], ['T-shirt', 'T恤'], ['007', '特工'], ["don't", '不要'], ['good morning', '早上好']]
const read = (text, choices = {}) => readList(text, choices, 80).rows
const pairsIn = (text, choices) => read(text, choices).filter(({ fault }) => !fault).map(({ sides }) => sides)
const faultsIn = (text) => read(text).filter(({ fault }) => fault).map(({ line, fault }) => [line, fault])
const lines = (write, end = '\n') => PAIRS.map(([first, second], index) => write(first, second, index + 1)).join(end)

const FORMS = {
  ...Object.fromEntries(['\t', ',', ', ', ';', '; ', '|', ' | ', ' - ', ' – ', '——', ' = ', '=', ':', ': ', '：', ' -> ', '→', ' ', '   ', '\u3000', '\u00a0', '，', ' \t '].map((between) => [`with ${JSON.stringify(between)} between`, lines((a, b) => a + between + b)])),
  ...Object.fromEntries(['N. ', 'N.', 'N) ', 'N、', '(N) ', '（N）', '• ', '- ', '* '].map((start) => [`after ${JSON.stringify(start)}`, lines((a, b, n) => `${start.replace('N', n)}${a} - ${b}`).replace('4.007', '4. 007')])),
  'from Excel for Windows': `\ufeffEnglish,中文\r\n${lines((a, b) => `${a},${b}`, '\r\n')}\r\n,\r\n`,
  'from an old Mac': lines((a, b) => `${a},${b}`, '\r'),
  'with every cell quoted': lines((a, b) => `"${a}", "${b}"`),
  'with a stated separator': `sep=;\n${lines((a, b) => `${a};${b}`)}`,
  'under a title, with a column of numbers': `Unit 3\t\t\n\t\t\n序号\t单词\t释义\n${lines((a, b, n) => `${n}\t${a}\t${b}`)}`,
  'with empty columns round it': lines((a, b) => `\t${a}\t\t${b}\t`),
  'with parts of speech between': lines((a, b) => `${a}\tn.\t${b}`),
  'as a Markdown table': `| Word | Meaning |\n|---|---|\n${lines((a, b) => `| ${a} | ${b} |`)}`,
  'with blank lines and stray spaces': lines((a, b) => `  ${a} - ${b} \u200b`, '\n\n'),
  'with spaces, and now and then a separator': lines((a, b, n) => a + ({ 2: '：', 5: ' - ' }[n] ?? ' ') + b),
  'pasted, and then typed on': lines((a, b, n) => a + (n < 5 ? '\t' : ' ') + b),
  'with two pairs on a line': lines((a, b) => `${a} ${b}`).replace('\n', ' '),
  'with several separators': lines((a, b, n) => a + [' - ', '：', ' = '][n % 3] + b),
}

for (const [name, text] of Object.entries(FORMS)) {
  test(`a list ${name} gives the same pairs`, () => assert.deepEqual(pairsIn(text), PAIRS))
}

test('a sentence is split where its language changes, and not at its comma', () => {
  const pairs = [['Hello, Tom.', '你好，汤姆。'], ['Yes, I do.', '是的，我喜欢。'], ['No, thanks.', '不，谢谢。']]
  assert.deepEqual(pairsIn(pairs.map((pair) => pair.join(' ')).join('\n')), pairs)
})

test('numbers stay as they were typed', () => {
  const pairs = [['1/2', '0.50'], ['3.10', 'three ten'], ['007', '1e3'], ['2×3', '6'], ['10:30', 'half past ten'], ['5-2', '3']]
  for (const between of ['\t', ',', ' = ', ' - ']) assert.deepEqual(pairsIn(pairs.map((pair) => pair.join(between)).join('\n')), pairs, between)
  assert.deepEqual(pairsIn('1\tone\n2\ttwo\n3\tthree'), [['1', 'one'], ['2', 'two'], ['3', 'three']])
  assert.deepEqual(pairsIn('half;0,5\nquarter;0,25'), [['half', '0,5'], ['quarter', '0,25']])
})

test('each line that is not used is pointed at, and takes no other with it', () => {
  const text = `a,1\nlonely\n"open,2\nb,3,4\na,1\n${'x'.repeat(81)},5\nc,6\nd,7`
  assert.deepEqual(faultsIn(text), [[2, 'one-side'], [3, 'quote'], [4, 'extra'], [5, 'repeat'], [6, 'too-long']])
  assert.deepEqual(pairsIn(text), [['a', '1'], ['c', '6'], ['d', '7']])
})

test("a header is found in each of the game's languages", () => {
  for (const header of ['題目,答案', '問題,答え', '영어,뜻', 'Từ vựng,Nghĩa', 'Bahasa Inggris,Arti', 'Pregunta,Respuesta', 'Inglês,Português', 'Mot,Définition', 'Вопрос,Ответ', 'الكلمة,الترجمة']) {
    assert.deepEqual(pairsIn(`${header}\na,1\nb,2`), [['a', '1'], ['b', '2']], header)
  }
})

test('Arabic, Japanese and Russian lists are split at their own commas, and lose their own numbers', () => {
  const lists = [
    [[['قطة', 'هرة'], ['بيت', 'منزل']], ['،', '، ', '؛']],
    [[['قطة سوداء', 'black cat'], ['بيت', 'house']], ['،', '، ', '؛ ', ' ']],
    [[['cat', 'قطة'], ['house', 'بيت']], ['،', '، ']],
    [[['猫', 'ねこ'], ['犬', 'いぬ']], ['、', '\u3000']],
    [[['猫', 'cat'], ['犬', 'dog']], ['、']],
    [[['чёрная кошка', 'black cat'], ['дом', 'house']], [' ', ' — ']],
  ]
  for (const [pairs, separators] of lists) {
    for (const between of separators) {
      for (const numbers of [['', ''], ['٩. ', '١٠. '], ['１．', '２．']]) {
        const text = pairs.map((pair, index) => numbers[index] + pair.join(between)).join('\n')
        assert.deepEqual(pairsIn(text), pairs, text)
      }
    }
  }
})

test('the author can choose the columns and the header', () => {
  const text = 'Wort\tPlural\tDeutung\nHund\tHunde\tdog'
  assert.deepEqual(pairsIn(text, { columns: [2, 0], hasHeader: true }), [['dog', 'Hund']])
})

test('what the preview writes reads back the same', () => {
  const pairs = [['say "hi"', 'a, b'], ['"quoted"', '=1+1'], ['a - b', '<b>c</b>']]
  assert.deepEqual(pairsIn(writeList(pairs), { separator: 'tab' }), pairs)
})
