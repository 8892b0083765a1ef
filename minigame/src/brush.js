// Shapes and words on a 2D canvas, with only the calls that a mini-game has.
import { runsRightToLeft } from '../../www/bidi.js'
import { INK } from './theme.js'

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{size: number, colour?: string, bold?: boolean, align?: 'left' | 'center' | 'right'}} Lettering */

/** A word with what follows it, or one character of a script that has no spaces. */
const PIECES = /[\u2e80-\u9fff\uff00-\uffef][，。！？：；、）]*|[^\s\u2e80-\u9fff\uff00-\uffef]+\s*|\s+/g

/** @param {WechatMinigame.Canvas} canvas */
export function createBrush(canvas) {
  const context = canvas.getContext('2d')

  /** @param {Lettering} lettering */
  function setFont({ size, bold }) {
    context.font = `${bold ? 'bold' : 'normal'} ${Math.round(size)}px sans-serif`
  }

  /** @type {(text: string, lettering: Lettering) => number} */
  function measure(text, lettering) {
    setFont(lettering)
    return context.measureText(text).width
  }

  return {
    context,
    measure,

    /** @type {(box: Box, radius: number, colour: string) => void} */
    box({ x, y, width, height }, radius, colour) {
      const corner = Math.max(0, Math.min(radius, width / 2, height / 2))
      context.beginPath()
      context.moveTo(x + corner, y)
      context.arcTo(x + width, y, x + width, y + height, corner)
      context.arcTo(x + width, y + height, x, y + height, corner)
      context.arcTo(x, y + height, x, y, corner)
      context.arcTo(x, y, x + width, y, corner)
      context.fillStyle = colour
      context.fill()
    },

    /** @type {(points: number[][], width: number, colour: string) => void} */
    line(points, width, colour) {
      context.beginPath()
      for (const [x, y] of points) context.lineTo(x, y)
      Object.assign(context, { lineWidth: width, strokeStyle: colour, lineCap: 'round', lineJoin: 'round' })
      context.stroke()
    },

    /**
     * One line, with its middle at `y`. It shrinks to fit `most`.
     * @type {(text: string, x: number, y: number, lettering: Lettering, most?: number) => void}
     */
    text(text, x, y, lettering, most = Infinity) {
      const width = measure(text, lettering)
      if (width > most) setFont({ ...lettering, size: Math.floor((lettering.size * most) / width) })
      Object.assign(context, { fillStyle: lettering.colour ?? INK, textAlign: lettering.align ?? 'center', textBaseline: 'middle' })
      // This canvas has no `direction`, and would put a sentence's full stop at its start.
      context.fillText(runsRightToLeft(text) ? `\u202b${text}\u202c` : text, x, y)
    },

    /** @type {(text: string, width: number, lettering: Lettering) => string[]} */
    wrap(text, width, lettering) {
      const lines = ['']
      for (const piece of text.match(PIECES) ?? []) {
        const longer = lines[lines.length - 1] + piece
        if (longer !== piece && measure(longer.trim(), lettering) > width) lines.push(piece)
        else lines[lines.length - 1] = longer
      }
      return lines.map((line) => line.trim())
    },

    /**
     * Draws with an opacity, a transform or a clip that ends with the call.
     * @param {() => void} draw
     */
    apart(draw) {
      context.save()
      draw()
      context.restore()
    },
  }
}

/** @type {(x: number, y: number, side: number) => Box} */
export const squareAt = (x, y, side) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side })
