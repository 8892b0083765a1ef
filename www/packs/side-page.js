// What the workshop and My packs share: their start, and a few words of DOM.
import { LANGUAGES, addMessages, formatMessage, languageInUse, loadFirstCatalog, markPageLanguage, spareFor, translate } from '../catalogs.js'
import { loadJson, loadStyles } from '../files.js'
import addresses from '../generated/workshop-catalogs.js'
import { languageOfTag } from '../language-tags.js'
import { keepTheme, likelyLanguage } from '../preferences.js'

/** @type {(selector: string, within?: ParentNode) => HTMLInputElement} typed as a field, since most of what is looked up is one */
export const find = (selector, within = document) => /** @type {HTMLInputElement} */ (within.querySelector(selector))

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const say = (key, values = {}) => String(formatMessage(key, Object.entries(values).map(([name, value]) => [name, String(value)])))

/** A copy of the one element in `<template id="t-NAME">`. @param {string} name */
export function fromTemplate(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`t-${name}`))
  const element = /** @type {HTMLElement} */ (content.children[0].cloneNode(true))
  translate(element)
  return element
}

/** @type {(tag: string, text: string | number) => HTMLElement} */
export const withText = (tag, text) => Object.assign(document.createElement(tag), { textContent: String(text), dir: 'auto' })

/** It is hidden while there is none. @type {(element: HTMLElement, text: string | false | undefined) => void} */
export function showText(element, text) {
  element.hidden = !text
  element.textContent = text || ''
}

/** A text of the config, which may have a wording for each language. @param {unknown} text */
export function inOwnLanguage(text) {
  const wordings = /** @type {Record<string, string>} */ (typeof text === 'string' ? { text } : (text ?? {}))
  const tags = Object.keys(wordings).filter((tag) => wordings[tag])
  const own = tags.find((tag) => languageOfTag(tag, LANGUAGES) === languageInUse())
  return wordings[own ?? languageOfTag(languageInUse(), tags) ?? languageOfTag('en', tags) ?? tags[0]] ?? ''
}

/** The address of another page of the site, in the language that this one's link asked for. @type {(page: string, query?: Record<string, string>) => string} */
export function pageAt(page, query = {}) {
  const [url, lang] = [new URL(page, location.href), new URLSearchParams(location.search).get('lang')]
  url.search = String(new URLSearchParams({ ...query, ...(lang && { lang }) }))
  return url.href
}

/** @type {(input: HTMLInputElement, take: (files: File[]) => void) => void} */
export function onFiles(input, take) {
  input.onchange = () => {
    const files = [...(input.files ?? [])]
    // So that choosing the same file again is a change too.
    input.value = ''
    if (files.length > 0) take(files)
  }
}

/**
 * The words that the game's catalog leaves out, in a spare language if they are held up.
 * @param {() => void} onTrouble
 * @returns {Promise<import('../catalogs.js').Catalog['messages']>}
 */
function loadOwnWords(onTrouble) {
  /** @type {Promise<void> | undefined} */
  let spare
  return new Promise((resolve) => {
    loadJson(addresses[languageInUse()], () => (spare ??= loadJson(addresses[spareFor(languageInUse())], onTrouble).then(resolve))).then(resolve)
  })
}

/**
 * Shows the page once it has its styles and words, and `start` has run.
 * @param {string} title its key in the catalogs
 * @param {(onTrouble: () => void) => Promise<void>} start
 */
export async function startPage(title, start) {
  if (document.readyState === 'loading') await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve))
  keepTheme()
  matchMedia('(prefers-color-scheme: dark)').onchange = keepTheme
  const onTrouble = () => void (find('#retrying').hidden = false)
  await Promise.all([loadStyles(onTrouble), loadFirstCatalog(likelyLanguage(LANGUAGES), onTrouble)])
  addMessages(await loadOwnWords(onTrouble))
  markPageLanguage()
  document.title = `${say(title)} · ${say('title')}`
  translate(document.body)
  for (const link of document.querySelectorAll('a[data-keeps-lang]')) link.setAttribute('href', pageAt(String(link.getAttribute('href'))))
  await start(onTrouble)
  find('#retrying').hidden = true
  find('main').hidden = false
  // The game's page installs it too, but a visitor may come here first.
  navigator.serviceWorker?.register('service-worker.js').catch(console.warn)
}
