// A game's state as frozen data, and those who listen to it.
import { mismatch } from '../../linkcore/js/refusal.js'

/** @typedef {import('./api.js').State} State */

/** @param {() => string} read gives the state as JSON */
export function createStore(read) {
  let json = ''
  let isStale = true
  /** @type {State} */
  let state
  /** @type {Set<{listener: (state: State) => void, told?: State}>} */
  const subscriptions = new Set()

  function current() {
    const latest = isStale ? read() : json
    if (latest !== json) state = stateOf(latest)
    json = latest
    isStale = false
    return state
  }

  /** @param {typeof subscriptions extends Set<infer Each> ? Each : never} subscription */
  function tell(subscription) {
    // A listener may make a move, and the others have then been told already.
    if (subscription.told === current()) return
    const { listener } = subscription
    listener((subscription.told = state))
  }

  return {
    current,

    /** @type {import('./api.js').Game['subscribe']} */
    subscribe(listener) {
      if (typeof listener !== 'function') throw mismatch('INVALID_ARGUMENT', 'listener', 'a function', listener)
      const subscription = { listener }
      const stop = () => void subscriptions.delete(subscription)
      subscriptions.add(subscription)
      try {
        tell(subscription)
      } catch (error) {
        stop()
        throw error
      }
      return stop
    },

    /** A listener that throws keeps no other from hearing. Its error is thrown afterwards. */
    update() {
      isStale = true
      const errors = []
      for (const subscription of subscriptions) {
        try {
          tell(subscription)
        } catch (error) {
          errors.push(error)
        }
      }
      if (errors.length > 0) throw errors[0]
    },

    /** The last state can still be read. */
    close() {
      current()
      subscriptions.clear()
    },
  }
}

/**
 * @param {string} json
 * @returns {State}
 */
function stateOf(json) {
  const state = JSON.parse(json)
  for (const tool of Object.keys(state.tools)) state.tools[tool] ??= Infinity
  const { grid, marks, selected, hint, tools, friend } = state
  for (const part of [...grid, ...marks, grid, marks, selected, hint?.a, hint?.b, hint, tools, friend]) Object.freeze(part)
  return Object.freeze(state)
}
