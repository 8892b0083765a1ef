// Renders a tune into a loop without a seam.
import { CHORDS, TUNES } from './tunes.js'

const SAMPLE_RATE = 22_050
/** For the last notes to die away in. It is added to the loop's start. */
const TAIL_SECONDS = 5
const SEMITONES = 'C D EF G A B'

/** A plucked string's overtones, and a rounder voice under it. */
const MELODY = { overtones: [1, 0.32, 0.14, 0.05, 0.03], volume: 0.05 }
const ACCOMPANIMENT = { overtones: [1, 0.4, 0.12], volume: 0.03, ring: 0.7 }

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/)

/** @param {string} note such as A4 */
const hertzOf = ([letter, octave]) => 440 * 2 ** (Number(octave) - 4 + (SEMITONES.indexOf(letter) - 9) / 12)

/**
 * @param {string} name
 * @returns {Promise<AudioBuffer>}
 */
export async function renderLoop(name) {
  const { tempo, melody, chords, figure, ring } = TUNES[name]
  const quaver = 30 / tempo
  const length = Math.round(words(melody).length * quaver * SAMPLE_RATE)
  const context = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE)
  const accompaniment = words(chords).flatMap((chord) => words(figure).map((place) => CHORDS[chord][Number(place)] ?? '.'))
  playLine(context, words(melody), quaver, { ...MELODY, ring })
  playLine(context, accompaniment, quaver, ACCOMPANIMENT)

  const samples = (await context.startRendering()).getChannelData(0)
  for (let index = length; index < samples.length; index++) samples[index - length] += samples[index]
  const loop = context.createBuffer(1, length, SAMPLE_RATE)
  loop.copyToChannel(samples.subarray(0, length), 0)
  return loop
}

/**
 * Each pitch is one string that is plucked again and again: a node for each note would be slow.
 * @param {OfflineAudioContext} context
 * @param {string[]} notes
 * @param {number} quaver in seconds
 * @param {{overtones: number[], volume: number, ring: number}} voice
 */
function playLine(context, notes, quaver, { overtones, volume, ring }) {
  const wave = context.createPeriodicWave(new Float32Array(overtones.length + 1), new Float32Array([0, ...overtones]))
  for (const pitch of new Set(notes.filter((note) => note !== '.'))) {
    const [string, damper] = [context.createOscillator(), context.createGain()]
    const { gain } = damper
    string.connect(damper).connect(context.destination)
    string.setPeriodicWave(wave)
    string.frequency.value = hertzOf(pitch)
    gain.value = 0
    for (const [beat, note] of notes.entries()) {
      const stress = beat % 4 === 0 ? 1 : 0.75
      if (note === pitch) gain.setTargetAtTime(volume * stress, beat * quaver, 0.005).setTargetAtTime(0, beat * quaver + 0.03, ring)
    }
    string.start()
  }
}
