// The results that the page posts, and keeping the last one.
const { linkFrom } = require('./link')

/**
 * @typedef {object} Result
 * @property {'result'} type
 * @property {1} version
 * @property {boolean} won
 * @property {number} score
 * @property {number} seconds
 * @property {string} title a sentence with the score, in the player's language
 * @property {string | null} challenge the token that lets a friend play the same game
 * @property {string} lang
 */

const STORAGE_KEY = 'lianliankan.result'

/**
 * @param {any} message
 * @returns {message is Result}
 */
function isResult(message) {
  if (!message || message.type !== 'result' || message.version !== 1) return false
  const { won, score, seconds, title, challenge, lang } = message
  const link = linkFrom({ challenge, lang })
  return (
    typeof won === 'boolean' &&
    [score, seconds].every((count) => Number.isInteger(count) && count >= 0) &&
    typeof title === 'string' &&
    title !== '' &&
    'lang' in link &&
    (challenge === null || 'challenge' in link)
  )
}

/**
 * WeChat hands over everything that was ever posted, each time, so only the last result counts.
 * @param {unknown} messages
 * @returns {Result | null}
 */
function lastResult(messages) {
  return (Array.isArray(messages) && messages.filter(isResult).pop()) || null
}

/** @param {unknown} messages */
function hasLeftLink(messages) {
  return Array.isArray(messages) && messages.some((message) => message && message.type === 'link-left')
}

/** @param {Result} result */
function storeResult(result) {
  try {
    wx.setStorageSync(STORAGE_KEY, result)
  } catch (error) {
    console.warn('The result could not be stored', error)
  }
}

function storedResult() {
  try {
    return lastResult([wx.getStorageSync(STORAGE_KEY)])
  } catch (error) {
    console.warn('The stored result could not be read', error)
    return null
  }
}

module.exports = { hasLeftLink, lastResult, storeResult, storedResult }
