// A phone with WeChat: a context that has only what a mini-game has, and a mock `wx` over a real canvas.
import { GlobalFonts, Image, createCanvas } from '@napi-rs/canvas'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { runInContext } from 'node:vm'
import { logicLayer, mockWXWebAssembly } from './logic-layer.js'

const ROOT = 'dist/minigame'
const FRAME_MS = 16
const NOON = new Date(2026, 11, 1, 12).getTime()
/** What WeChat's 2D context is not documented to have. */
const NOT_IN_WECHAT = ['roundRect', 'isPointInPath', 'filter', 'letterSpacing', 'globalCompositeOperation', 'reset', 'getTransform']
const FONT = GlobalFonts.has('Noto Sans CJK SC') ? '"Noto Sans CJK SC"' : 'sans-serif'

export const NOTCHED = { width: 390, height: 844, top: 47, bottom: 810 }
export const SMALL = { width: 320, height: 568, top: 20, bottom: 568 }
export const TABLET = { width: 820, height: 1180, top: 24, bottom: 1160 }

/** A canvas that also lists the words and pictures of its latest frame, in screen pixels. */
function watchedCanvas(pixelRatio) {
  const real = createCanvas(300, 150)
  const target = real.getContext('2d')
  const canvas = { real, drawn: [], getContext: () => context }
  const note = (item, x, y, width, height) => {
    const { e, f } = target.getTransform()
    canvas.drawn.push({ ...item, x: x + e / pixelRatio, y: y + f / pixelRatio, width, height })
  }
  const watched = {
    setTransform(...values) {
      canvas.drawn = []
      // The canvas keeps every call until it is read, or cleared whole.
      target.resetTransform()
      target.clearRect(0, 0, real.width, real.height)
      target.setTransform(...values)
    },
    fillText(text, x, y) {
      const { width } = target.measureText(text)
      const size = Number(target.font.match(/(\d+)px/)[1])
      note({ text }, x - width * { left: 0, center: 0.5, right: 1 }[target.textAlign], y - size / 2, width, size)
      target.fillText(text, x, y)
    },
    drawImage(image, ...place) {
      if (place.length === 8) note({ picture: `${image.name} ${place[0] / place[2] + (place[1] / place[3]) * 18}` }, ...place.slice(4))
      target.drawImage(image.real, ...place)
    },
  }
  const allowed = (name) => {
    if (NOT_IN_WECHAT.includes(name)) throw new Error(`A mini-game's canvas has no ${name}`)
    return name
  }
  const context = new Proxy({}, {
    get: (_, name) => watched[name] ?? (typeof target[allowed(name)] === 'function' ? target[name].bind(target) : target[name]),
    set: (_, name, value) => Reflect.set(target, allowed(name), name === 'font' ? value.replace('sans-serif', FONT) : value),
  })
  for (const side of ['width', 'height']) Object.defineProperty(canvas, side, { get: () => real[side], set(value) { real[side] = value } })
  return canvas
}

export class Phone {
  now = NOON
  storage = new Map()
  isStorageFull = false
  cloud = {}
  /** What `getFriendCloudStorage` gives, or nothing to make it fail. */
  friends = []
  shares = []
  sounds = []
  errors = []
  #timers = new Map()
  #timersMade = 0
  #listeners = {}
  #loading = []

  constructor({ size = NOTCHED, language = 'en', pixelRatio = 1 } = {}) {
    Object.assign(this, { size, language, pixelRatio })
    this.menu = { top: size.top + 4, bottom: size.top + 36, left: size.width - 94, right: size.width - 7, width: 87, height: 32 }
  }

  /** A cold start. Only storage is left of the run before. */
  async launch(query = {}, root = ROOT) {
    this.#timers.clear()
    this.#listeners = {}
    this.screen = watchedCanvas(this.pixelRatio)
    this.shared = watchedCanvas(this.pixelRatio)
    this.query = query
    const { openDataContext } = JSON.parse(readFileSync(join(root, 'game.json'), 'utf8'))
    const WXWebAssembly = mockWXWebAssembly(root)
    const instantiate = (...values) => this.#whileLoading(WXWebAssembly.instantiate(...values))
    this.#run(join(root, openDataContext, 'index.js'), { wx: this.#openDataWx(root) })
    this.#run(join(root, 'game.js'), { wx: this.#wx(root), WXWebAssembly: { instantiate } })
    this.emit('Show', { query, scene: 1007 })
    await this.wait(2 * FRAME_MS)
    return this
  }

  emit(name, event) {
    return (this.#listeners[name] ?? []).map((listener) => listener(event))[0]
  }

  hide() {
    this.emit('Hide', {})
  }

  /** Without a new card, WeChat gives the last query again. */
  async show(query = this.query) {
    this.emit('Show', { query: (this.query = query), scene: 1007 })
    await this.wait(2 * FRAME_MS)
  }

  /** Lets time pass. A frame is drawn only at its end, since each costs real time. */
  async wait(millis) {
    const end = this.now + millis
    for (let rounds = 0; rounds < 2; rounds++) {
      do await setImmediate(await Promise.allSettled(this.#loading.splice(0)))
      while (this.#loading.length > 0)
      for (let next; (next = [...this.#timers].filter(([, { at }]) => at <= end).sort(([, a], [, b]) => a.at - b.at)[0]); ) {
        this.#timers.delete(next[0])
        this.now = Math.max(this.now, next[1].at)
        next[1].run()
      }
      this.now = end
      for (const draw of this.#listeners.Frame?.splice(0) ?? []) draw()
    }
  }

  /** @param {[number, number][]} points the finger comes down on the first, and lifts from the last */
  async touch(...points) {
    const send = (name, [clientX, clientY]) => this.emit(name, { changedTouches: [{ identifier: 0, clientX, clientY }], touches: [] })
    send('TouchStart', points[0])
    for (const point of points.slice(1)) send('TouchMove', point)
    send('TouchEnd', points.at(-1))
    await this.wait(FRAME_MS)
  }

  png() {
    return this.screen.real.toBuffer('image/png')
  }

  #whileLoading(promise) {
    this.#loading.push(promise)
    return promise
  }

  #run(file, globals) {
    const setTimeout = (run, millis = 0) => {
      this.#timers.set(++this.#timersMade, { at: this.now + millis, run })
      return this.#timersMade
    }
    const context = logicLayer({ ...globals, setTimeout, clearTimeout: (id) => this.#timers.delete(id), requestAnimationFrame: this.#on('Frame') })
    context.console = { error: (error) => this.errors.push(error), warn() {} }
    runInContext('(now) => { Date.now = now }', context)(() => this.now)
    runInContext(`(function (module, exports) {${readFileSync(file, 'utf8')}\n})({})`, context, { filename: file })
  }

  #on(name) {
    return (listener) => (this.#listeners[name] ??= []).push(listener)
  }

  #createImage(root) {
    const image = { real: new Image() }
    const load = (src) =>
      new Promise((resolve, reject) => Object.assign(image.real, { onload: resolve, onerror: reject, src: readFileSync(join(root, src)) })).then(
        () => Object.assign(image, { name: basename(src, '.png'), width: image.real.width, height: image.real.height }).onload(),
        () => image.onerror?.(),
      )
    const begin = (src) => this.#whileLoading(load(src))
    return Object.defineProperty(image, 'src', { set: begin })
  }

  #wx(root) {
    const events = ['Show', 'Hide', 'TouchStart', 'TouchMove', 'TouchEnd', 'TouchCancel', 'WindowResize', 'ShareAppMessage']
    return {
      ...Object.fromEntries(events.map((name) => [`on${name}`, this.#on(name)])),
      createCanvas: () => this.screen,
      createImage: () => this.#createImage(root),
      getLaunchOptionsSync: () => ({ query: this.query }),
      getAppBaseInfo: () => ({ language: this.language }),
      getWindowInfo: () => {
        const { width, height, top, bottom } = this.size
        return { windowWidth: width, windowHeight: height, pixelRatio: this.pixelRatio, safeArea: { top, bottom, left: 0, right: width } }
      },
      getMenuButtonBoundingClientRect: () => this.menu,
      getPerformance: () => ({ now: () => (this.now - NOON) * 1000 }),
      getStorageSync: (key) => this.storage.get(key) ?? '',
      setStorageSync: (key, value) => {
        if (this.isStorageFull) throw new Error('setStorageSync:fail exceed storage max size')
        this.storage.set(key, value)
      },
      removeStorageSync: (key) => this.storage.delete(key),
      createWebAudioContext: () => ({
        state: 'running',
        createBuffer(_, length) {
          const samples = new Float32Array(length)
          return { getChannelData: () => samples }
        },
        createBufferSource: () => {
          const source = { connect() {}, start: () => this.sounds.push(source.buffer.getChannelData(0)) }
          return source
        },
      }),
      vibrateShort() {},
      showShareMenu() {},
      showModal: ({ content }) => (this.modal = content),
      shareAppMessage: (card) => this.shares.push(card),
      setUserCloudStorage: ({ KVDataList }) => KVDataList.forEach(({ key, value }) => (this.cloud[key] = value)),
      getOpenDataContext: () => ({ canvas: this.shared, postMessage: (message) => this.emit('Message', JSON.parse(JSON.stringify(message))) }),
    }
  }

  #openDataWx(root) {
    return {
      onMessage: this.#on('Message'),
      getSharedCanvas: () => this.shared,
      createImage: () => this.#createImage(root),
      getFriendCloudStorage: ({ keyList, success, fail }) => {
        const asked = (friend) => ({ ...friend, KVDataList: friend.KVDataList.filter(({ key }) => keyList.includes(key)) })
        this.#whileLoading(setImmediate().then(() => (this.friends ? success({ data: this.friends.map(asked) }) : fail({}))))
      },
    }
  }
}
