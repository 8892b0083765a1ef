// Marks a scrolling area while more of it lies below, since a phone shows no scroll bar. sheets.css draws the hint.

const AREAS = '#menu, #stage, #sheet .scroll, #preview'
/** So little hides only padding. */
const SLACK_PX = 6

export function markAreas() {
  for (const area of document.querySelectorAll(AREAS)) {
    area.toggleAttribute('data-more-below', getComputedStyle(area).overflowY === 'auto' && area.scrollHeight - area.scrollTop - area.clientHeight > SLACK_PX)
  }
}

/** @param {Element} sheet the element that holds each dialog in turn */
export function showScrollHints(sheet) {
  // It reports after layout, so measuring forces none.
  const sizes = new ResizeObserver(markAreas)
  const watchAreas = () => {
    sizes.disconnect()
    for (const area of document.querySelectorAll(AREAS)) for (const part of [area, ...(area.id === 'preview' ? [] : area.children)]) sizes.observe(part)
  }
  watchAreas()
  new MutationObserver(watchAreas).observe(sheet, { childList: true, subtree: true })
  addEventListener('scroll', markAreas, { capture: true, passive: true })
}
