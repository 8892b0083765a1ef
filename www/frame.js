// Messages to and from the page that has this one in a frame.

const PARENT_ORIGIN = window === parent ? null : originAskedFor()

function originAskedFor() {
  const asked = new URLSearchParams(location.search).get('origin')?.trim()
  if (!asked) return null
  try {
    const { origin, protocol } = new URL(asked)
    if (protocol === 'https:' || protocol === 'http:') return origin
  } catch {
    // Said below.
  }
  console.warn(`origin=${asked} is not an origin such as https://example.com, so the frame posts no messages`)
  return null
}

/** @param {{type: string, message?: string}} message */
export function tellParent(message) {
  if (PARENT_ORIGIN) parent.postMessage({ source: 'lianliankan', version: 1, ...message }, PARENT_ORIGIN)
}

/**
 * Only the parent window at the link's `origin` is obeyed.
 * @param {(pauses: boolean) => void} onPause
 * @param {(isMuted: boolean) => void} onMute
 * @param {(tag: string) => void} onLang
 */
export function watchParent(onPause, onMute, onLang) {
  if (!PARENT_ORIGIN) return
  addEventListener('message', ({ source, origin, data }) => {
    if (source !== parent || origin !== PARENT_ORIGIN || data?.source !== 'lianliankan' || data.version !== 1) return
    if (data.type === 'pause' || data.type === 'resume') onPause(data.type === 'pause')
    if (data.type === 'lang') onLang(String(data.lang))
    if (data.type !== 'mute') return
    if (typeof data.muted === 'boolean') onMute(data.muted)
    else console.warn('A mute message needs muted: true or false')
  })
}
