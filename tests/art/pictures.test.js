// No board holds two tiles that are easily confused, at 34 px and with any colour vision.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { MARKS, rounded } from '../../scripts/art/marks.js'
import { raster } from '../../scripts/art/raster.js'
import { sprite, stretchedSvg } from '../../scripts/art/tile.js'
import { ATLASES } from '../../scripts/build-art.js'
import { LANGUAGES, readCatalog } from '../../scripts/catalog-files.js'

const SIDE = 34
const PLACES = ['orchard', 'bamboo', 'pond', 'sea', 'savanna', 'peak', 'glacier', 'castle', 'volcano', 'fair']
/** As in crates/linkgame/src/look.rs. Mahjong's own suits are as alike as they always were. */
const BOARDS = [...PLACES.map((place) => [place, 'toys']), ['pets', 'wild'], ['market', 'kitchen'], ['toys', 'travel'], ['shapes', 'negatives'], ['mahjong']]

/** The usual approximations, as rows that mix red, green and blue. */
const VISIONS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
  greyscale: [[0.299, 0.587, 0.114]],
}

function seenWith(vision, { pixels }) {
  return Array.from({ length: SIDE * SIDE }, (_, pixel) => vision.map(([r, g, b]) => r * pixels[4 * pixel] + g * pixels[4 * pixel + 1] + b * pixels[4 * pixel + 2])).flat()
}

const difference = (one, other) => Math.sqrt(one.reduce((sum, value, index) => sum + (value - other[index]) ** 2, 0) / one.length)

for (const atlases of BOARDS) {
  test(`the tiles of ${atlases.join(' and ')} all differ`, (t) => {
    const pictures = atlases.flatMap((atlas) => ATLASES[atlas])
    assert.equal(pictures.length, 18 * atlases.length)
    for (const names of LANGUAGES.map(readCatalog)) assert.equal(new Set(pictures.map(({ id }) => names[`picture.${id}`] ?? id)).size, pictures.length)
    const tiles = pictures.map((picture) => ({ pixels: raster(sprite([picture]), SIDE).pixels }))
    const pairs = Object.entries(VISIONS).flatMap(([name, vision]) => {
      const seen = tiles.map((tile) => seenWith(vision, tile))
      return seen.flatMap((one, index) => seen.slice(0, index).map((other, earlier) => [difference(one, other), name, pictures[index].id, pictures[earlier].id]))
    })
    const nearest = pairs.sort(([a], [b]) => a - b).slice(0, 3).map(([levels, ...rest]) => [Math.round(levels), ...rest])
    t.diagnostic(nearest.join(' | '))
    assert.ok(nearest[0][0] >= 20, `only ${nearest[0]} levels of 255 apart`)
  })
}

test('in greyscale each mark differs from the others and from none, on a tile of every atlas', (t) => {
  const gaps = Object.entries(ATLASES).flatMap(([name, [picture]]) => {
    const tile = sprite([picture]).replace(/^<svg[^>]*>|<\/svg>$/g, '')
    const seen = ['', ...MARKS.slice(0, 6)].map((mark) => seenWith(VISIONS.greyscale, raster(stretchedSvg(1, tile + rounded(mark)), SIDE)))
    return seen.flatMap((one, index) => seen.slice(0, index).map((other, earlier) => [Math.round(difference(one, other)), name, index, earlier]))
  })
  const [nearest] = gaps.sort(([a], [b]) => a - b)
  t.diagnostic(nearest.join())
  assert.ok(nearest[0] >= 20, `only ${nearest} levels of 255 apart`)
})

const alphaOf = (body, cells = 1) => raster(stretchedSvg(cells, rounded(body)), SIDE * cells).pixels.filter((_, index) => index % 4 === 3)

test('a mark leaves nearly all of every picture in sight, and keeps to its own cell', (t) => {
  const pictures = PLACES.flatMap((place) => ATLASES[place]).map(({ body }) => alphaOf(`<svg x="4" y="3">${body}</svg>`))
  const sum = (values) => values.reduce((total, value) => total + value, 0)
  for (const mark of MARKS.slice(1, 6)) {
    const cover = alphaOf(mark)
    const hidden = pictures.map((picture) => sum(Array.from(picture, (alpha, pixel) => (alpha * cover[pixel]) / 255)) / sum(picture))
    t.diagnostic(`hides ${(100 * sum(hidden) / hidden.length).toFixed(1)}% on average, and at most ${(100 * Math.max(...hidden)).toFixed(1)}%`)
    assert.ok(sum(hidden) / hidden.length < 0.1 && Math.max(...hidden) < 0.25)
    const amongThree = alphaOf(`<g transform="translate(40)">${mark}</g>`, 3)
    assert.ok(amongThree.every((alpha, pixel) => alpha < 32 || Math.floor((pixel % (3 * SIDE)) / SIDE) === 1))
  }
})
