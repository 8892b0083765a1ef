// The ways out of the workshop: a try, a link with its QR code, a file and a site.
import { languageInUse } from '../catalogs.js'
import { keepDraftToTry, keepPack } from '../packs/shelf.js'
import { find, inOwnLanguage, pageAt, say, showText } from '../packs/side-page.js'
import { drawQrCode } from '../room/qr-code.js'
import { asFileName, copy, download, share } from '../share.js'
import { draft, saveDraft } from './draft.js'
import { chosenLevelId } from './levels.js'
import { siteZip } from './site-zip.js'

/** @typedef {import('../generated/linkworkshop.js').Pack} Pack */

/** The most that a QR code holds, and about where chat apps begin to cut a link. */
const [QR_CHARS, CHAT_CHARS] = [2953, 4000]
const SCROLL_KEY = 'lianliankan.workshop-scroll'

/** @type {(pack: Pack | undefined, obstacle: string | undefined) => void} */
export function showSharing(pack, obstacle) {
  const hash = pack?.toLink()
  const link = hash ? new URL(`./#pack=${hash}`, location.href).href : ''
  showText(find('#obstacle'), obstacle)
  find('#ways').hidden = !pack
  find('#by-link').hidden = !link
  find('#pack-link').value = link
  find('#qr').parentElement?.toggleAttribute('hidden', !link || link.length > QR_CHARS)
  if (link && link.length <= QR_CHARS) drawQrCode(find('#qr'), link)
  const hasPhotos = Number(pack?.pictureNames().length) > 0
  const note = hasPhotos ? 'photos' : !link || link.length > CHAT_CHARS ? 'long' : link.length > QR_CHARS && 'no-qr'
  showText(find('#link-note'), pack && note && say(`workshop.share.${note}`))
  showText(find('#share-report'), '')
  const boards = pack?.wordBoards() ?? 0
  find('#board-count').textContent = boards > 0 ? say('workshop.words.boards', { boards }) : ''
}

/** @type {(pack: Pack, query: Record<string, string>) => Promise<void>} */
async function tryPack(pack, query) {
  const [file, link] = [pack.toFile(), pack.toLink()]
  try {
    if (!(await saveDraft())) throw new Error('Leaving would lose the draft')
    await keepDraftToTry(file)
    sessionStorage.setItem(SCROLL_KEY, String(scrollY))
    location.assign(pageAt('./#draft', query))
  } catch (error) {
    console.warn(error)
    if (!link || !open(pageAt(`./#pack=${link}`, query))) report(say('workshop.share.cannot-try'))
  }
}

/** To where the author was before a try. */
export function restoreScroll() {
  try {
    if (sessionStorage.getItem(SCROLL_KEY)) scrollTo(0, Number(sessionStorage.getItem(SCROLL_KEY)))
    sessionStorage.removeItem(SCROLL_KEY)
  } catch (error) {
    console.warn(error)
  }
}

/** @param {string} text */
function report(text) {
  showText(find('#share-report'), text)
  find('#share-report').scrollIntoView({ block: 'nearest' })
}

/** @param {() => Pack | undefined} current brings the page up to date with the draft first */
export function startSharing(current) {
  /** @type {(selector: string, act: (pack: Pack, title: string) => unknown) => void} */
  const onPress = (selector, act) => {
    find(selector).onclick = () => {
      const pack = current()
      if (pack) act(pack, String(pack.title(languageInUse())))
      else find('#obstacle').scrollIntoView({ block: 'center' })
    }
  }
  /** @param {boolean} isCopied */
  const sayCopied = (isCopied) => {
    if (!isCopied) find('#pack-link').select()
    report(say(isCopied ? 'workshop.share.copied' : 'transfer.copy-by-hand'))
  }
  const zipOf = (/** @type {Uint8Array} */ bytes) => new Blob([bytes.slice()], { type: 'application/zip' })

  /**
   * What was sent goes into My packs, so that its results can be read after the draft has changed.
   * @type {typeof onPress}
   */
  const onSend = (selector, act) => onPress(selector, (pack, title) => {
    act(pack, title)
    keepPack(pack).catch(console.warn)
  })

  onPress('#try', (pack) => tryPack(pack, { level: pack.wordBoards() > 0 ? 'word-pairs' : draft.levels[0].id }))
  onPress('#try-level', (pack) => tryPack(pack, { level: chosenLevelId() }))
  onSend('#to-share', () => find('#share').scrollIntoView({ block: 'start' }))
  onSend('#copy-link', () => copy(find('#pack-link').value, sayCopied))
  onSend('#send-link', (_, title) => share(title, title, find('#pack-link').value, (outcome) => outcome !== 'cancelled' && sayCopied(outcome === 'copied')))
  onSend('#save-file', (pack, title) => download(`${asFileName(title)}.zip`, zipOf(pack.toFile())))
  onPress('#save-site', async (pack, title) => {
    const { description, logo } = JSON.parse(pack.json())
    find('#save-site').toggleAttribute('aria-busy', true)
    // The draft may change meanwhile, and this pack is then freed.
    const own = pack.copy()
    await siteZip(own, { title, description: inOwnLanguage(description), address: draft.address.trim(), logo }).then(
      (zip) => download(`${asFileName(title)} - site.zip`, zipOf(zip)),
      () => report(say('workshop.share.site-failed')),
    )
    own.free()
    find('#save-site').removeAttribute('aria-busy')
  })
  find('#send-link').hidden = !navigator.share
  find('#pack-link').onfocus = () => find('#pack-link').select()
}
