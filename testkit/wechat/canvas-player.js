// Plays the mini-game by touch, knowing only what its canvas shows.
import assert from 'node:assert/strict'
import art from '../../minigame/generated/art.js'
import { legalPairs } from '../link-rule.js'

/** Ice and a lock, as the marks' atlas has them. */
const HOLDING = ['marks 1', 'marks 2']
/** Longer than a track lasts, and than the game takes for a double tap. */
const SETTLE_MS = 520

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2]
const iconNamed = (name) => `icons ${art.icons.indexOf(name) * 2}`

export class CanvasPlayer {
  constructor(phone) {
    this.phone = phone
  }

  words() {
    return this.phone.screen.drawn.flatMap(({ text }) => text ?? [])
  }

  /** The words that were drawn after these, as a figure is after its name. */
  after(name) {
    return this.words()[this.words().lastIndexOf(name) + 1]
  }

  /** The topmost words that match, or an icon by its name. */
  async press(what) {
    const matches = ({ text, picture }) => (what instanceof RegExp ? what.test(text ?? '') : text === what || picture === iconNamed(what))
    const found = this.phone.screen.drawn.findLast(matches)
    assert.ok(found, `${what} is not among ${this.words().join(' | ')}`)
    await this.phone.touch(middleOf(found))
    await this.phone.wait(SETTLE_MS)
  }

  /** The grid with a ring round the tiles that are left, and where each of them is. */
  table() {
    // The board is drawn after the tools, and its walls and tiles before all that lies over them.
    const drawn = this.phone.screen.drawn.slice(this.phone.screen.drawn.findLastIndex(({ text }) => text === 'Undo'))
    const onBoard = drawn.filter(({ picture }) => picture && (!picture.startsWith('icons') || picture === iconNamed('wall')))
    const pitch = onBoard[0].width
    const cells = onBoard.filter(({ width }) => width === pitch)
    const [left, top] = ['x', 'y'].map((axis) => Math.min(...cells.map((cell) => cell[axis])))
    const placeOf = (item) => ({ row: Math.floor((middleOf(item)[1] - top) / pitch) + 1, col: Math.floor((middleOf(item)[0] - left) / pitch) + 1 })
    const size = (axis) => Math.max(...cells.map((cell) => placeOf(cell)[axis])) + 2
    const grid = Array.from({ length: size('row') }, () => Array(size('col')).fill(0))
    const kinds = [...new Set(cells.map(({ picture }) => picture))]
    for (const cell of cells) grid[placeOf(cell).row][placeOf(cell).col] = cell.picture === iconNamed('wall') ? -1 : kinds.indexOf(cell.picture) + 1
    for (const badge of onBoard.filter(({ picture }) => HOLDING.includes(picture))) grid[placeOf(badge).row][placeOf(badge).col] = -1
    return { grid, pointOf: ({ row, col }) => [left + (col - 0.5) * pitch, top + (row - 0.5) * pitch] }
  }

  async match() {
    const { grid, pointOf } = this.table()
    for (const position of [...legalPairs(grid)][0]) await this.phone.touch(pointOf(position))
  }

  async play(pairs = Number(this.after('Pairs left'))) {
    for (let left = pairs; left > 0; left--) {
      await this.match()
      await this.phone.wait(1000)
    }
  }
}
