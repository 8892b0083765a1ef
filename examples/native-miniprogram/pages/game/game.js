const { Game, init } = require('linkcore/game')

/** @typedef {import('linkcore/game').Game} Round */
/** @typedef {import('linkcore/game').GameEvent} GameEvent */

const SAVE_KEY = 'game'
const TRACK_MS = 500
const TICK_MS = 250
/** The grid's width, ring included, in rpx. */
const WIDTH = 744
/** @type {Record<string, string>} */
const REASONS = { 'mismatch': '图标不一致', 'no-path': '路径不通', 'none-left': '道具用完了', 'no-use': '现在用不上', 'iced': '先消掉旁边的方块', 'locked': '先消掉带钥匙的方块' }
/** @type {Record<string, string>} */
const MARKS = { ice: '冰', lock: '锁', key: '钥', clock: '时', fuse: '爆' }
const FACES = '梅兰竹菊春夏秋冬东南西北中发白金木水火土日月山川风云雨雪花鸟鱼虫琴棋书画'

/**
 * What each cell shows.
 * @param {import('linkcore/game').State} state
 */
function cellsOf({ grid, marks, selected, hint }) {
  return grid.map((line, row) =>
    line.map((kind, col) => {
      const isHere = (/** @type {{row: number, col: number} | null} */ other) => other !== null && other.row === row && other.col === col
      const { mark = '', matchesLeft = '' } = marks.find(isHere) || {}
      const isLit = isHere(selected) || (hint !== null && (isHere(hint.a) || isHere(hint.b)))
      const isHidden = mark === 'down' && !isLit
      return { kind, isLit, face: isHidden ? '？' : FACES.charAt(kind - 1), tint: isHidden ? 0 : kind % 8, badge: `${MARKS[mark] || ''}${matchesLeft}` }
    }),
  )
}

Page({
  data: {
    levels: [
      { id: 'easy', name: '简单' },
      { id: 'normal', name: '普通' },
      { id: 'hard', name: '困难' },
    ],
    tools: [
      { id: 'refresh', name: '刷新' },
      { id: 'bomb', name: '炸弹' },
      { id: 'hint', name: '提示' },
      { id: 'undo', name: '撤销' },
    ],
    status: 'loading',
    /** @type {{id: number, row: number, col: number, rows: number, cols: number}[]} */
    tracks: [],
  },

  /** @type {Round | null} */
  game: null,
  ticker: 0,
  tracksDrawn: 0,

  /** @param {Record<string, string | undefined>} [query] a share card's has a token */
  async onLoad({ challenge } = {}) {
    try {
      await init()
    } catch (error) {
      console.error(error)
      return this.setData({ status: 'failed' })
    }
    const save = wx.getStorageSync(SAVE_KEY)
    try {
      this.show(challenge ? Game.challenge(challenge) : save ? Game.restore(save) : Game.start('easy'))
    } catch (error) {
      console.warn(error)
      wx.showToast({ title: '这一局打不开，已换成新的一局', icon: 'none' })
      this.show(Game.start('easy'))
    }
    this.ticker = setInterval(() => this.play((/** @type {Round} */ game) => game.tick()), TICK_MS)
  },

  onHide() {
    this.play((/** @type {Round} */ game) => game.pause())
  },

  onUnload() {
    clearInterval(this.ticker)
    // A mini-program cannot collect the wasm's memory by itself.
    if (this.game) this.game.free()
    this.game = null
  },

  onShareAppMessage() {
    if (!this.game) return {}
    return { title: `我在连连看得了 ${this.game.state.score} 分，你呢？`, path: `/pages/game/game?challenge=${this.game.token()}` }
  },

  onResume() {
    this.play((/** @type {Round} */ game) => game.resume())
  },

  /** @param {WechatMiniprogram.TouchEvent} event */
  onLevel({ currentTarget }) {
    this.show(Game.start(currentTarget.dataset.level))
  },

  /** @param {WechatMiniprogram.TouchEvent} event */
  onTile({ currentTarget: { dataset } }) {
    this.play((/** @type {Round} */ game) => game.tap({ row: dataset.row, col: dataset.col }))
  },

  /** @param {WechatMiniprogram.TouchEvent} event */
  onTool({ currentTarget }) {
    this.play((/** @type {Round} */ game) => game.use(currentTarget.dataset.tool))
  },

  /** @param {Round} game */
  show(game) {
    if (this.game) this.game.free()
    this.game = game
    const { level, grid } = game.state
    // A friend's challenge may be of a level that cannot be started by its id.
    this.setData({ level: this.data.levels.some(({ id }) => id === level) ? level : 'normal', pitch: Math.floor(WIDTH / grid[0].length), tracks: [] })
    game.subscribe((state) => {
      const { status, score, pairsLeft, secondsLeft, secondsPlayed, tools } = state
      const counts = this.data.tools.map(({ id }) => String(Reflect.get(tools, id)).replace('Infinity', '∞'))
      this.setData({ status, score, pairsLeft, counts, seconds: secondsLeft === null ? secondsPlayed : secondsLeft, cells: cellsOf(state) })
      wx.setStorage({ key: SAVE_KEY, data: game.save(), fail: console.warn })
    })
  },

  /** @param {(game: Round) => GameEvent[]} act */
  play(act) {
    for (const event of this.game ? act(this.game) : []) {
      if (event.type === 'matched') this.drawTrack(event.path)
      if (event.type === 'refused' && REASONS[event.reason]) wx.showToast({ title: REASONS[event.reason], icon: 'none' })
      if (event.type === 'reshuffled' && event.free) wx.showToast({ title: '无路可连，已自动洗牌', icon: 'none' })
    }
  },

  /** @param {import('linkcore/game').Position[]} path */
  drawTrack(path) {
    const segments = path.slice(1).map((to, index) => ({
      id: this.tracksDrawn++,
      row: Math.min(path[index].row, to.row),
      col: Math.min(path[index].col, to.col),
      rows: Math.abs(path[index].row - to.row),
      cols: Math.abs(path[index].col - to.col),
    }))
    this.setData({ tracks: this.data.tracks.concat(segments) })
    setTimeout(() => this.setData({ tracks: this.data.tracks.filter(({ id }) => id >= segments[0].id + segments.length) }), TRACK_MS)
  },
})
