import init, { Game } from 'linkcore/game'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App, SAVE_KEY } from './App.jsx'

const root = createRoot(/** @type {Element} */ (document.getElementById('app')))

/** A friend's link, or else the last game, or else a new one. */
function open() {
  const token = new URLSearchParams(location.search).get('challenge')
  // From now on a reload goes on with the save.
  history.replaceState(null, '', location.pathname)
  const challenge = token && attempt(() => Game.challenge(token))
  const game = challenge || attempt(() => Game.restore(localStorage[SAVE_KEY])) || Game.start('easy')
  return { game, notice: token && !challenge ? 'That challenge was cut short or changed.' : '' }
}

/** @param {() => Game} make */
function attempt(make) {
  try {
    return make()
  } catch (error) {
    console.info(error)
  }
}

init().then(() => root.render(<StrictMode><App first={open()} /></StrictMode>), (error) => root.render(error.message))
