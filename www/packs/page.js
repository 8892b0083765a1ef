// My packs: those that were opened on this device, the samples, and a way to open a file.
import { fetchAtlas } from '../atlases.js'
import { formatMessage } from '../catalogs.js'
import { Files, Pack, limits } from '../generated/linkworkshop.js'
import { describeProblem, problemIn } from './problem.js'
import { SAMPLES } from './samples.js'
import { keepPack, listPacks, removePack } from './shelf.js'
import { find, fromTemplate, inOwnLanguage, onFiles, pageAt, say, showText, startPage } from './side-page.js'
import { loadWasm } from './wasm.js'

/** @param {import('./shelf.js').Entry} entry */
function rowOf({ id, title, done, total }) {
  const [row, name] = [fromTemplate('pack'), inOwnLanguage(title) || say('workshop.untitled')]
  find('a', row).setAttribute('href', pageAt(`./#my-pack=${id}`))
  find('b', row).textContent = name
  find('small', row).textContent = total > 0 ? say('words.progress', { cleared: done, boards: total }) : ''
  find('.bar', row).style.setProperty('--permille', String((1000 * done) / Math.max(total, 1)))
  find('[data-edit]', row).setAttribute('href', pageAt(`workshop.html#my-pack=${id}`))
  find('[data-edit]', row).setAttribute('aria-label', say('workshop.shelf.edit', { name }))
  find('button', row).setAttribute('aria-label', say('menu.dismiss', { item: name }))
  find('button', row).onclick = () => confirm(say('workshop.shelf.remove', { name })) && removePack(id).then(showShelf)
  return row
}

async function showShelf() {
  const entries = await listPacks().catch(() => [])
  find('#shelf').replaceChildren(...entries.map(rowOf))
  find('#empty').hidden = entries.length > 0
}

/** @param {[string, typeof SAMPLES[string]]} sample */
function cardOf([name, { emblem, config }]) {
  const [card, title] = [fromTemplate('sample'), say(`workshop.sample.${name}`)]
  fetchAtlas(emblem.split(' ')[0])
  find('i', card).className = `face ${emblem}`
  find('b', card).textContent = title
  card.dataset.sample = name
  card.onclick = async () => {
    await loadWasm()
    location.assign(pageAt(`./#pack=${Pack.ofConfig(JSON.stringify({ version: 1, title, ...config }), new Files()).toLink()}`))
  }
  return card
}

/** @param {File} file */
async function openFile(file) {
  await loadWasm()
  let pack
  try {
    if (file.size > JSON.parse(limits()).bytes) return showText(find('#problem'), say('pack.too-large'))
    pack = Pack.ofFile(new Uint8Array(await file.arrayBuffer()))
  } catch (thrown) {
    return showText(find('#problem'), describeProblem(problemIn(thrown), formatMessage))
  }
  const link = pack.toLink()
  try {
    await keepPack(pack)
    location.assign(pageAt(`./#my-pack=${pack.id()}`))
  } catch {
    if (link) location.assign(pageAt(`./#pack=${link}`))
    else showText(find('#problem'), say('workshop.shelf.full'))
  }
}

startPage('packs', async () => {
  find('#samples').append(...Object.entries(SAMPLES).map(cardOf))
  onFiles(find('#pack-file'), ([file]) => openFile(file))
  // Back may bring this page out of the browser's cache, with the progress that it had.
  addEventListener('pageshow', showShelf)
  await showShelf()
  loadWasm()
})
