const { init } = require('linkcore')
const { Round } = require('../../lib/round')

/** @typedef {InstanceType<typeof Round>} Game */

const WASM = '/miniprogram_npm/linkcore/linkcore_bg.wasm'
const TRACK_MS = 500
const TICK_MS = 250
/** The grid's width, ring included, in rpx. */
const WIDTH = 744

Page({
  data: {
    levels: [
      { id: 'easy', name: '简单' },
      { id: 'normal', name: '普通' },
      { id: 'hard', name: '困难' },
    ],
    /** By kind, from 1. */
    faces: ['', '梅', '兰', '竹', '菊', '春', '夏', '秋', '冬'],
    status: 'loading',
    level: '',
    /** @type {{id: number, row: number, col: number, rows: number, cols: number}[]} */
    tracks: [],
  },

  /** @type {Game | null} */
  round: null,
  ticker: 0,
  tracksDrawn: 0,

  async onLoad() {
    try {
      await init(WASM)
    } catch (error) {
      console.error(error)
      return this.setData({ status: 'failed' })
    }
    this.start('easy')
  },

  onShow() {
    this.tick()
  },

  onHide() {
    clearTimeout(this.ticker)
  },

  onUnload() {
    clearTimeout(this.ticker)
  },

  /** @param {WechatMiniprogram.TouchEvent} event */
  onLevel({ currentTarget }) {
    this.start(currentTarget.dataset.level)
  },

  /** @param {WechatMiniprogram.TouchEvent} event */
  onTile({ currentTarget: { dataset } }) {
    this.play((/** @type {Game} */ round) => round.tap({ row: Number(dataset.row), col: Number(dataset.col) }))
  },

  /** @param {WechatMiniprogram.TouchEvent} event */
  onTool({ currentTarget }) {
    this.play((/** @type {Game} */ round) => round.use(currentTarget.dataset.tool))
  },

  /** @param {string} level */
  start(level) {
    this.round = new Round(level)
    this.setData({ level, pitch: Math.floor(WIDTH / this.round.grid[0].length), tracks: [] })
    this.draw(this.round)
    this.tick()
  },

  /** @param {(round: Game) => import('../../lib/round').Feedback} act */
  play(act) {
    if (!this.round) return
    // The clock is read first, so that a late tap cannot win.
    const { path, message } = this.round.settle() === 'playing' ? act(this.round) : {}
    if (path) this.drawTrack(path)
    if (message) wx.showToast({ title: message, icon: 'none' })
    this.draw(this.round)
  },

  tick() {
    clearTimeout(this.ticker)
    if (!this.round) return
    const status = this.round.settle()
    this.setData({ status, seconds: this.round.seconds })
    if (status === 'playing') this.ticker = setTimeout(() => this.tick(), TICK_MS)
  },

  /** @param {Game} round */
  draw(round) {
    const status = round.settle()
    const { grid, selected, score, pairs, tools, seconds } = round
    this.setData({ status, grid, selected, score, pairs, tools, seconds })
  },

  /** @param {import('linkcore').Position[]} path */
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
