// All that the wasm calls. crates/linkminigame/src/platform.rs declares the same names.
import { IntlMessageFormat } from 'intl-messageformat'
import { isolate } from '../../www/bidi.js'
import catalogs from '../generated/catalogs.js'

const DAY_MS = 86_400_000
const clock = wx.getPerformance()
/** WeChat's storage is slow to read, and nothing else writes to it. @type {Map<string, string | undefined>} */
const stored = new Map()

/** @param {string} key */
export function load(key) {
  try {
    if (!stored.has(key)) stored.set(key, wx.getStorageSync(key) || undefined)
  } catch (error) {
    console.warn(error)
  }
  const value = stored.get(key)
  return value === undefined ? undefined : String(value)
}

/**
 * @param {string} key
 * @param {string | undefined} value
 */
export function store(key, value) {
  try {
    if (value === undefined) wx.removeStorageSync(key)
    else wx.setStorageSync(key, value)
    stored.set(key, value)
    return true
  } catch (error) {
    console.warn(error)
    return false
  }
}

/** A board's seed is no secret. */
export const entropy = () => Math.floor(Math.random() * 2 ** 32)
export const wallClock = () => Date.now()
/** WeChat gives microseconds. */
export const steadyClock = () => clock.now() / 1000
export const utcOffset = () => -new Date().getTimezoneOffset()

/** @type {(lang: string, key: string, values?: string) => string | undefined} */
export function formatMessage(lang, key, values = '{}') {
  const { messages } = catalogs[lang]
  // A few messages speak of a browser or a link, and have a wording for here.
  const message = messages[`minigame.${key}`] ?? messages[key]
  if (!Array.isArray(message)) return message
  const isolated = JSON.parse(values, (_, value) => (typeof value === 'string' ? isolate(value, String(messages['lang.dir'])) : value))
  return String(new IntlMessageFormat(message, lang).format(isolated))
}

/** @param {number} daysSince1970 */
export const formatDay = (daysSince1970) => new Date(daysSince1970 * DAY_MS).toISOString().slice(0, 10)

/** @type {(lang: string, atlas: string, index: number) => string} */
export const nameOfPicture = (lang, atlas, index) => catalogs[lang].pictures[atlas][index]
