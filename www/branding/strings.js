// The config's words, under the keys of www/lang.

/** @type {Record<string, {tagline: string, tools: string, tile: string}>} */
const WORDS = {
  en: {
    tagline: 'Every board can be cleared',
    tools: 'Each game starts with tools of its own. Hint and Bomb pick a pair that keeps the board clearable when they know one.',
    tile: 'picture',
  },
  zh: { tagline: '每一局，都能消完', tools: '每局都有固定数量的道具。提示和炸弹会尽量挑不会走进死局的那一对。', tile: '图案' },
}

/**
 * A text that lacks the language is given in the one that it has.
 * @param {import('./read.js').Text | undefined} text
 * @param {string} lang
 */
export function inLanguage(text, lang) {
  return typeof text === 'object' ? (text[lang] ?? Object.values(text)[0]) : text
}

/**
 * @param {import('./read.js').Config} config
 * @param {string} lang
 * @returns {Record<string, string>}
 */
export function stringsOf({ title, tiles = [], levels = [], tools, claim }, lang) {
  const words = WORDS[lang] ?? WORDS.en
  /** @type {Record<string, string | undefined>} */
  const strings = {
    'title': inLanguage(title, lang),
    'tagline': title && words.tagline,
    'help.tools': tools && words.tools,
    'claim': inLanguage(claim?.label, lang),
  }
  tiles.forEach((tile, index) => (strings[`own-tile.${index + 1}`] = tile && (inLanguage(tile.name, lang) ?? `${words.tile} ${index + 1}`)))
  for (const level of levels) if (level) strings[`own-level.${level.id}`] ??= inLanguage(level.name, lang)
  return /** @type {Record<string, string>} */ (Object.fromEntries(Object.entries(strings).filter(([, text]) => text)))
}
