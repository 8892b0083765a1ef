import { CUES } from './cues.js'

/**
 * @param {BaseAudioContext} context
 * @param {string} name
 * @param {number} count a combo's length, or a win's stars
 * @param {number} [loudness] 1 for full
 */
export function playCueOn(context, name, count, loudness = 1) {
  for (const { wave, notes, gap, volume, at = 0 } of CUES[name](count)) {
    const [oscillator, gain] = [context.createOscillator(), context.createGain()]
    const start = context.currentTime + at
    oscillator.type = wave
    gain.gain.value = 0
    for (const [index, hertz] of notes.entries()) {
      const time = start + index * gap
      oscillator.frequency.setValueAtTime(hertz, time)
      gain.gain.setTargetAtTime(volume * loudness, time, 0.002).setTargetAtTime(0, time + 0.01, gap * 0.7)
    }
    oscillator.connect(gain).connect(context.destination)
    oscillator.start(start)
    oscillator.stop(start + (notes.length + 4) * gap)
  }
}
