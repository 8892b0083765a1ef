// A sheet over the editor. Escape, Back and its cross close it.
import { find, fromTemplate } from '../packs/side-page.js'

/**
 * @param {string} template
 * @param {() => void} [onClose]
 */
export function openDialog(template, onClose) {
  const [sheet, holder, opener] = [fromTemplate(template), find('#sheet'), document.activeElement]
  const listening = new AbortController()
  const close = () => history.back()
  holder.replaceChildren(sheet)
  holder.hidden = false
  find('main').setAttribute('inert', '')
  history.pushState(null, '')
  addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal: listening.signal })
  addEventListener('popstate', () => {
    listening.abort()
    holder.hidden = true
    holder.replaceChildren()
    find('main').removeAttribute('inert')
    if (opener instanceof HTMLElement) opener.focus()
    onClose?.()
  }, { once: true })
  for (const button of sheet.querySelectorAll('[data-close]')) button.addEventListener('click', close, { once: true })
  find('[data-close]', sheet).focus()
  return { sheet, close }
}
