// The friends' ranking. Only the open data context may see friends, so it draws the list, and this shows its canvas.
import { column, fixed, padded, row } from './blocks.js'
import { brush, screen } from './screen.js'
import { panel, panelRoom } from './screens/dialog.js'
import { addTarget } from './touch.js'
import { chip } from './widgets.js'

/** @typedef {import('../generated/linkminigame.js').Standing} Standing */

/** By key, what has been sent or is on its way. @type {Record<string, string>} */
const published = {}

/** @param {Standing} standing */
export function publish({ stars, day, daily }) {
  for (const [key, score, more] of /** @type {const} */ ([['stars', stars, {}], ['daily', daily, { day }]])) {
    const news = JSON.stringify([score, more])
    if (!score || published[key] === news) continue
    published[key] = news
    // `wxgame` is the form that WeChat's own game centre can rank.
    const value = JSON.stringify({ wxgame: { score, update_time: Math.floor(Date.now() / 1000) }, ...more })
    wx.setUserCloudStorage({ KVDataList: [{ key, value }], fail: () => (published[key] = '') })
  }
}

/**
 * Returns what makes the sheet's block.
 * @param {number} day
 * @param {() => void} close
 * @returns {(ui: import('./widgets.js').Ui) => import('./blocks.js').Block}
 */
export function openRanking(day, close) {
  const friends = wx.getOpenDataContext()
  /** @type {'stars' | 'daily'} */
  let key = 'stars'
  let shown = ''

  return ({ say }) => {
    const list = fixed(Math.min(panelRoom() - 52, 440), (box) => {
      const words = { loading: say('ranking.loading'), empty: say('ranking.empty'), failed: say('ranking.failed') }
      /** @type {import('../open-data/index.js').Request} */
      const request = { key, day, words, width: box.width, height: box.height, scale: screen.scale }
      if (shown !== JSON.stringify(request)) {
        shown = JSON.stringify(request)
        // Only this side may set its size.
        Object.assign(friends.canvas, { width: Math.round(box.width * screen.scale), height: Math.round(box.height * screen.scale) })
        friends.postMessage({ request })
      }
      brush.context.drawImage(friends.canvas, box.x, box.y, box.width, box.height)
      addTarget({ ...box, drag: (scroll) => friends.postMessage({ scroll }) })
    })
    const tabs = row(6, [chip(say('mode.campaign'), key === 'stars', () => (key = 'stars')), chip(say('mode.daily'), key === 'daily', () => (key = 'daily'))])
    return panel(say('ranking'), close, padded(14, 0, column(8, [tabs, list])))
  }
}
