// The site's cues. A mini-game is promised no automation of a node's values, so their samples are worked out here.
import { CUES } from '../../www/audio/cues.js'

const SAMPLE_RATE = 22_050

/** From the phase, which runs from 0 to 1. @type {Record<string, (phase: number) => number>} */
const WAVES = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => 4 * Math.abs(phase - 0.5) - 1,
  square: (phase) => (phase < 0.5 ? 1 : -1),
  sawtooth: (phase) => 2 * phase - 1,
}

/** @type {WechatMinigame.WebAudioContext | undefined} */
let context
/** @type {Map<string, WechatMinigame.AudioBuffer>} */
const buffers = new Map()

/** @type {(audio: WechatMinigame.WebAudioContext, name: string, count: number) => WechatMinigame.AudioBuffer} */
function render(audio, name, count) {
  const phrases = CUES[name](count)
  const seconds = Math.max(...phrases.map(({ at = 0, notes, gap }) => at + (notes.length + 4) * gap))
  const buffer = audio.createBuffer(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE)
  const samples = buffer.getChannelData(0)
  for (const { wave, notes, gap, volume, at = 0 } of phrases) {
    let [phase, level] = [0, 0]
    for (let index = 0; index < (notes.length + 4) * gap * SAMPLE_RATE - 1; index++) {
      const note = Math.min(Math.floor(index / SAMPLE_RATE / gap), notes.length - 1)
      // Each note is struck for 10 ms, and then dies away.
      const isStruck = index / SAMPLE_RATE - note * gap < 0.01
      level += ((isStruck ? volume : 0) - level) / (SAMPLE_RATE * (isStruck ? 0.002 : gap * 0.7))
      phase = (phase + notes[note] / SAMPLE_RATE) % 1
      samples[Math.floor(at * SAMPLE_RATE) + index] += level * WAVES[wave](phase)
    }
  }
  return buffer
}

/** @type {(name: string, count: number) => void} */
export function playCue(name, count) {
  // A game without sound is still a game.
  try {
    context ??= wx.createWebAudioContext()
    // A call or an alarm suspends it.
    if (context.state === 'suspended') context.resume().catch(console.warn)
    const key = `${name} ${count}`
    const buffer = buffers.get(key) ?? render(context, name, count)
    buffers.set(key, buffer)
    const source = context.createBufferSource()
    source.buffer = buffer
    source.connect(context.destination)
    source.start()
  } catch (error) {
    console.warn(error)
  }
}
