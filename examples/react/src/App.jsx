import { Game } from 'linkcore/game'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { Board } from './Board.jsx'

export const SAVE_KEY = 'neon-links'
const LEVELS = { easy: 'Easy', normal: 'Normal', hard: 'Hard', c25: 'Walls', c77: 'Locks', c100: 'Finale', daily: 'Daily' }
const TOOLS = /** @type {const} */ ([['refresh', 'Shuffle'], ['bomb', 'Bomb'], ['hint', 'Hint'], ['undo', 'Undo']])
/** @type {Record<string, string>} */
const REASONS = { 'mismatch': 'Those do not match.', 'no-path': 'No line with two turns joins them.', 'iced': 'Match a tile beside the ice first.', 'locked': 'Match the key first.', 'board-lost': 'This board cannot be cleared. Rewind.' }
/** @type {Record<string, string>} */
const HEADLINES = { paused: 'Paused', won: 'Cleared!', lost: 'Time is up' }

/** @param {{first: {game: Game, notice: string}}} props */
export function App({ first }) {
  const [game, setGame] = useState(first.game)
  const [notice, setNotice] = useState(first.notice)
  const [match, setMatch] = useState(/** @type {import('linkcore/game').Match | null} */ (null))
  const state = useSyncExternalStore(game.subscribe, () => game.state)

  useEffect(() => {
    const timer = setInterval(game.tick, 250)
    const stopSaving = game.subscribe(() => save(game))
    document.onvisibilitychange = () => document.hidden && game.pause()
    return () => {
      clearInterval(timer)
      stopSaving()
    }
  }, [game])

  /** @param {import('linkcore/game').GameEvent[]} events */
  function show(events) {
    setNotice('')
    for (const event of events) {
      if (event.type === 'matched') setMatch(event)
      if (event.type === 'refused') setNotice(REASONS[event.reason] ?? 'Not now.')
      if (event.type === 'reshuffled' && event.free) setNotice('No moves were left, so the tiles were shuffled.')
    }
  }

  /** @param {string} level */
  function start(level) {
    setGame(Game.start(level))
    setMatch(null)
    setNotice('')
  }

  return (
    <main data-status={state.status}>
      <nav>{Object.entries(LEVELS).map(([id, name]) => <button key={id} value={id} aria-pressed={id === state.level} onClick={() => start(id)}>{name}</button>)}</nav>
      <p className="figures"><b>Score {state.score}</b>{state.combo > 1 && <b>Combo ×{state.combo}</b>}<b>{state.pairsLeft} pairs</b><b>{state.secondsLeft ?? state.secondsPlayed} s</b></p>
      <Board state={state} match={match} onTap={(position) => show(game.tap(position))}>
        {HEADLINES[state.status] && (
          <div className="cover">
            <h1>{HEADLINES[state.status]} {state.status === 'won' && '★'.repeat(state.stars ?? 0)}</h1>
            {state.friend && <p>Your friend scored {state.friend.score}.</p>}
            {state.status === 'paused' ? <button onClick={game.resume}>Resume</button> : <a href={`?challenge=${game.token()}`}>Challenge a friend with this link</a>}
          </div>
        )}
      </Board>
      <p role="status">{state.status === 'stuck' ? 'No moves are left. Rewind.' : notice}</p>
      <nav>
        {TOOLS.map(([tool, name]) => <button key={tool} value={tool} disabled={state.tools[tool] === 0} onClick={() => show(game.use(tool))}>{name} {Number.isFinite(state.tools[tool]) && state.tools[tool]}</button>)}
        {state.tools.undo === Infinity && <button onClick={() => show(game.rewind())}>Rewind</button>}
        <button onClick={game.pause}>Pause</button>
      </nav>
    </main>
  )
}

/** @param {Game} game */
function save(game) {
  try {
    localStorage.setItem(SAVE_KEY, game.save())
  } catch (error) {
    console.warn('This browser cannot save the game', error)
  }
}
