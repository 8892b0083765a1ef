// A level of config.json, read as the page reads it. Where the page names a mistake and deals a
// stock value, this refuses: the owner did not mean that game.
import { readLevel } from '../../../pkg/bindings/linkverify.js'
import { asJson, readMembers } from '../../linkcore/js/members.js'
import { refusal } from '../../linkcore/js/refusal.js'
import { seed } from './members.js'

const PATHS = new Map(Object.entries({ rows: 'level.rows', cols: 'level.cols', types: 'level.kinds', shift: 'level.shift', timeLimit: 'level.seconds', shape: 'level.shape' }))

/**
 * @param {unknown} expected
 * @returns {import('./check.js').Wanted}
 */
export function readExpectedLevel(expected) {
  // Here `undefined` is no slip: it is what `config.tools` gives for a config that has none.
  const optional = (/** @type {unknown} */ value, /** @type {string} */ path) => (value === undefined || value === null ? null : asJson(value, path))
  const { level, tools, ...stated } = readMembers(expected, 'expected', { level: asJson, seed, tools: optional })
  try {
    return { setup: { ...readLevel(`{"levels": [${level}], "tools": ${tools ?? null}}`), ...stated }, paths: PATHS }
  } catch (error) {
    const [member, cause] = /** @type {Error} */ (error).message.split('\n')
    throw refusal('INVALID_ARGUMENT', `expected.${member.replace('levels[0]', 'level')}`, cause)
  }
}
