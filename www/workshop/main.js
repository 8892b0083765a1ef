// The workshop. Each section edits the draft, and this file saves it and keeps the rest of the page in step.
import { formatMessage } from '../catalogs.js'
import { Pack } from '../generated/linkworkshop.js'
import { describeProblem, problemIn } from '../packs/problem.js'
import { packFile } from '../packs/shelf.js'
import { find, inOwnLanguage, onFiles, say, showText, startPage } from '../packs/side-page.js'
import { loadWasm, packInLink } from '../packs/wasm.js'
import { markAreas, showScrollHints } from '../scroll-hint.js'
import { draft, emptyDraft, isEmpty, loadDraft, saveDraft, setPixels, watchOtherTabs } from './draft.js'
import { draftOfPack } from './from-pack.js'
import { faultOfLevel, numberIn, showLevels, startLevels } from './levels.js'
import { showPhotos, startPhotos } from './photos.js'
import { showResults } from './results.js'
import { restoreScroll, showSharing, startSharing } from './sharing.js'
import { configOfDraft, facts, packOfDraft } from './to-pack.js'
import { showWords, startWords } from './words.js'

const RESULTS_KEY = 'lianliankan.draft-results'
const STOCK_ACCENT = '#cf3a22'
/** Making the pack and its QR code waits for a pause in typing. */
const QUIET_MS = 120

/** @type {Pack | undefined} */
let pack
let pending = 0
let isSaved = true

function update() {
  clearTimeout(pending)
  pending = 0
  pack?.free()
  pack = undefined
  let obstacle
  try {
    const config = configOfDraft('')
    if ('pairs' in config || 'levels' in config) pack = packOfDraft(say('workshop.untitled'))
    else obstacle = say('workshop.share.empty')
  } catch (thrown) {
    const problem = problemIn(thrown)
    const level = problem.member?.match(/^levels\[(\d+)\]/)
    obstacle = (level && faultOfLevel(Number(level[1]))) || describeProblem(problem, formatMessage)
  }
  showSharing(pack, obstacle)
  showResults(pack)
  markAreas()
  find('#photos-unused').hidden ||= draft.levels.length > 0
}

function changed() {
  // An old link must not be copied meanwhile.
  find('#pack-link').value = ''
  clearTimeout(pending)
  pending = window.setTimeout(update, QUIET_MS)
  saveDraft().then((worked) => {
    isSaved = worked
    showText(find('#trouble'), !worked && say('workshop.draft.unsaved'))
  })
}

function showAll() {
  for (const name of /** @type {const} */ (['title', 'description', 'address'])) find(`#${name}`).value = inOwnLanguage(draft[name])
  for (const [tool, count] of Object.entries(draft.tools)) find(`#tools [name=${tool}]`).value = String(count)
  find('#accent').value = /^#\w{6}$/.test(draft.rest.colors?.accent) ? draft.rest.colors.accent : STOCK_ACCENT
  showWords()
  showPhotos()
  showLevels()
  update()
}

/** @type {(next: typeof draft, pixels?: Map<string, import('./draft.js').Pixels>) => void} */
function replaceDraft(next, pixels = new Map()) {
  if (!isEmpty() && !confirm(say('workshop.draft.replace'))) return
  Object.assign(draft, next)
  for (const [id, bytes] of pixels) setPixels(id, bytes)
  changed()
  showAll()
}

/** @param {() => Pack | Promise<Pack>} read */
async function openPack(read) {
  try {
    const opened = await read()
    const next = await draftOfPack(opened).catch(() => refuse('damaged'))
    opened.free()
    showText(find('#open-problem'), '')
    replaceDraft(next.draft, next.pixels)
  } catch (thrown) {
    showText(find('#open-problem'), describeProblem(problemIn(thrown), formatMessage))
    find('#open').toggleAttribute('open', true)
  }
}

/** @param {string} cause */
const refuse = (cause) => Promise.reject(JSON.stringify({ cause, values: [] }))

/** A result's link opens this page, and so does Edit in My packs. */
async function followHash() {
  const { hash } = location
  const [link, id] = [packInLink(hash), hash.match(/^#my-pack=(\w+)/)?.[1]]
  if (link === undefined && !id && !hash.startsWith('#result=')) return
  history.replaceState(null, '', location.pathname + location.search)
  if (link !== undefined) return openPack(() => Pack.ofLink(link))
  if (id) return openPack(() => packFile(id).then((file) => (file ? Pack.ofFile(file) : refuse('gone'))))
  const field = find('#result-links')
  if (!field.value.includes(hash)) field.value = `${field.value}\n${location.href}${hash}`.trim()
  field.dispatchEvent(new Event('input'))
  requestAnimationFrame(() => find('#results').scrollIntoView())
}

function listenToFields() {
  for (const name of /** @type {const} */ (['title', 'description', 'address'])) {
    find(`#${name}`).oninput = () => {
      draft[name] = find(`#${name}`).value
      changed()
    }
  }
  find('#accent').oninput = () => {
    draft.rest.colors = { ...draft.rest.colors, accent: find('#accent').value }
    changed()
  }
  find('#tools').oninput = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target)
    Object.assign(draft.tools, { [input.name]: numberIn(input) })
    changed()
  }
  find('#open-link').oninput = () => {
    const { value } = find('#open-link')
    const link = packInLink(value)
    showText(find('#open-problem'), link === undefined && value.trim() !== '' && say('workshop.open.no-link'))
    if (link !== undefined) openPack(() => Pack.ofLink(link))
  }
  onFiles(find('#pack-file'), ([file]) => openPack(async () => (file.size > facts().limits.bytes ? refuse('too-large') : Pack.ofFile(new Uint8Array(await file.arrayBuffer())))))
  find('#start-over').onclick = () => replaceDraft(emptyDraft())
}

/** They are kept, since a teacher may open them one link at a time. */
function keepResults() {
  const field = find('#result-links')
  /** @param {() => void} use */
  const withStorage = (use) => {
    try {
      use()
    } catch (error) {
      console.warn(error)
    }
  }
  withStorage(() => (field.value = localStorage.getItem(RESULTS_KEY) ?? ''))
  field.oninput = () => {
    showResults(pack)
    withStorage(() => localStorage.setItem(RESULTS_KEY, field.value.match(/\S*#result=\S*/g)?.join('\n') ?? ''))
  }
}

startPage('workshop', async (onTrouble) => {
  const [trouble] = await Promise.all([loadDraft(), loadWasm(onTrouble)])
  showText(find('#trouble'), trouble && say(`workshop.draft.${trouble}`))
  startWords(changed)
  startLevels(changed)
  startPhotos(() => {
    changed()
    showAll()
  })
  startSharing(() => {
    if (pending) update()
    return pack
  })
  listenToFields()
  showScrollHints(find('#sheet'))
  keepResults()
  showAll()
  addEventListener('hashchange', followHash)
  addEventListener('beforeunload', (event) => isSaved || isEmpty() || event.preventDefault())
  // This tab would write its older draft over the other's.
  watchOtherTabs(() => (document.hasFocus() && !document.hidden ? location.reload() : addEventListener('focus', () => location.reload())))
  requestAnimationFrame(restoreScroll)
  await followHash()
})
