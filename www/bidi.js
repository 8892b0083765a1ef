// Keeps a value that is written in one direction from reordering a sentence in the other.

const DIRECTION_CONTROLS = '\u202a-\u202e\u2066-\u2069'
const RIGHT_TO_LEFT = '\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc'
/** What runs against each direction. Digits and signs follow the sentence. @type {Record<string, RegExp>} */
const AGAINST = {
  ltr: new RegExp(`[${RIGHT_TO_LEFT}\u200f${DIRECTION_CONTROLS}]`),
  rtl: new RegExp(`[^\\s!-@\u00a0-\u00bf×\u2000-\u2029${RIGHT_TO_LEFT}]`),
}

/** @param {string} text */
export const runsRightToLeft = (text) => new RegExp(`[${RIGHT_TO_LEFT}]`).test(text)

/**
 * Any other value is left as it is, so that a shared text has no needless hidden characters.
 * @param {string} value
 * @param {string} direction the sentence's: `ltr` or `rtl`
 */
export function isolate(value, direction) {
  return AGAINST[direction].test(value) ? `\u2068${value}\u2069` : value
}
