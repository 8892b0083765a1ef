// The album's art: who is on each place's postcard, and the achievements' badges.
import { optimize } from 'svgo'
import { emoji, tinted } from './emoji.js'
import { sprite } from './tile.js'

/** In the order of `Achievement`, without those that share the badge before them. */
const BADGES = `party-popper sports-medal shortcake fire high-voltage brain glowing-star framed-picture books world-map sun tear-off-calendar puzzle-piece joystick leaf-fluttering-in-wind robot crossed-swords artist-palette`

/** The one in the middle, those beside it, one in the air and one on the stamp. */
const CASTS = {
  orchard: 'pig-face chicken sunflower honeybee red-apple',
  bamboo: 'panda rabbit dumpling bird red-paper-lantern',
  pond: 'swan frog lotus butterfly duck',
  sea: 'spouting-whale crab octopus parrot spiral-shell',
  savanna: 'elephant giraffe lion eagle sun',
  peak: 'unicorn llama fox owl snowflake',
  glacier: 'penguin seal snowman snowflake polar-bear',
  castle: 'dragon prince horse-face bat shield',
  volcano: 't-rex sauropod hibiscus comet volcano',
  fair: 'carousel-horse teddy-bear popcorn balloon circus-tent',
}

const [COLUMNS, ROWS] = [6, 5]

/** @type {(icon: string, x: number, y: number, size: number, turn?: number) => string} */
const at = (icon, x, y, size, turn = 0) => `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size / 32}) translate(-16 -16)">${emoji(icon)}</g>`

/** It lies over the place's scenery, and is 600 x 400. @param {string} cast */
function castSvg(cast) {
  const [middle, left, right, flier, stamped] = cast.split(' ')
  const shadows = [[300, 362, 80], [128, 366, 52], [470, 366, 52]].map(([x, y, across]) => `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="9" opacity=".14"/>`)
  const stamp = `<g transform="translate(530 76) rotate(6)"><path d="M-38-46h76v92h-76z" fill="#fff" stroke="#fff" stroke-width="9" stroke-dasharray="0 12" stroke-linecap="round"/><path d="M-31-39h62v78h-62z" fill="#ffe28a"/>${at(stamped, 0, 0, 54)}</g>`
  const postmark = '<g fill="none" stroke="#4a2a1a" stroke-width="2" opacity=".4"><circle cx="484" cy="112" r="30"/><path d="M380 100q12-9 24 0t24 0 24 0m-72 13q12-9 24 0t24 0 24 0m-72 13q12-9 24 0t24 0 24 0"/></g>'
  const body = shadows.join('') + at(left, 128, 306, 130, -5) + at(right, 470, 308, 126, 5) + at(middle, 300, 272, 200) + at(flier, 96, 84, 76, -12) + stamp + postmark
  return optimize(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400" viewBox="0 0 600 400">${body}</svg>`, { multipass: true, floatPrecision: 2 }).data
}

/** By the name of the file. */
export const casts = () => Object.entries(CASTS).map(([place, cast]) => [`${place}-cast`, castSvg(cast)])

export const badgesSprite = () => sprite(tinted(BADGES.split(' ')))

/** Gives each place its cast, and each piece of a postcard the star that uncovers it. The middle comes last. */
export function postcardStyles() {
  const fromMiddle = (/** @type {number} */ piece) => Math.hypot((piece % COLUMNS) - (COLUMNS - 1) / 2, Math.floor(piece / COLUMNS) - 3) + ((piece * 7) % 5) * 0.35
  const order = Array.from({ length: COLUMNS * ROWS }, (_, piece) => piece).sort((a, b) => fromMiddle(b) - fromMiddle(a))
  const pieces = order.map((piece, star) => `.pieces :nth-child(${piece + 1}) { --star: ${star + 1}; }\n`)
  return pieces.join('') + Object.keys(CASTS).map((place) => `[data-place='${place}'] { --cast: url(${place}-cast.svg); }\n`).join('')
}
