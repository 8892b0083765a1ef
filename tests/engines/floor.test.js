// CSS, markup and web APIs against iOS 15.1 and Chrome 96.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { scenes } from '../../testkit/scenes.js'
import { useSite } from '../../testkit/site.js'
import { API, isLacking } from '../../testkit/engines/floor.js'
import { shipped } from '../../testkit/engines/shipped.js'
import { tooNewInPage, tooNewInScript, tooNewInStyles } from '../../testkit/engines/too-new.js'

/** What may be used from above the floor, and why it does no harm. */
const HARMLESS = {
  '-webkit-touch-callout': 'only asked about, to tell iOS from macOS',
  ...Object.fromEntries(['.getVoices', '.speak', '.speechSynthesis', 'SpeechSynthesisUtterance', 'speechSynthesis'].map((name) => [name, 'a word is then not spoken'])),
  ...Object.fromEntries(['.command', '.limits', '.token', 'restore'].map((name) => [name, 'a function of our own wasm'])),
  '.canShare': 'a picture is then downloaded',
  '.captureStackTrace': 'used only where it exists',
  '.contrast': "colord's own method",
  '.fromBase64': 'used only where it exists',
  '.isValid': "colord's own method",
  '.toHex': "colord's own method",
  '.dispose': 'Symbol.dispose is used only where it exists',
  '.format': "the package's own method",
  '.run': "the package's own method",
  '.drop': "the room socket's own method",
  '.opened': "the room socket's own member",
  '.retry': "the room socket's own member",
  '.share': 'the link is then copied',
  '.storage': 'the browser is then not asked to keep the storage',
  '.userActivation': 'used only where it exists',
  '.vibrate': 'used only where it exists',
  '.wakeLock': 'the screen may then dim in a room',
  '.transferControlToOffscreen': 'the effects are then painted on the main thread',
  '@media (forced-colors)': 'iOS has no forced colours',
  '@property': 'the score jumps to its total and does not count up',
  '[autocorrect]': 'a keyboard may correct what is typed into the backup field',
  'accent-color': 'ticks and sliders have the system’s colour',
  'align-content: end': 'used only on grids',
  'align-content: start': 'used only on grids; it is flex boxes that lack it',
  'align-self: end': 'used only in grids',
  'align-self: start': 'used only in grids',
  contain: 'it only saves work',
  'contain-intrinsic-size': 'it only saves work',
  'content-visibility': 'it only saves work',
  'cursor: grab': 'a phone has no cursor',
  'cursor: not-allowed': 'a phone has no cursor',
  'cursor: pointer': 'a phone has no cursor',
  'forced-color-adjust': 'iOS has no forced colours',
  'mask-composite': 'its prefixed form stands beside it',
  'word-break: auto-phrase': 'a Japanese line may break inside a phrase',
  'overflow-wrap: anywhere': 'a very long word may overflow its line',
  'overscroll-behavior': 'the page may bounce when it is dragged',
  resize: 'used only as `none`, which is all that iOS does',
  setImmediate: 'used only where it exists',
  'text-wrap': 'lines break as usual',
}

const FINDERS = { '.js': tooNewInScript, '.css': tooNewInStyles, '.html': tooNewInPage }
for (const [extension, find] of Object.entries(FINDERS)) {
  for (const file of shipped(extension)) {
    test(`${file} needs nothing from above the floor`, () => {
      assert.deepEqual(find(readFileSync(file, 'utf8')).filter((name) => !Object.hasOwn(HARMLESS, name)), [])
    })
  }
}

test('the finders tell new features from old ones', () => {
  assert.deepEqual(
    tooNewInScript('a.at(0); structuredClone(a); new BroadcastChannel(a); navigator.locks; URL.parse(a); JSON.parse(a); a.map(b); new ResizeObserver(a)'),
    ['.at', '.locks', '.parse', 'BroadcastChannel', 'structuredClone'],
  )
  assert.deepEqual(
    tooNewInStyles(`a:has(b):focus-visible { height: 1dvh; color: color-mix(in srgb, red, blue); overflow: clip; user-select: none; & b { top: 0 } }
      @container a { a:not(b) { inset: min(1vh, 1px); -webkit-appearance: none; appearance: none } }`),
    [':focus-visible', ':has', '@container', 'color-mix()', 'dvh', 'nesting', 'overflow: clip', 'user-select'],
  )
  assert.deepEqual(tooNewInPage('<p hidden></p><template><dialog inert></dialog></template>'), ['<dialog>', '[inert]'])
})

const newPlayer = useSite()

/** Runs in the page. */
function removeApis(lacking) {
  for (const { owner, name } of lacking) {
    // Response.json is new as a static method, and old on an instance.
    const isStatic = Object.prototype.hasOwnProperty.call(window[owner] ?? {}, name)
    const holders = owner === 'Window' ? [window] : [window[owner], !isStatic && window[owner]?.prototype]
    for (const holder of holders.filter(Boolean)) Reflect.deleteProperty(holder, name)
  }
}

// Names cannot show what the wasm looks up as it runs.
test('every screen works in a Chromium that has lost the APIs from above the floor', async (t) => {
  const player = await newPlayer(t)
  const lacking = API.filter(({ feature }) => isLacking(feature)).map(({ owner, name }) => ({ owner, name }))
  await player.page.evaluateOnNewDocument(removeApis, lacking)
  for await (const scene of scenes(player, 'en')) assert.equal(await player.attribute('body', 'data-failed'), null, scene)
  const left = await player.page.evaluate(() => [[].at, window.structuredClone, navigator.vibrate, document.body.inert].map((api) => typeof api))
  assert.deepEqual(left, Array(4).fill('undefined'))
})
