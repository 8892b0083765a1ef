const FACES = ' ABCDEFGHJKLMNPRSTUVWXYZ23456789&%#@$'

/**
 * @param {object} props
 * @param {import('linkcore/game').State} props.state
 * @param {import('linkcore/game').Match | null} props.match the latest, whose line fades out
 * @param {(position: import('linkcore/game').Position) => void} props.onTap
 * @param {import('react').ReactNode} props.children
 */
export function Board({ state: { grid, marks, selected, hint }, match, onTap, children }) {
  /** @type {(kind: number, row: number, col: number) => import('react').ReactNode} */
  function cell(kind, row, col) {
    if (kind <= 0) return <i key={`${row} ${col}`} className={kind < 0 ? 'wall' : ''} />
    const isHere = (/** @type {{row: number, col: number} | null | undefined} */ other) => other?.row === row && other.col === col
    const [marked, isHinted] = [marks.find(isHere), isHere(hint?.a) || isHere(hint?.b)]
    const isHidden = marked?.mark === 'down' && !isHere(selected) && !isHinted
    // A press answers at once. A click with no pointer comes from the keyboard.
    return (
      <button key={`${row} ${col}`} data-mark={marked?.mark} data-hint={isHinted} aria-pressed={isHere(selected)} style={{ color: isHidden ? 'gray' : `hsl(${kind * 137.5} 100% 72%)` }}
        onPointerDown={({ button }) => button === 0 && onTap({ row, col })} onClick={({ detail }) => detail === 0 && onTap({ row, col })}>
        {isHidden ? '?' : FACES[kind]}
        {marked && marked.mark !== 'down' && <small>{marked.matchesLeft ?? marked.mark}</small>}
      </button>
    )
  }

  const [rows, cols] = [grid.length, grid[0].length]
  return (
    <div className="board" style={{ gridTemplate: `repeat(${rows}, 1fr) / repeat(${cols}, 1fr)`, aspectRatio: `${cols} / ${rows}`, fontSize: `min(${48 / cols}vw, ${34 / rows}vh)`, width: `min(100%, ${(70 * cols) / rows}vh)` }}>
      {grid.flatMap((line, row) => line.map((kind, col) => cell(kind, row, col)))}
      {match && <svg key={JSON.stringify(match)} viewBox={`-0.5 -0.5 ${cols} ${rows}`}><polyline points={match.path.map(({ row, col }) => `${col},${row}`).join(' ')} /></svg>}
      {children}
    </div>
  )
}
