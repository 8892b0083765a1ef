// The painter on a thread of its own. The first message is its canvas.
import { painterOn } from './painter.js'

onmessage = ({ data: canvas }) => {
  const paint = painterOn(canvas)
  onmessage = ({ data }) => paint(data)
}
