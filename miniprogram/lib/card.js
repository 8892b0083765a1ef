// The card that WeChat's menu sends to a friend.
const { sharedPath } = require('./link')

/** @typedef {{title: string, path: string}} Card */

const INVITATIONS = {
  zh: { game: '连连看：每一局都能消完', challenge: '连连看：来挑战这一局！' },
  'zh-Hant': { game: '連連看：每一局都能消完', challenge: '連連看：來挑戰這一局！' },
  en: { game: 'Lianliankan: every board can be cleared', challenge: 'Lianliankan: take this challenge!' },
}

/**
 * @param {string} route the game page's, without a leading slash
 * @param {import('./result').Result} result
 * @returns {Card}
 */
function resultCard(route, { title, challenge }) {
  return { title, path: sharedPath(route, challenge ? { challenge } : {}) }
}

/** WeChat's own languages have a wording. Any other gets the English one. @param {string} lang */
function invitationsIn(lang) {
  if (!/^zh\b|^zh_/i.test(lang)) return INVITATIONS.en
  return INVITATIONS[/hant|tw|hk|mo/i.test(lang) && !/hans/i.test(lang) ? 'zh-Hant' : 'zh']
}

/**
 * The language words the title only: the friend plays in their own.
 * @param {string} route
 * @param {import('./link').Link} link
 * @returns {Card}
 */
function invitationCard(route, { lang = 'zh', ...game }) {
  const titles = invitationsIn(lang)
  return { title: game.challenge ? titles.challenge : titles.game, path: sharedPath(route, game) }
}

module.exports = { resultCard, invitationCard }
