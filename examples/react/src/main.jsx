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
  try {
    const save = localStorage.getItem(SAVE_KEY)
    return { game: token ? Game.challenge(token) : save ? Game.restore(save) : Game.start('easy'), notice: '' }
  } catch (error) {
    return { game: Game.start('easy'), notice: `That game did not open. ${/** @type {Error} */ (error).message}` }
  }
}

init().then(() => root.render(<StrictMode><App first={open()} /></StrictMode>), (error) => root.render(error.message))
