// The table and its tiles.
import art from '../../generated/art.js'
import { squareAt } from '../brush.js'
import { drawCross, drawOnTable, slidTo } from '../effects.js'
import { drawIcon } from '../images.js'
import { brush } from '../screen.js'
import { GOLD, WHITE } from '../theme.js'
import { addTarget } from '../touch.js'
import { drawTile, raised } from '../widgets.js'

/** @typedef {import('../../generated/linkminigame.js').Point} Point */

/**
 * @param {import('../../generated/linkminigame.js').Frame} frame
 * @param {import('../brush.js').Box} stage
 * @param {ReturnType<typeof import('../effects.js').liveEffects>} effects
 * @param {(row: number, col: number) => void} tap
 */
export function drawBoard({ board, place, status }, stage, effects, tap) {
  if (!board) return
  const { pitch, rows, cols, lane, tiles, selected } = board
  const [width, height] = [(cols + 2 * lane) * pitch, (rows + 2 * lane) * pitch]
  // With room to spare it lies low, near the thumbs.
  const table = { x: stage.x + (stage.width - width) / 2, y: stage.y + (stage.height - height) * (board.roomy ? 1 : 0.5), width, height }
  const [left, top] = [table.x + lane * pitch, table.y + lane * pitch]
  const toScreen = (/** @type {Point} */ [x, y]) => [left + x * pitch, top + y * pitch]
  const cell = (/** @type {Point} */ [x, y], scale = 1) => squareAt(left + x * pitch, top + y * pitch, pitch * scale)
  const tileAt = (/** @type {Point} */ [x, y]) => tiles.find(({ at }) => at[0] === x && at[1] === y)

  raised(table, { radius: pitch * 0.4, fill: art.places[place].table, edge: art.places[place].rim })
  addTarget({ x: left, y: top, width: cols * pitch, height: rows * pitch, down: (x, y) => tap(Math.floor((y - top) / pitch) + 1, Math.floor((x - left) / pitch) + 1) })
  for (const wall of board.walls) drawIcon('wall', cell(wall))
  // A paused board cannot be studied.
  if (status === 'paused') return tiles.forEach(({ at }) => brush.box(cell(at, 0.91), pitch * 0.18, '#f0cc9b'))
  for (const tile of tiles) drawTile(tile, cell(slidTo(tile.at, effects)))

  /** @type {(point: Point, ring: string, scale: number) => void} */
  const lift = (point, ring, scale) => {
    const tile = tileAt(point)
    brush.box(cell(point, scale + 0.2), pitch * 0.3, WHITE)
    brush.box(cell(point, scale + 0.12), pitch * 0.27, ring)
    if (tile) drawTile(tile, cell(point, scale))
  }
  for (const point of board.pointed) lift(point, GOLD, 1)
  if (selected) lift(selected, '#ff7a1a', 1.08)
  const next = board.pointed.find(([x, y]) => x !== selected?.[0] || y !== selected[1])
  if (next) drawIcon('hand', cell([next[0] - 0.3, next[1] + 0.55], Math.max(0.8, 40 / pitch)))
  for (const [x, y] of board.wrong) drawCross(toScreen([x + 0.3, y - 0.3]), pitch * 0.46)
  for (const { effect, age } of effects) drawOnTable(effect, age, { pitch, toScreen })
}
