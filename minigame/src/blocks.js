// Layout. A block is given a width, says how tall it is, and is then drawn at a place.
import { brush } from './screen.js'
import { addTarget, clipTargets } from './touch.js'

/** @typedef {import('./brush.js').Box} Box */
/** @typedef {(width: number) => {height: number, draw: (x: number, y: number) => void}} Block */
/** @typedef {Block | false | undefined | null} MaybeBlock */

/** How far each view is scrolled, by its name. @type {Map<string, number>} */
const offsets = new Map()

/** @param {MaybeBlock[]} blocks */
const present = (blocks) => /** @type {Block[]} */ (blocks.filter(Boolean))

/** @type {(height: number, draw: (box: Box) => void) => Block} */
export const fixed = (height, draw) => (width) => ({ height, draw: (x, y) => draw({ x, y, width, height }) })

/** @type {(gap: number, blocks: MaybeBlock[]) => Block} */
export const column = (gap, blocks) => (width) => {
  const laid = present(blocks).map((block) => block(width))
  return {
    height: Math.max(0, laid.reduce((sum, { height }) => sum + height + gap, -gap)),
    draw(x, y) {
      for (const { height, draw } of laid) {
        draw(x, y)
        y += height + gap
      }
    },
  }
}

/** All get the same width. @type {(gap: number, blocks: MaybeBlock[]) => Block} */
export const row = (gap, blocks) => (width) => {
  const pitch = (width + gap) / present(blocks).length
  const laid = present(blocks).map((block) => block(pitch - gap))
  return {
    height: Math.max(0, ...laid.map(({ height }) => height)),
    draw: (x, y) => laid.forEach(({ draw }, index) => draw(x + index * pitch, y)),
  }
}

/** @type {(across: number, down: number, block: Block, behind?: (box: Box) => void) => Block} */
export const padded = (across, down, block, behind) => (width) => {
  const inner = block(width - 2 * across)
  const height = inner.height + 2 * down
  return {
    height,
    draw(x, y) {
      behind?.({ x, y, width, height })
      inner.draw(x + across, y + down)
    },
  }
}

/** @type {(text: string, lettering: import('./brush.js').Lettering) => Block} */
export const words = (text, lettering) => (width) => {
  const [lines, leading] = [brush.wrap(text, width, lettering), lettering.size * 1.3]
  return {
    height: lines.length * leading,
    draw: (x, y) => lines.forEach((line, index) => brush.text(line, lettering.align === 'left' ? x : x + width / 2, y + (index + 0.5) * leading, lettering, width)),
  }
}

/**
 * Shows at most `most` of a block's height, and lets a finger move it.
 * @param {string} name
 * @param {number} most
 * @param {Block} block
 * @param {number} [start] the height within it to have in the middle at first
 * @returns {Block}
 */
export const scrolling = (name, most, block, start = 0) => (width) => {
  const inner = block(width)
  if (inner.height <= most) return inner
  const offset = Math.max(0, Math.min(offsets.get(name) ?? start - most / 2, inner.height - most))
  offsets.set(name, offset)
  return fixed(most, (view) => {
    addTarget({ ...view, drag: (by) => offsets.set(name, Number(offsets.get(name)) + by) })
    brush.apart(() => {
      brush.context.beginPath()
      brush.context.rect(view.x, view.y, view.width, view.height)
      brush.context.clip()
      clipTargets(view, () => inner.draw(view.x, view.y - offset))
    })
    const share = most / inner.height
    brush.box({ x: view.x + width - 6, y: view.y + offset * share, width: 4, height: most * share }, 2, 'rgba(74, 42, 26, 0.4)')
  })(width)
}

export function forgetScrolling() {
  offsets.clear()
}
