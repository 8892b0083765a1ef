// Measures what a page shows, and lists what a player could not see, read or hit.

/** Runs in the page, so it uses nothing from outside itself. Each fault is `kind: what`. */
function measure() {
  const CONTROLS = 'button, a[href], input, select, textarea'
  /** What leads on from a screen. A tip's buttons only answer a question beside it. */
  const MAIN_BUTTONS = ':not(.tip) > .primary, .centred :is(.buttons, .links) button, .sheet :is(header, footer) button'
  const LEAST = { target: 44, text: 11, bar: 16, sliderStep: 4, scrollingArea: 88 }
  const SLIDER_THUMB = 28
  /** Pixels that rounding can account for. */
  const SLACK = 1

  const faults = new Set()
  const nameOf = (element) => {
    const words = (element.getAttribute('aria-label') ?? element.innerText ?? '').trim().replace(/\s+/g, ' ').slice(0, 30)
    const name = element.id ? `#${element.id}` : [element.localName, ...element.classList].join('.')
    return words ? `${name} “${words}”` : name
  }
  const report = (kind, element, detail = '') => faults.add(`${kind}: ${nameOf(element)} ${detail}`.trim())

  const style = getComputedStyle
  const boxOf = (element) => element.getBoundingClientRect()
  const lineage = (element) => (element && element !== document.body ? [element, ...lineage(element.parentElement)] : [])
  const scrolls = (element) => /auto|scroll/.test(style(element).overflowY)
  const isPainted = (element) => !/, 0\)$/.test(style(element).backgroundColor)
  const common = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) })
  const overlap = (a, b) => {
    const { left, right, top, bottom } = common(a, b)
    return right - left > SLACK && bottom - top > SLACK
  }
  const fitsAcross = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK
  const fits = (inner, outer) => fitsAcross(inner, outer) && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK
  const sheet = document.querySelector('#sheet:not([hidden]) > *')
  /** The workshop and My packs scroll as a whole, under a bar that stays. */
  const pageScrolls = !sheet && !document.body.dataset.status
  const screen = { left: 0, top: pageScrolls ? -Infinity : 0, right: innerWidth, bottom: pageScrolls ? Infinity : innerHeight }

  /** The table counts as one thing: what lies over its tiles is meant to. So does a level that is being drawn. */
  function shownIn(element) {
    const { display, opacity, clipPath, visibility } = style(element)
    if (display === 'none' || opacity === '0' || clipPath === 'inset(50%)') return []
    const inner = element.matches('#table, #painter, svg, select') ? [] : [...element.children].filter((child) => child.matches(':not(details:not([open]) > :not(summary))')).flatMap(shownIn)
    return visibility === 'visible' && display !== 'contents' ? [element, ...inner] : inner
  }
  const screens = sheet ?? document.querySelector('main')
  const shown = [screens, ...document.querySelectorAll('#toasts, #wechat-menu')].flatMap(shownIn)

  /** One box for each line, as high as its letters and not as its font's spacing. */
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range()
    range.setStart(node, start)
    range.setEnd(node, end)
    const reach = parseFloat(style(node.parentElement).fontSize) * 0.4
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, y, height }) => ({ left, right, top: y + height / 2 - reach, bottom: y + height / 2 + reach }))
  }
  const texts = shown.flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()))
  const controls = shown.filter((element) => element.matches(CONTROLS))
  const whole = (element) => ({ element, box: boxOf(element) })
  const parts = [
    ...shown.filter((element) => element.matches(`${CONTROLS}, .bar, #table`)).map(whole),
    ...texts.flatMap((node) => linesOf(node).map((box) => ({ element: node.parentElement, box, isText: true }))),
  ]

  function findCovered() {
    const withArea = (part) => ({ ...part, area: lineage(part.element.parentElement).find(scrolls) })
    const inSight = ({ box, area }) => (area ? common(box, boxOf(area)) : box)
    const below = parts.map(withArea)
    const above = [...below, ...shown.filter(isPainted).map(whole).map(withArea)]
    for (const [index, a] of below.entries()) {
      for (const b of above.slice(index + 1)) {
        if (!overlap(a.box, b.box) || a.element.contains(b.element) || b.element.contains(a.element)) continue
        if (a.element.closest('.bottom') !== b.element.closest('.bottom')) continue
        if (a.area === b.area || overlap(inSight(a), inSight(b))) report('covered', a.element, `and ${nameOf(b.element)}`)
      }
    }
  }

  function findCut() {
    for (const { element, box, isText } of parts) {
      const holders = lineage(isText ? element : element.parentElement)
      const area = holders.find(scrolls)
      const bounds = (holder) => style(holder).overflowX !== 'visible' || isPainted(holder) || holder.matches(CONTROLS)
      const inside = holders.slice(0, area && holders.indexOf(area)).filter(bounds).every((holder) => fits(box, boxOf(holder)))
      const withinReach = area ? fitsAcross(box, boxOf(area)) && box.top + area.scrollTop >= boxOf(area).top - SLACK : fits(box, screen)
      if (!inside || !withinReach) report('cut', element)
    }
    const ruler = document.createElement('canvas').getContext('2d')
    for (const select of controls.filter((control) => control.matches('select'))) {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, whiteSpace } = style(select)
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
      const unbroken = (text) => (whiteSpace === 'normal' ? text.split(/ |(?=[\u3000-\u9fff])/) : [text])
      const long = [...select.options].find(({ text }) => unbroken(text).some((part) => ruler.measureText(part).width > room))
      if (long) report('cut', long)
    }
  }

  /** Chinese may break anywhere in a sentence, but a label of up to four characters is one word. What a user wrote may be any length. */
  function findBrokenWords() {
    for (const node of texts.filter(({ parentElement }) => parentElement.dir !== 'auto')) {
      for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}\p{Script=Hangul}\d’]{2,}|^\p{Script=Han}{2,4}$/gu)) {
        const lines = linesOf(node, index, index + word.length)
        if (lines.some(({ top }) => top >= lines[0].bottom)) report('broken word', node.parentElement, word)
      }
    }
  }

  function findSmall() {
    for (const control of controls.filter((control) => !control.disabled)) {
      const { width, height } = boxOf(control.type === 'checkbox' ? control.closest('label') : control)
      if (Math.min(width, height) < LEAST.target - 0.1) report('small target', control, `${Math.round(width)}x${Math.round(height)}`)
      if (control.type === 'range' && (width - SLIDER_THUMB) / (control.max - control.min) < LEAST.sliderStep) report('short slider', control, `${control.name} ${Math.round(width)}`)
    }
    for (const { parentElement } of texts) if (parseFloat(style(parentElement).fontSize) < LEAST.text) report('small text', parentElement)
    for (const bar of shown.filter((element) => element.matches('.bar'))) if (boxOf(bar).width < LEAST.bar) report('short bar', bar)
  }

  /** A board's tiles cannot all be 44 px on a phone. Smaller ones must be as large as the stage can hold. */
  function findSmallTiles() {
    const table = shown.find((element) => element.matches('#table'))
    const cell = table?.querySelector('.cell')
    if (!cell) return
    const [pitch, { width, height }, stage] = [boxOf(cell).width, boxOf(table), boxOf(table.parentElement)]
    const largest = pitch * Math.min(stage.width / width, stage.height / height)
    if (pitch < LEAST.target && largest > pitch + 1.1) report('small tiles', table, `${pitch} px where ${Math.floor(largest)} fit`)
  }

  function findOutOfSight() {
    for (const button of controls.filter((control) => control.matches(MAIN_BUTTONS))) {
      const frames = [screen, ...lineage(button).filter(scrolls).map(boxOf)]
      if (!frames.every((frame) => fits(boxOf(button), frame))) report('below the fold', button)
    }
    for (const area of shown.filter((element) => scrolls(element) && !element.matches(CONTROLS))) {
      if (area.scrollHeight - area.scrollTop - area.clientHeight <= 8) continue
      if (style(area).maskImage === 'none') report('no scroll hint', area)
      if (area.clientHeight < LEAST.scrollingArea) report('cramped', area, `${area.clientHeight} px high`)
    }
    // The title has the level's or stage's number. Only a toast may take its place.
    const title = document.querySelector('#game h1')
    if (shown.includes(title?.parentElement) && !shown.includes(title) && !document.querySelector('#toasts p')) report('missing', title)
  }

  for (const find of [findCovered, findCut, findBrokenWords, findSmall, findSmallTiles, findOutOfSight]) find()
  return [...faults]
}

/** Lets the page fit itself to its size. Resize observers report after a frame's callbacks, so it takes two frames. */
export function settle(page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame)
  })
}

/** With everything scrolled to its top, as a player first sees it. */
export async function layoutFaults(page) {
  await page.evaluate(() => document.querySelectorAll('#menu, #sheet *').forEach((area) => (area.scrollTop = 0)))
  await settle(page)
  return page.evaluate(measure)
}
