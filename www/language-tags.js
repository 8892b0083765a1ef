// Which language a tag asks for. crates/linkconfig/src/lang.rs decides this for the game, and the scripts follow it.

/** @param {string} tag */
const subtagsOf = (tag) => tag.trim().toLowerCase().split(/[-_]/)

/** Whether they are one language, perhaps in two scripts or regions. @type {(one: string, other: string) => boolean} */
export const areAkin = (one, other) => subtagsOf(one)[0] === subtagsOf(other)[0]

/**
 * @param {string} tag such as `ja`, `pt-BR` or `zh_TW`
 * @param {string[]} languages ids to choose from
 */
export function languageOfTag(tag, languages) {
  const asked = subtagsOf(tag).slice(1)
  if (!asked.includes('hans') && asked.some((region) => ['tw', 'hk', 'mo'].includes(region))) asked.push('hant')
  const akin = languages.filter((id) => areAkin(id, tag)).sort((one, other) => other.length - one.length)
  return akin.find((id) => subtagsOf(id).slice(1).every((subtag) => asked.includes(subtag))) ?? akin.find(Boolean)
}
