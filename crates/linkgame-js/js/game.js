// `Game`: one board in play. The rules are all in the wasm.
import { Handle } from '../../../pkg/bindings/linkgame_js.js'
import { readPosition } from '../../linkcore/js/arguments.js'
import { oneOf } from '../../linkcore/js/members.js'
import { refusal } from '../../linkcore/js/refusal.js'
import { loaded } from './load.js'
import { readLevel, readOptions, readText, readToken } from './options.js'
import { createStore } from './store.js'

/** @typedef {import('./api.js').Game} GameApi */

const readTool = oneOf(['refresh', 'bomb', 'hint', 'undo'])

/**
 * Turns a refusal from the wasm into an error with a code.
 * @template T
 * @param {() => T} call
 */
function refusing(call) {
  try {
    return call()
  } catch (thrown) {
    throw Array.isArray(thrown) ? refusal(thrown[0], thrown[1], thrown[2]) : thrown
  }
}

/**
 * @param {unknown} options
 * @param {(options: ReturnType<typeof readOptions>) => Handle} open
 */
function create(options, open) {
  loaded()
  const checked = readOptions(options)
  // A clock that throws should do so before there is anything to free.
  checked.clock()
  return new Game(refusing(() => open(checked)), checked.clock)
}

/** @param {Game} game */
function running(game) {
  game.resume()
  return game
}

/**
 * Its methods are closures, so that they work unbound and behind a Vue or MobX proxy.
 * @implements {GameApi}
 */
export class Game {
  /**
   * @param {Handle} handle
   * @param {() => [number, number]} clock
   */
  constructor(handle, clock) {
    if (!(handle instanceof Handle)) throw refusal('INVALID_ARGUMENT', 'new Game', 'use Game.start(level)')
    const store = createStore(() => handle.state())
    const [height, width] = [handle.height(), handle.width()]
    let isFreed = false

    const live = () => {
      if (isFreed) throw refusal('INVALID_ARGUMENT', 'game', 'it has been freed')
      return handle
    }
    /** @type {(act: () => string) => import('./api.js').GameEvent[]} */
    const run = (act) => {
      const [wall, steady] = clock()
      live().setTime(wall, steady)
      const events = JSON.parse(act())
      store.update()
      return events
    }
    const command = (/** @type {string} */ name) => run(() => handle.command(name))

    this._current = store.current
    this.subscribe = store.subscribe
    /** @type {GameApi['tap']} */
    this.tap = (position) => {
      const packed = readPosition(position, 'position', height, width)
      return run(() => handle.tap(packed >> 8, packed & 255))
    }
    /** @type {GameApi['use']} */
    this.use = (tool) => command(readTool(tool, 'tool'))
    this.redo = () => command('redo')
    this.rewind = () => command('rewind')
    this.tick = () => command('tick')
    this.pause = () => command('pause')
    this.resume = () => command('resume')
    this.token = () => refusing(() => live().token())
    this.save = () => live().save()
    this.free = () => {
      if (isFreed) return
      store.close()
      isFreed = true
      handle.free()
    }
  }

  get state() {
    return this._current()
  }

  /** @type {typeof import('./api.js').Game.start} */
  static start(level, options) {
    const { id, json } = readLevel(level)
    return running(create(options, ({ seed, tools, day }) => Handle.start(id, `{"levels": [${json}], "tools": ${tools}}`, seed, day)))
  }

  /** @type {typeof import('./api.js').Game.challenge} */
  static challenge(token, options) {
    return running(create(options, () => Handle.challenge(readToken(token))))
  }

  /** @type {typeof import('./api.js').Game.restore} */
  static restore(text, options) {
    return create(options, () => Handle.restore(readText(text, 'INVALID_SAVE', 'text')))
  }
}
