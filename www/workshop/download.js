import { find } from '../packs/side-page.js'

/**
 * @param {string} title
 * @param {string} ending with its full stop
 * @param {Blob} content
 */
export function download(title, ending, content) {
  const link = /** @type {HTMLAnchorElement} */ (/** @type {HTMLElement} */ (find('#download')))
  // Revoked at the next download rather than now: Safari reads it after `click` has returned.
  URL.revokeObjectURL(link.href)
  link.href = URL.createObjectURL(content)
  link.download = title.replace(/[\\/:*?"<>|\s]+/g, ' ').trim().slice(0, 60) + ending
  link.click()
}
