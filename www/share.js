// Getting something out of the page: the share sheet, the clipboard, a file, another page.

let isSharing = false

/**
 * To the share sheet, or else the clipboard.
 * @param {string} title
 * @param {string} text
 * @param {string} url
 * @param {(outcome: 'cancelled' | 'copied' | 'refused') => void} done is not called for a link that was shared
 */
export function share(title, text, url, done) {
  return shareOrCopy({ title, text, url }, url, done)
}

/** @type {(text: string, done: Parameters<typeof share>[3]) => Promise<void>} */
export const shareText = (text, done) => shareOrCopy({ text }, text, done)

/** @type {(data: ShareData, copied: string, done: Parameters<typeof share>[3]) => Promise<void>} */
async function shareOrCopy(data, copied, done) {
  const copyInstead = () => copy(copied, (worked) => done(worked ? 'copied' : 'refused'))
  if (!navigator.share) return copyInstead()
  // The sheet for the last press may still be opening, and would make this one fail.
  if (isSharing) return
  isSharing = true
  try {
    await navigator.share(data)
  } catch (error) {
    const { name } = /** @type {Error} */ (error)
    if (name === 'AbortError') done('cancelled')
    else if (name !== 'InvalidStateError') copyInstead()
  } finally {
    isSharing = false
  }
}

/**
 * @param {string} text
 * @param {(worked: boolean) => void} done
 */
export function copy(text, done) {
  // Plain HTTP has no clipboard.
  if (navigator.clipboard) navigator.clipboard.writeText(text).then(() => done(true), () => done(false))
  else done(false)
}

/** @param {string} text */
export const saveFile = (text) => download('lianliankan-progress.json', new Blob([text]))

/** @type {(name: string, blob: Blob) => void} */
export function download(name, blob) {
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById('download'))
  // Revoked at the next download rather than now: Safari reads it after `click` has returned.
  URL.revokeObjectURL(link.href)
  Object.assign(link, { href: URL.createObjectURL(blob), download: name }).click()
}

/** Without what a file's name cannot have. @param {string} words */
export const asFileName = (words) => words.replace(/[\\/:*?"<>|\s]+/g, ' ').trim().slice(0, 80)

/**
 * @param {string} address which may be relative to the game's
 * @param {[string, string][]} parameters
 */
export function openUrl(address, parameters) {
  const url = new URL(address, location.href)
  for (const [name, value] of parameters) url.searchParams.set(name, value)
  // A frame is small, and the page that it would open may refuse to be framed.
  const tab = window === top ? null : open(url)
  if (tab) tab.opener = null
  else location.assign(url)
}
