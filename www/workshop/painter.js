// The grid on which a level's shape is painted, by finger, mouse or keyboard.
import { say } from '../packs/side-page.js'

/** @type {Record<string, string>} */
const NAMES = { 'x': 'tile', '.': 'gap', '#': 'wall' }
/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }

/** @type {(cell: HTMLElement, symbol: string) => void} */
function dress(cell, symbol) {
  cell.dataset.cell = NAMES[symbol]
  cell.toggleAttribute('data-wall', symbol === '#')
  cell.setAttribute('aria-label', say('cell.at', { name: say(`workshop.brush.${NAMES[symbol]}`), row: Number(cell.dataset.row) + 1, col: Number(cell.dataset.col) + 1 }))
}

/**
 * @param {HTMLElement} grid
 * @param {string[]} shape it is changed in place
 * @param {() => string} brush gives the symbol to paint
 * @param {() => void} changed
 */
export function paintOn(grid, shape, brush, changed) {
  const cells = shape.map((line, row) =>
    [...line].map((symbol, col) => {
      const cell = Object.assign(document.createElement('button'), { tabIndex: row + col === 0 ? 0 : -1 })
      Object.assign(cell.dataset, { row, col })
      dress(cell, symbol)
      return cell
    }),
  )
  grid.style.setProperty('--cols', String(shape[0].length))
  grid.style.setProperty('--rows', String(shape.length))
  grid.replaceChildren(...cells.flat())

  /** @param {unknown} target */
  const placeOf = (target) => (target instanceof HTMLElement && target.parentElement === grid ? [Number(target.dataset.row), Number(target.dataset.col)] : undefined)
  /** A stroke that begins on a cell of its own sort rubs out. @param {number[]} place */
  const symbolFrom = ([row, col]) => (shape[row][col] !== brush() ? brush() : brush() === 'x' ? '.' : 'x')
  /** @type {(place: number[], symbol: string) => void} */
  function paint([row, col], symbol) {
    if (shape[row][col] === symbol) return
    shape[row] = shape[row].slice(0, col) + symbol + shape[row].slice(col + 1)
    dress(cells[row][col], symbol)
    changed()
  }

  /** @type {{symbol: string, x: number, y: number} | undefined} */
  let stroke
  grid.onpointerdown = ({ target, button, pointerId, clientX: x, clientY: y }) => {
    const place = button === 0 ? placeOf(target) : undefined
    if (!place) return
    grid.setPointerCapture(pointerId)
    stroke = { symbol: symbolFrom(place), x, y }
    paint(place, stroke.symbol)
  }
  grid.onpointermove = ({ clientX: x, clientY: y }) => {
    if (!stroke) return
    // A quick finger passes several cells between two events.
    const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / 6)
    for (let step = 1; step <= steps; step++) {
      const place = placeOf(document.elementFromPoint(stroke.x + ((x - stroke.x) * step) / steps, stroke.y + ((y - stroke.y) * step) / steps))
      if (place) paint(place, stroke.symbol)
    }
    Object.assign(stroke, { x, y })
  }
  grid.onpointerup = grid.onpointercancel = () => (stroke = undefined)
  // A click with no pointer comes from the keyboard or a screen reader.
  grid.onclick = ({ target, detail }) => {
    const place = detail === 0 ? placeOf(target) : undefined
    if (place) paint(place, symbolFrom(place))
  }
  grid.onkeydown = (event) => {
    const [place, step] = [placeOf(event.target), STEPS[event.key]]
    const next = place && step && cells[place[0] + step[0]]?.[place[1] + step[1]]
    if (!place || !next) return
    event.preventDefault()
    cells[place[0]][place[1]].tabIndex = -1
    next.tabIndex = 0
    next.focus()
  }
}
