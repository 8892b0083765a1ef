import { encode } from 'uqr'

/**
 * @param {Element} svg with one path in it
 * @param {string} text
 */
export function drawQrCode(svg, text) {
  const { size, data } = encode(text, { border: 3 })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`)
  svg.querySelector('path')?.setAttribute('d', squares.join(''))
}
