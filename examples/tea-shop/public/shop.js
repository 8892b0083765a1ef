// Puts the game in the frame, on a seed from the shop's server, and listens to it.
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector('iframe'))
const statusLine = /** @type {HTMLElement} */ (document.getElementById('status'))
const game = new URL('game/', location.href)

async function newBoard() {
  const { seed } = await (await fetch('seed', { method: 'POST' })).json()
  sessionStorage.setItem('seed', seed)
  show(seed)
}

/** @param {string} seed */
function show(seed) {
  frame.src = `${game}?${new URLSearchParams({ level: 'promo', seed, origin: location.origin })}`
}

addEventListener('message', ({ origin, source, data }) => {
  if (origin !== game.origin || source !== frame.contentWindow || data?.source !== 'lianliankan') return
  if (data.type === 'start') statusLine.textContent = 'Clear the board to win a tea.'
  if (data.type === 'result') statusLine.textContent = data.won ? `Won in ${data.seconds} s. Claim your coupon!` : 'Time is up. Try again!'
  if (data.type === 'error') statusLine.textContent = data.message
})

document.getElementById('again')?.addEventListener('click', newBoard)
// The same address again after a reload, so that the game goes on.
const earlier = sessionStorage.getItem('seed')
if (earlier) show(earlier)
else newBoard()
