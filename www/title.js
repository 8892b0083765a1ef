// The title before the wasm has come: its words, and a press that is made on it meanwhile.

const GAME_PARAMETERS = ['level', 'board', 'challenge', 'seed', 'shift']

/** A link to a game shows no title on its way there. */
export const opensGame = GAME_PARAMETERS.some((name) => new URLSearchParams(location.search).get(name))

/** @type {HTMLElement | undefined} */
let pressed

/** @param {Event} event */
function remember({ target }) {
  const button = /** @type {Element} */ (target).closest('#menu button')
  if (!button) return
  pressed?.removeAttribute('aria-busy')
  pressed = /** @type {HTMLElement} */ (button)
  pressed.setAttribute('aria-busy', 'true')
}

document.addEventListener('click', remember)

/** @param {Record<string, string>} strings */
export function translateTitle(strings) {
  document.documentElement.lang = strings['lang.tag']
  for (const part of document.querySelectorAll('#menu [data-t]')) part.textContent = strings[String(part.getAttribute('data-t'))]
  for (const part of document.querySelectorAll('#menu [data-label]')) part.setAttribute('aria-label', strings[String(part.getAttribute('data-label'))])
}

/** Once the game has started. */
export function honourEarlyPress() {
  document.removeEventListener('click', remember)
  pressed?.removeAttribute('aria-busy')
  // The game may have come back to a paused board, and it has drawn the levels' cards afresh.
  const resume = pressed?.dataset.slot === 'play' && document.querySelector('[data-action=resume]')
  const twin = pressed?.isConnected === false && document.querySelector(`#menu [data-value="${pressed.dataset.value}"]`)
  const button = /** @type {HTMLElement | undefined} */ (resume || twin || pressed)
  button?.click()
}
