// The two forms of `expected`: a setup, or a level of config.json.
import { MAX_KIND, MAX_SIDE, readUint32 } from '../../linkcore/js/arguments.js'
import { memberNames, oneOf, readMembers } from '../../linkcore/js/members.js'
import { MARKS, TOOLS } from './check.js'
import { readExpectedLevel } from './level.js'
import { each, integer, orNull, requireMembers, seed, shape, shift } from './members.js'

const boolean = oneOf([true, false])

/** @type {Record<string, import('./members.js').Reader>} */
const SETUP = {
  seed,
  rows: integer(1, MAX_SIDE),
  cols: integer(1, MAX_SIDE),
  types: integer(1, MAX_KIND),
  shift,
  timeLimit: orNull(readUint32),
  tools: (value, path) => readMembers(value, path, each(TOOLS, readUint32)),
  dealt: boolean,
  shape: orNull(shape),
  freeUndo: boolean,
  freeHints: boolean,
  lives: orNull(readUint32),
  marks: (value, path) => readMembers(value, path, each(MARKS, readUint32)),
}

/**
 * @param {unknown} expected
 * @returns {import('./check.js').Wanted}
 */
export function readExpected(expected) {
  if (memberNames(expected, 'expected').includes('level')) return readExpectedLevel(expected)
  const setup = readMembers(expected, 'expected', SETUP)
  requireMembers(setup, 'expected', ['rows', 'cols', 'types'])
  return { setup }
}
