// A landscape for each place, by day and by night.
//
// It is 1600 x 1000 and covers the screen. An upright phone sees the middle 460, and its board hides
// what lies between 400 and 830, so the view is above that and the ground is quiet.
import { colord, extend } from 'colord'
import mix from 'colord/plugins/mix'
import { optimize } from 'svgo'
import { emoji } from './emoji.js'

extend([mix])

/** @type {(count: number, draw: (index: number) => string) => string} */
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('')
/** Spreads indices evenly but irregularly over 0 to 1. */
const scatter = (/** @type {number} */ index, step = 0.618) => (0.3 + index * step) % 1
/** @type {(x: number, y: number, scale: number, body: string) => string} */
const put = (x, y, scale, body) => `<g transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})">${body}</g>`
/** Stands on the point. @type {(icon: string, x: number, y: number, height: number) => string} */
const prop = (icon, x, y, height) => put(x, y, height / 28, `<g transform="translate(-16 -30)">${emoji(icon)}</g>`)
/** @type {(fill: string, outline: string) => string} */
const shape = (fill, outline) => `<path fill="${fill}" d="${outline}"/>`
/** @type {(colour: string, width: number, outline: string) => string} */
const line = (colour, width, outline) => `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" d="${outline}"/>`
/** @type {(fill: string, x: number, y: number, across: number, down?: number) => string} */
const oval = (fill, x, y, across, down = across) => `<ellipse fill="${fill}" cx="${x}" cy="${y}" rx="${across}" ry="${down}"/>`
/** @type {(id: string, top: string, bottom: string) => string} */
const gradient = (id, top, bottom) => `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`

/** Rolling ground from `y` down. @type {(fill: string, y: number, rise: number, span: number, start?: number) => string} */
const hills = (fill, y, rise, span, start = 0) => shape(fill, `M${-start} ${y}q${span / 2} ${-2 * rise} ${span} 0${`t${span} 0`.repeat(Math.ceil((1600 + start) / span))}V1000H0z`)
/** @type {(fill: string, x: number, height: number) => string} */
const karst = (fill, x, height) => shape(fill, `M${x - 110} 430c55-30 45-${height} 110-${height}s55 ${height - 30} 110 ${height}z`)
/** @type {(colour: string, count: number, top: number, outline: string) => string} */
const strewn = (colour, count, top, outline) => line(colour, 4, times(count, (index) => `M${scatter(index, 0.755) * 1600} ${top + scatter(index, 0.57) * (1000 - top)}${outline}`))

const TUFT = 'l-7-13m13 13v-18m6 18 7-13'
const RIPPLE = 'q14 8 28 0t28 0'
const CLOUD = 'M-70 0a20 20 0 0 1 4-40 34 34 0 0 1 62-14 26 26 0 0 1 44 14A20 20 0 0 1 44 0z'

function orchard() {
  const fruit = [[-24, -84], [8, -108], [28, -72], [-4, -62], [-34, -58]].map(([x, y]) => oval('#ee5a45', x, y, 6.5)).join('')
  const tree = shape('#a9744a', 'M-8 0l3-50h10L8 0z') + oval('#6dbb62', -26, -64, 30) + oval('#6dbb62', 26, -66, 30) + oval('#82cb6e', 0, -88, 38) + fruit
  const fence = line('#fff8e8', 6, `M0 428H1600${times(41, (index) => `M${index * 40} 442v-28`)}`)
  const trees = [[130, 410, 1.3], [330, 385, 0.9], [480, 400, 1.1], [628, 392, 1.05], [740, 352, 0.6], [990, 398, 1.15], [1180, 380, 0.85], [1340, 405, 1.2], [1520, 390, 1]]
  const land = hills('#d5e8b0', 330, 45, 420, 110) + hills('#bfe19a', 360, 28, 520, 330) + prop('house', 868, 352, 62) + hills('url(#ground)', 392, 12, 640, 100)
  return land + trees.map(([x, y, scale]) => put(x, y, scale, tree)).join('') + fence + strewn('#b5d98c', 46, 480, TUFT)
}

function bamboo() {
  const leaves = 'M0 0q34-26 78-14Q40 8 0 0q44 4 62 36Q22 34 0 0q14-38 50-50Q38-12 0 0'
  /** @type {(x: number, width: number, stem: string, leaf: string) => string} */
  const cane = (x, width, stem, leaf) =>
    line(stem, width, `M${x} 470V-20`) + line(leaf, 3, times(6, (knot) => `M${x - width / 2} ${420 - knot * 86 - (x % 37)}h${width}`)) + put(x, 250 - (x % 61), x % 2 ? 0.8 : -0.8, shape(leaf, leaves))
  const peaks = times(9, (index) => karst('#cde6d2', 60 + index * 186, 150 + 110 * scatter(index))) + times(6, (index) => karst('#b4d9bd', 130 + index * 290, 90 + 70 * scatter(index + 2)))
  const far = [40, 215, 371, 520, 655, 946, 1110, 1263, 1420, 1571].map((x) => cane(x, 10, '#bfe0ad', '#aad598')).join('')
  const near = [111, 290, 452, 591, 1012, 1185, 1350, 1502].map((x) => cane(x, 20, '#9ed184', '#74b862')).join('')
  return peaks + far + near + hills('url(#ground)', 410, 10, 500, 60) + prop('red-paper-lantern', 975, 300, 46) + strewn('#c5dca0', 44, 480, 'q12-12 28-8')
}

function pond() {
  const pad = shape('#8fd0a0', 'M0 0 46 12A58 20 0 1 1 56 4z')
  const lotus = shape('#f7a8c8', 'M0 0q-34 2-40-24Q-14-26 0 0q14-26 40-24Q34 2 0 0') + shape('#f58bb6', 'M0 0q-28-10-22-40Q-2-28 0 0q2-28 22-40Q28-10 0 0') + shape('#fcc6dc', 'M0 0q-20-22 0-48Q20-22 0 0')
  const bridge = line('#e2705c', 12, 'M690 356q110-96 220 0') + line('#e2705c', 4, 'M690 330q110-96 220 0M690 356v-26m36 0v-26m37 9v-25m37 20v-26m37 31v-25m37 42v-26m36 52v-26')
  const willow = shape('#b08a66', 'M-9 0q8-70 4-120h12Q4-60 12 0z') + oval('#a5dba0', 0, -128, 66, 36) + line('#8ccd8c', 9, times(9, (index) => `M${index * 15 - 60} -128q${index * 2 - 8} 30 ${index * 2 - 8} ${58 + 26 * scatter(index)}`))
  const shore = hills('#d9d6ee', 318, 50, 380, 220) + hills('#c3e3c0', 345, 12, 460) + [170, 420, 612, 1000, 1250, 1480].map((x) => put(x, 352, 0.8 + 0.3 * scatter(x), willow)).join('')
  const pads = [[90, 520], [300, 440], [640, 388], [955, 384], [1330, 450], [1510, 640], [190, 900], [60, 740], [1450, 900]]
  const flowers = pads.map(([x, y], index) => put(x, y, 0.4 + y / 900, pad) + (index % 4 === 1 ? '' : put(x - 6, y + 2, 0.3 + y / 900, lotus))).join('')
  return shore + shape('url(#ground)', 'M0 352H1600V1000H0z') + bridge + strewn('#e6f8f6', 36, 400, RIPPLE) + flowers
}

function sea() {
  const lighthouse = shape('#fff', 'M-17 0l6-84h22l6 84z') + shape('#ee6a55', 'M-16-18l2-18h28l2 18zm3-36 1-16h24l1 16zM-14-100 0-116l14 16z') + shape('#ffd95e', 'M-9-84v-16H9v16z')
  const isles = oval('#a9d6b4', 965, 332, 96, 30) + put(965, 312, 0.95, lighthouse) + oval('#f7e2ad', 270, 332, 150, 26) + prop('palm-tree', 250, 314, 110) + oval('#b9dfd2', 1400, 332, 170, 44)
  const gulls = line('#8aa9c4', 3, [[700, 215], [742, 236], [1200, 170], [420, 200]].map(([x, y]) => `M${x} ${y}q9-10 17 0 8-10 17 0`).join(''))
  const water = shape('#93d3f0', 'M0 328H1600V1000H0z') + prop('sailboat', 668, 352, 76) + hills('#a8def5', 352, 5, 60) + hills('url(#ground)', 392, 7, 90, 30)
  const beach = hills('#fff', 846, 12, 330, 40) + hills('#fbecc6', 862, 12, 330, 70)
  return isles + gulls + water + strewn('#eefaff', 34, 430, RIPPLE) + beach + prop('spiral-shell', 170, 960, 50) + prop('crab', 1440, 950, 56)
}

function savanna() {
  const acacia = line('#96643c', 8, 'M0 0q2-44-26-84M0-34q8-30 34-52') + shape('#a5b85c', 'M-92-82q14-34 66-30 26-18 62-2 46 0 58 32z') + shape('#bcc96e', 'M-52-108q46-36 100 0z')
  const mountain = shape('#e9bfa6', 'M640 380 830 232h84l220 148z') + shape('#fff6ea', 'm830 232-46 36 44-8 22 18 26-20 30 14 14-14 38 4-44-30z') + shape('#f0cdb0', 'm60 380 110-90h170l120 90zm1150 0 90-70h130l120 70z')
  const trees = [[140, 420, 1.5], [430, 385, 0.8], [634, 396, 1.15], [1160, 392, 0.9], [1440, 425, 1.5]].map(([x, y, scale]) => put(x, y, scale, acacia)).join('')
  return mountain + hills('#f3d48e', 362, 8, 520, 100) + hills('url(#ground)', 388, 8, 700, 300) + trees + prop('elephant', 965, 388, 52) + prop('elephant', 1012, 388, 30) + strewn('#e6c476', 54, 450, TUFT)
}

function peak() {
  const rainbow = ['#f9a8a8', '#fdd09a', '#fdf0a6', '#b9e8b4', '#aed6f8', '#cdbcf5'].map((colour, band) => line(colour, 13, `M${570 + band * 12} 420a${230 - band * 12} ${230 - band * 12} 0 0 1 ${460 - band * 24} 0`)).join('')
  const mountain = shape('#b9b2e8', 'M-190 0 0-190 190 0z') + shape('#a59ddd', 'M0-190 190 0H40z') + shape('#fff', 'M0-190l58 58-30-8-16 22-22-24-22 14-24-6z')
  const fir = shape('#6fb7a4', 'M0-84l22 34h-10l20 28H20l16 22h-72l16-22h-12l20-28h-10z') + shape('#fff', 'M0-84l13 20-13-5-13 5z')
  const range = [[120, 1.4], [390, 1.1], [1460, 1.5], [1210, 1.15], [610, 0.85], [990, 0.9], [800, 0.62]].map(([x, scale]) => put(x, 420, scale, mountain)).join('')
  const firs = [60, 230, 290, 500, 598, 640, 968, 1015, 1130, 1330, 1390, 1550].map((x) => put(x, 402 + 20 * scatter(x), 0.6 + 0.4 * scatter(x), fir)).join('')
  return rainbow + range + hills('url(#ground)', 398, 10, 440, 150) + firs + strewn('#ddd8f6', 30, 480, 'q30-12 60 0')
}

function glacier() {
  const berg = shape('#fff', 'M-90 0l22-70 34-16 20-44 44 22 18 50 26 14L90 0z') + shape('#bfe3f2', 'M-14-130l44 22 18 50 26 14L90 0H4l14-62z')
  const aurora = line('#b5f2d8', 34, 'M-20 250q220-130 440-40t420-30 400 10 400-60') + line('#d8d4fa', 16, 'M-20 214q220-130 440-40t420-30 400 10 400-60')
  const igloo = shape('#fff', 'M-48 0a48 46 0 0 1 96 0z') + line('#b4d6e8', 2, 'M-44-16h88M-34-32h68M-22-16v-16M22-16v-16M0-32v-13') + shape('#6f9db8', 'M-13 0v-10a13 13 0 0 1 26 0V0z')
  const bergs = [[90, 1.3], [330, 0.8], [600, 0.95], [770, 0.5], [1000, 1.1], [1250, 0.7], [1480, 1.4]].map(([x, scale]) => put(x, 356, scale, berg)).join('')
  const shore = hills('url(#ground)', 392, 8, 300, 70) + put(950, 398, 0.9, igloo) + prop('penguin', 650, 398, 50) + prop('penguin', 690, 398, 32) + prop('seal', 250, 430, 70)
  return aurora + shape('#8fd0e8', 'M0 340H1600V1000H0z') + bergs + shore + strewn('#cde6f3', 34, 480, 'l22 8 14-10 20 6')
}

function castle() {
  /** @type {(x: number, height: number) => string} */
  const tower = (x, height) =>
    shape('#efe2d2', `M${x - 19} 372v-${height}h38v${height}z`) + shape('#d9636b', `M${x - 26} ${372 - height}l26-46 26 46z`) + shape('#8d7a86', `M${x - 5} ${402 - height}v-10a5 5 0 0 1 10 0v10z`) + shape('#f5b93a', `M${x} ${328 - height}v-18l20 6-18 6z`)
  const wall = shape('#dfcfbd', `M640 372v-52${'h16v10h16v-10'.repeat(10)}v52z`) + shape('#8d6a58', 'M780 372v-18a20 20 0 0 1 40 0v18z')
  const keep = tower(756, 104) + tower(844, 104) + tower(800, 126) + wall + tower(640, 78) + tower(960, 78)
  const cypresses = [70, 190, 250, 420, 540, 1060, 1180, 1330, 1390, 1530].map((x) => put(x, 400, 0.8 + 0.6 * scatter(x), shape('#7fb377', 'M0 0C-30-10-14-70 0-100 14-70 30-10 0 0'))).join('')
  return hills('#e3dcb4', 320, 50, 460, 40) + hills('#cfdfa4', 366, 10, 620, 130) + keep + hills('url(#ground)', 390, 9, 560, 240) + cypresses + strewn('#c3d69a', 42, 480, TUFT)
}

function volcano() {
  const cone = shape('#b58f8c', 'M-250 0Q-90-60-44-160h88Q90-60 250 0z') + shape('#a17c7c', 'M14-160h30Q90-60 250 0H70z') + shape('#ff8a4a', 'M-44-160h88l14 28q-12 22-22 2-4 56-22 14-12-20-20 20-14 10-18-28-20 16-32-10z')
  const smoke = [[0, -180, 26], [24, -206, 30], [-16, -214, 22], [58, -230, 24]].map(([x, y, size]) => oval('#f3e4e0', x, y, size)).join('')
  const ranges = put(240, 400, 0.8, cone) + put(1390, 400, 1.05, smoke + cone) + put(830, 400, 0.9, smoke + cone)
  const life = [[90, 130], [470, 90], [600, 96], [1130, 100], [1540, 140]].map(([x, height]) => prop('palm-tree', x, 412, height)).join('') + prop('sauropod', 985, 400, 74)
  return hills('#e8b9a8', 350, 36, 380, 90) + ranges + hills('url(#ground)', 394, 8, 420, 160) + life + strewn('#dcbfa8', 38, 480, 'l10-10 16 2 8 8')
}

function fair() {
  const colours = ['#f2798f', '#ffc94d', '#6cc5e8', '#86d49a']
  /** @type {(spoke: number) => number[]} */
  const rim = (spoke) => [Math.round(92 * Math.sin((spoke * Math.PI) / 5)), Math.round(92 * Math.cos((spoke * Math.PI) / 5)) - 116]
  const frame = line('#b79ad6', 4, `M-92-116a92 92 0 1 0 184 0 92 92 0 1 0-184 0${times(10, (spoke) => `M0-116L${rim(spoke).join(' ')}`)}`) + line('#9a7cc0', 8, 'M-42 0 0-116 42 0')
  const wheel = frame + times(10, (spoke) => oval(colours[spoke % 4], rim(spoke)[0], rim(spoke)[1] + 8, 13, 11))
  /** @type {(colour: string) => string} */
  const tent = (colour) => shape('#fff6ea', 'M-62 0v-40Q-20-56 0-92 20-56 62-40V0z') + shape(colour, 'M-62-40Q-20-56 0-92q-14 36-36 52V0h-26zM0-92l13 52V0h-26v-40zm0 0q20 36 62 52V0H36v-40Q14-56 0-92v-20l20 7-20 7z')
  const tents = [[150, 1.3], [400, 0.9], [660, 1], [1190, 0.95], [1450, 1.3]].map(([x, scale], index) => put(x, 400, scale, tent(colours[index % 4]))).join('')
  const balloons = [[300, 230], [590, 250], [770, 280], [1290, 210]].map(([x, y]) => prop('balloon', x, y, 44)).join('')
  const confetti = colours.map((colour, index) => put(index * 97, index * 13, 1, strewn(colord(colour).mix('#fdeedb', 0.55).toHex(), 11, 480, 'l7 4'))).join('')
  return hills('#e6cdee', 344, 34, 440, 180) + put(915, 396, 0.95, wheel) + hills('url(#ground)', 394, 6, 600, 100) + tents + balloons + confetti
}

/** Each with its sky's and its ground's colours, from top to bottom, and where its sun is. */
const PLACES = {
  orchard: { draw: orchard, sky: ['#ffdcb4', '#fff6dc'], ground: ['#c6e59c', '#ecf5c8'], sun: [985, 222] },
  bamboo: { draw: bamboo, sky: ['#d9f0dc', '#fbfbe4'], ground: ['#d3e6ac', '#f3f3d2'], sun: [690, 215] },
  pond: { draw: pond, sky: ['#f8d9e8', '#fff6ea'], ground: ['#b4e2e6', '#d6f2ea'], sun: [975, 218] },
  sea: { draw: sea, sky: ['#b9e2fb', '#f2fbff'], ground: ['#b6e6f7', '#ccf3ee'], sun: [622, 240] },
  savanna: { draw: savanna, sky: ['#ffc9a0', '#fff0c4'], ground: ['#f5dc9c', '#fcefcb'], sun: [640, 240] },
  peak: { draw: peak, sky: ['#d3d2fb', '#fdeef4'], ground: ['#f6f3ff', '#e9e6fb'], sun: [1200, 150] },
  glacier: { draw: glacier, sky: ['#c4ecf2', '#f4fcff'], ground: ['#fafdff', '#e6f5fb'], sun: [870, 262] },
  castle: { draw: castle, sky: ['#fde3b8', '#fff8e6'], ground: ['#d2e3a6', '#e9efcf'], sun: [965, 205] },
  volcano: { draw: volcano, sky: ['#fbc3b0', '#fff0dc'], ground: ['#e6cbb6', '#f3e0d0'], sun: [640, 232] },
  fair: { draw: fair, sky: ['#f3cdf0', '#fff3e4'], ground: ['#f8dfc0', '#fdeedb'], sun: [650, 218] },
}

/** @param {string} svg */
function atNight(svg) {
  return svg.replace(/(?<=")#([0-9a-f]{3}|[0-9a-f]{6})(?=")/gi, (colour) => {
    const { r, g, b } = colord(colour).saturate(0.25).toRgb()
    return colord({ r: r * 0.19, g: g * 0.235, b: b * 0.3 + 12 }).toHex()
  })
}

/**
 * @param {typeof PLACES.sea} place
 * @param {boolean} isNight
 */
function landscape({ draw, sky, ground, sun: [x, y] }, isNight) {
  const air = isNight ? gradient('sky', '#14122e', colord(sky[0]).mix('#241a55', 0.7).toHex()) : gradient('sky', sky[0], sky[1])
  const stars = times(90, (index) => oval('#cfcaf0', scatter(index, 0.755) * 1600, scatter(index, 0.57) * 330, 0.8 + scatter(index)))
  const clouds = [[210, 190, 1.1], [480, 130, 0.8], [745, 226, 0.62], [900, 205, 0.5], [1290, 215, 0.9], [1500, 120, 0.7]].map(([left, top, scale]) => put(left, top, scale, shape('#fff', CLOUD)))
  const moon = shape('#fff0b8', `M${x + 12} ${y - 28}a30 30 0 1 0 14 44 26 26 0 0 1-14-44`)
  const lights = isNight ? stars + moon : `<g opacity=".7">${oval('#fff', x, y, 54)}${clouds.join('')}</g>${oval('#ffdc73', x, y, 38)}`
  const land = gradient('ground', ground[0], ground[1]) + draw()
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1000" viewBox="0 0 1600 1000">${air}${shape('url(#sky)', 'M0 0H1600V440H0z')}${lights}${isNight ? atNight(land) : land}</svg>`
  return optimize(svg, { multipass: true, floatPrecision: 2 }).data
}

/** By the name of the file. @returns {string[][]} */
export function sceneries() {
  return Object.entries(PLACES).flatMap(([name, place]) => [[`${name}-day`, landscape(place, false)], [`${name}-night`, landscape(place, true)]])
}
