// Why a pack was refused, in words.

/** @typedef {import('../generated/linkworkshop.js').Problem} Problem */
/** @typedef {(key: string, values?: [string, string][]) => string | undefined} Format */

/**
 * The wasm throws a problem as JSON. Anything else is a fault of ours, and is thrown again.
 * @param {unknown} thrown
 * @returns {Problem}
 */
export function problemIn(thrown) {
  if (typeof thrown !== 'string') throw thrown
  return JSON.parse(thrown)
}

/** @type {(problem: Problem, format: Format) => string} */
export function describeProblem({ cause, member, values }, format) {
  if (member === undefined) return String(format(`pack.${cause}`, values))
  if (member === '') return String(format(cause === 'syntax' || cause === 'encoding' ? `pack.${cause}` : 'pack.damaged', values))
  return String(format('pack.mistake', [['member', member], ['cause', String(format(`mistake.${cause}`, values))]]))
}
