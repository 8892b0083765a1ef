// Speaks a matched word, where the device has a voice for its language.

/** A script that tells its language. Plain Latin letters are taken for English. @type {[RegExp, string][]} */
const SCRIPTS = [
  [/[\u3040-\u30ff]/, 'ja'],
  [/[\uac00-\ud7af]/, 'ko'],
  [/[\u4e00-\u9fff]/, 'zh'],
  [/[\u0600-\u06ff]/, 'ar'],
  [/[\u0400-\u04ff]/, 'ru'],
  [/^[ -~’]*[A-Za-z][ -~’]*$/, 'en'],
]

/** @param {string | null} language the config's `voice` */
export function speakerOf(language) {
  // Some browsers load their voices only once they have been asked for.
  window.speechSynthesis?.getVoices()
  return (/** @type {string} */ word) => {
    const wanted = (language ?? SCRIPTS.find(([letters]) => letters.test(word))?.[1])?.toLowerCase()
    // A voice that is not on the device would send the word to a server.
    const voices = window.speechSynthesis?.getVoices().filter(({ localService }) => localService !== false) ?? []
    const voice = voices.find(({ lang }) => wanted && `${lang.toLowerCase().replace('_', '-')}-`.startsWith(`${wanted}-`))
    if (!voice) return
    speechSynthesis.cancel()
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang }))
  }
}
