// Sound, sparks and pictures to share. They load after the first screen, and then catch up with what the game has asked for.
import { fetchAtlas } from './atlases.js'
import { addressOf, loadOptionalModule } from './files.js'

/** @type {typeof import('./audio/speaker.js') | undefined} */
export let speaker
/** @type {typeof import('./sparks/sparks.js') | undefined} */
export let sparks

/** Only a config can have words to speak. @type {((word: string) => void) | undefined} */
let voice

/** The latest call of each kind that sets something. */
const settings = { audio() {}, table() {}, gesture() {} }

export let onFirstScreen = () => {}

/** Resolves a moment after the first screen is drawn, so that its first frames have the processor. */
export const firstScreen = new Promise((resolve) => (onFirstScreen = () => void setTimeout(resolve, 200)))

for (const gesture of ['pointerup', 'keyup']) {
  document.addEventListener(gesture, () => {
    settings.gesture = () => speaker?.wake()
    settings.gesture()
  })
}

/** @type {NonNullable<typeof speaker>['setAudio']} */
export function setAudio(...wishes) {
  settings.audio = () => speaker?.setAudio(...wishes)
  settings.audio()
}

/** @type {(across: number, down: number, pitch: number, atlases: string[]) => void} */
export function fitSparks(across, down, pitch, atlases) {
  settings.table = () => {
    sparks?.fit(across, down, pitch)
    for (const name of atlases) fetchAtlas(name).then((image) => sparks?.learnAtlas(name, image))
  }
  settings.table()
}

/** @param {typeof voice} speak */
export function useVoice(speak) {
  voice = speak
}

/** @param {string} word */
export function speak(word) {
  voice?.(word)
}

/** @type {(card: import('./picture-card.js').Card, failed: (words: string) => void) => Promise<void>} */
export async function sharePicture(card, failed) {
  const module = /** @type {typeof import('./picture-card.js') | undefined} */ (await loadOptionalModule(addressOf('picture-card')))
  await (module?.shareCard(card) ?? Promise.reject(new Error('The script did not run'))).catch(() => failed(card.failure))
}

async function loadSpeaker() {
  // Without Web Audio the game is silent.
  if (!('AudioContext' in window)) return
  speaker = /** @type {typeof speaker} */ (await loadOptionalModule(addressOf('speaker')))
  settings.audio()
  settings.gesture()
}

/** @param {HTMLCanvasElement | undefined} ownAtlas */
async function loadSparks(ownAtlas) {
  sparks = /** @type {typeof sparks} */ (await loadOptionalModule(addressOf('sparks-script')))
  settings.table()
  if (ownAtlas) sparks?.learnAtlas('own', ownAtlas)
}

/** @param {HTMLCanvasElement | undefined} ownAtlas */
export function loadSoundAndSparks(ownAtlas) {
  return Promise.all([loadSparks(ownAtlas), loadSpeaker()])
}
