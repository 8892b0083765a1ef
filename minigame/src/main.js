// The mini-game's entry. It hands touches and WeChat's events to the wasm, and does what each frame asks.
import init, { App } from '../generated/linkminigame.js'
import { startEffect } from './effects.js'
import { loadSheets } from './images.js'
import { publish } from './ranking.js'
import { measureScreen } from './screen.js'
import { stage } from './screens/hud.js'
import { playCue } from './sound.js'
import { liftFingers, listen } from './touch.js'
import { createView } from './view.js'

/** @typedef {import('../generated/linkminigame.js').Frame} Frame */

const CARD_PICTURE = 'images/card.png'

/** WeChat's events begin before the wasm has loaded, so the latest are kept for it. */
let challenge = wx.getLaunchOptionsSync().query.challenge
let isHidden = false
/** @type {{hide: () => void, show: (challenge?: string) => void} | undefined} */
let running

wx.onHide(() => {
  isHidden = true
  running?.hide()
})

wx.onShow(({ query }) => {
  isHidden = false
  if (running) running.show(query?.challenge)
  else challenge = query?.challenge ?? challenge
})

function start() {
  measureScreen()
  const app = new App(stage().width, stage().height)
  const { language } = wx.getAppBaseInfo()
  const view = createView({ act: (action, value) => follow(app.act(action, value)), tap: (row, col) => follow(app.tap(row, col)) })
  /** @type {Frame} */
  let frame
  let timer = 0

  /** @param {string} json */
  function follow(json) {
    const before = frame
    frame = JSON.parse(json)
    view.show(frame)
    clearTimeout(timer)
    if (frame.nextTick !== null) timer = setTimeout(() => follow(app.tick()), frame.nextTick)
    if (before?.status !== frame.status) publish(frame.standing)
    // A button that is held belongs to the screen that it was on.
    if (before?.status !== frame.status || before.sheet?.template !== frame.sheet?.template) liftFingers()
    for (const effect of frame.effects) {
      if (effect.type === 'sound') playCue(effect.name, effect.count)
      else if (effect.type === 'vibrate') wx.vibrateShort({ type: 'light', fail() {} })
      else if (effect.type === 'toast') view.toast(effect.text)
      else if (effect.type === 'share') wx.shareAppMessage({ title: effect.title, query: effect.query, imageUrl: CARD_PICTURE })
      else startEffect(effect)
    }
  }

  running = {
    hide: () => follow(app.setHidden(true)),
    show(token) {
      follow(app.setHidden(false))
      // WeChat gives the last card's query again after any absence. That is no tap on the card.
      if (token && token !== challenge) follow(app.open(token, language))
      challenge = token ?? challenge
    },
  }
  follow(app.open(challenge, language))
  if (isHidden) running.hide()

  listen((x, y) => {
    view.drawIfDue()
    app.press(x, y)
  }, view.redraw)
  wx.onWindowResize(() => {
    measureScreen()
    follow(app.resize(stage().width, stage().height))
  })
  wx.showShareMenu({ menus: ['shareAppMessage'] })
  wx.onShareAppMessage(() => ({ ...frame.card, imageUrl: CARD_PICTURE }))
}

/** In Chinese and English, since it is the wasm that chooses the language. @param {unknown} error */
function fail(error) {
  console.error(error)
  wx.showModal({ title: '游戏出错了', content: '请更新微信后重试。已保存的进度还在。\nUpdate WeChat and try again. Your progress is safe.', showCancel: false })
}

// The path is in an object, because the bindings would fetch a string.
Promise.all([init({ module_or_path: /** @type {any} */ ({ path: 'game.wasm' }) }), loadSheets()]).then(start).catch(fail)
