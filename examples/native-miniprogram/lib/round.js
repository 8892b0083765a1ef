// One game, without any of WeChat's calls.
const { createBoard, describeMove, findMoves, getLevelById, hasAnyMove, isLinkable, reshuffle } = require('linkcore')

/** @typedef {import('linkcore').Position} Position */
/** @typedef {{path?: Position[], message?: string}} Feedback */

const POINTS_FOR_A_PAIR = 10

class Round {
  /** @param {string} levelId */
  constructor(levelId) {
    const { rows, cols, types, timeLimit } = getLevelById(levelId)
    this.grid = createBoard(rows, cols, types)
    this.pairs = (rows * cols) / 2
    this.score = 0
    this.tools = { refresh: 3, bomb: 2 }
    /** @type {Position | null} */
    this.selected = null
    // A timestamp, because timers stop while the mini-program is in the background.
    this.deadline = Date.now() + timeLimit * 1000
    this.seconds = timeLimit
  }

  /** Reads the clock, and says how the game stands. */
  settle() {
    if (this.pairs === 0) return 'won'
    // Setting the phone's clock back adds no time.
    this.deadline = Math.min(this.deadline, Date.now() + this.seconds * 1000)
    this.seconds = Math.max(0, Math.ceil((this.deadline - Date.now()) / 1000))
    return this.seconds > 0 ? 'playing' : 'lost'
  }

  /**
   * @param {Position} b
   * @returns {Feedback}
   */
  tap(b) {
    if (this.grid[b.row][b.col] === 0) return {}
    const a = this.selected
    this.selected = a ? null : b
    if (!a || (a.row === b.row && a.col === b.col)) return {}
    if (this.grid[a.row][a.col] !== this.grid[b.row][b.col]) return { message: '图标不一致' }
    return isLinkable(this.grid, a, b) ? this.remove({ a, b }) : { message: '路径不通' }
  }

  /**
   * @param {'refresh' | 'bomb'} tool
   * @returns {Feedback}
   */
  use(tool) {
    if (this.tools[tool] === 0) return { message: '道具用完了' }
    this.tools[tool]--
    this.selected = null
    if (tool === 'bomb') return this.remove(findMoves(this.grid)[0])
    reshuffle(this.grid)
    return {}
  }

  /**
   * @param {import('linkcore').Move} move
   * @returns {Feedback}
   */
  remove(move) {
    const { board, path } = describeMove(this.grid, move)
    this.grid = board
    this.pairs--
    this.score += POINTS_FOR_A_PAIR
    if (this.pairs === 0 || hasAnyMove(this.grid)) return { path }
    reshuffle(this.grid)
    return { path, message: '无路可连，已自动洗牌' }
  }
}

module.exports = { Round }
