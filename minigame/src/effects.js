// What moves: a disposable layer over a board whose state has already changed.
import { squareAt } from './brush.js'
import { drawPicture } from './images.js'
import { brush, screen } from './screen.js'
import { steadyClock } from './services.js'
import { GOLD, HEAT, NIGHT, WHITE } from './theme.js'

/** @typedef {import('../generated/linkminigame.js').Effect} Effect */
/** @typedef {import('../generated/linkminigame.js').Point} Point */
/** @typedef {{pitch: number, toScreen: (point: Point) => number[]}} Table */

/** Milliseconds. The track's are the game's own 500. @type {Partial<Record<Effect['type'], number>>} */
const LIVES = { 'track': 500, 'slide': 180, 'break': 900, 'peek': 1000, 'shake': 300, 'near-miss': 1500, 'celebration': 2300 }
const CONFETTI = [GOLD, '#ff5a5f', '#3fb6ff', '#4cd07d', '#b57bff']
const RED = '#c62828'

/** @type {{effect: Effect, born: number}[]} */
let running = []

/** @param {Effect} effect */
export function startEffect(effect) {
  // A new match, or a new board, outdates what pointed at cells.
  if (effect.type === 'clear') running = []
  if (effect.type === 'track') running = running.filter(({ effect: { type } }) => type !== 'peek' && type !== 'near-miss')
  if (LIVES[effect.type]) running.push({ effect, born: steadyClock() })
}

/** Those that are still running, each with its age from 0 to 1. */
export function liveEffects() {
  const ageOf = (/** @type {typeof running[0]} */ { effect, born }) => (steadyClock() - born) / Number(LIVES[effect.type])
  running = running.filter((each) => ageOf(each) < 1)
  return running.map((each) => ({ effect: each.effect, age: Math.min(ageOf(each), 1) }))
}

/**
 * Where the tile that belongs at a point is, on its way there.
 * @param {Point} point
 * @param {ReturnType<typeof liveEffects>} effects
 * @returns {Point}
 */
export function slidTo([x, y], effects) {
  for (const { effect, age } of [...effects].reverse()) {
    if (effect.type !== 'slide' || effect.to[0] !== x || effect.to[1] !== y) continue
    const left = (1 - age) ** 2
    return [x + (effect.from[0] - x) * left, y + (effect.from[1] - y) * left]
  }
  return [x, y]
}

/** @type {(effect: Effect, age: number, table: Table) => void} */
export function drawOnTable(effect, age, table) {
  const { pitch, toScreen } = table
  const cell = (/** @type {Point} */ point, scale = 1) => squareAt(toScreen(point)[0], toScreen(point)[1], pitch * scale)
  brush.apart(() => {
    brush.context.globalAlpha = Math.min(1, (1 - age) * 3)
    if (effect.type === 'track') drawTrack(effect, age, table)
    if (effect.type === 'peek') drawPicture(effect.picture, cell(effect.at))
    if (effect.type === 'shake') brush.box({ ...cell(effect.at), x: cell(effect.at).x + Math.sin(age * 13) * pitch * 0.08 }, pitch * 0.22, 'rgba(229, 57, 53, 0.5)')
    if (effect.type === 'break') {
      drawPicture(effect.remains, cell(effect.at, 1 + age * 0.8))
      if (effect.words) drawRising(effect.words, toScreen(effect.at), age, pitch)
    }
    if (effect.type === 'near-miss') {
      brush.line(effect.route.map(toScreen), pitch * 0.14, WHITE)
      brush.line(effect.route.map(toScreen), pitch * 0.07, RED)
      for (const fault of effect.faults) drawCross(toScreen(fault), pitch * 0.46)
    }
  })
}

/** @type {(track: Extract<Effect, {type: 'track'}>, age: number, table: Table) => void} */
function drawTrack({ corners, picture, heat, points }, age, { pitch, toScreen }) {
  const line = corners.map(toScreen)
  brush.line(line, pitch * 0.2, HEAT[heat])
  brush.line(line, pitch * 0.07, '#fffbe8')
  for (const [x, y] of [line[0], line[line.length - 1]]) {
    if (age < 0.5) drawPicture(picture, squareAt(x, y, pitch * (0.95 - age * 1.9)))
    for (let spark = 0; spark < 8; spark++) {
      const [angle, reach] = [(spark * Math.PI) / 4 + x, pitch * Math.sqrt(age)]
      brush.box(squareAt(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, pitch * 0.16 * (1 - age)), pitch, spark % 2 ? WHITE : HEAT[heat])
    }
  }
  if (points > 0) drawRising(`+${points}`, line[line.length - 1], age, pitch)
}

/** @type {(text: string, from: number[], age: number, pitch: number) => void} */
function drawRising(text, [x, y], age, pitch) {
  const lettering = { size: Math.max(15, pitch * 0.36), bold: true, colour: WHITE }
  const [width, top] = [brush.measure(text, lettering) + 12, y - pitch * (0.4 + age * 0.7)]
  brush.box({ x: x - width / 2, y: top - 11, width, height: 22 }, 11, NIGHT)
  brush.text(text, x, top, lettering)
}

/** @type {(middle: number[], side: number) => void} */
export function drawCross([x, y], side) {
  brush.box(squareAt(x, y, side), side, RED)
  for (const arm of [side * 0.2, -side * 0.2]) brush.line([[x - arm, y - side * 0.2], [x + arm, y + side * 0.2]], side * 0.13, WHITE)
}

/** @param {number} age */
export function drawConfetti(age) {
  for (let piece = 0; piece < 30; piece++) {
    // Multiples that share no factor spread the pieces without a pattern that shows.
    const [across, up] = [((piece * 37) % 101) / 100 - 0.5, 0.5 + ((piece * 23) % 47) / 100]
    brush.apart(() => {
      brush.context.translate(screen.width * (0.5 + across * Math.sqrt(age)), screen.height * (1 - up * Math.sin(Math.sqrt(age) * Math.PI)))
      brush.context.rotate(piece + age * 9)
      brush.box({ x: -5, y: -8, width: 10, height: 16 }, 3, CONFETTI[piece % CONFETTI.length])
    })
  }
}
