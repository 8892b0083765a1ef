// Messages to the page that has this one in a frame. It listens to none.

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
