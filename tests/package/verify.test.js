import assert from 'node:assert/strict'
import { test } from 'node:test'
import init, { verify } from 'linkcore/verify'
import { slowChallenge } from '../../scripts/heavy-inputs.js'
import { assertRefuses } from './support/grids.js'
import { pinnedGames } from './support/pinned.js'

const GAMES = pinnedGames()
const gameOf = (isWanted) => GAMES.find(({ link }) => isWanted(link)).challenge
const HARD = gameOf((link) => link.get('level') === 'hard' && !link.has('shift') && !link.has('time'))

test("every token of the first release gives its game's result", async () => {
  assert.ok(GAMES.length > 300 && GAMES.some(({ won }) => !won))
  for (const { link, challenge, ...result } of GAMES) {
    const { setup, ...replayed } = verify(challenge)
    assert.deepEqual(replayed, result, challenge)
    if (link.has('board') || link.has('level')) assert.equal(setup.dealt, !link.has('board') && link.get('level') !== 'c1')
    assert.deepEqual(verify(challenge, setup).setup, setup)
  }
  await init()
})

test('the setup says what was played', () => {
  const { seed, tools, ...board } = verify(` ${HARD}\n`).setup
  assert.deepEqual(board, { rows: 10, cols: 10, types: 8, shift: 'none', timeLimit: 240, dealt: true, shape: null, freeUndo: false, freeHints: false, lives: null, marks: { down: 0, ice: 0, lock: 0, clock: 0, fuse: 0 } })
  assert.ok(Number.isInteger(seed))
  assert.deepEqual(Object.keys(tools), ['refresh', 'bomb', 'hint', 'undo'])
  assert.equal(verify(gameOf((link) => link.get('level') === 'puzzle')).setup.freeUndo, true)
  assert.match(verify(gameOf((link) => link.get('board')?.includes('#'))).setup.shape, /^[x./]*#[x.#/]*$/)
})

test('each member that differs is named', () => {
  const { seed, tools } = verify(HARD).setup
  const others = { seed: seed + 1, rows: 9, cols: '9', types: 9, shift: 'down', timeLimit: null, dealt: false, shape: 'x.x', freeUndo: true, freeHints: true, lives: 3 }
  for (const [name, value] of Object.entries(others)) {
    assertRefuses(() => verify(HARD, { [name]: value }), 'SETUP_MISMATCH', new RegExp(`^expected\\.${name}: is `))
  }
  assertRefuses(() => verify(HARD, { tools: { hint: tools.hint + 1 } }), 'SETUP_MISMATCH', /^expected\.tools\.hint: /)
  assertRefuses(() => verify(HARD, { marks: { clock: 2 } }), 'SETUP_MISMATCH', /^expected\.marks\.clock: /)
  verify(HARD, { seed: String(seed), rows: '10', tools: { bomb: tools.bomb }, shape: 'AAAAAAAAAA\n'.repeat(10) })
})

test('an expectation that would check nothing is refused', () => {
  for (const expected of [{ kinds: 8 }, { level: 'hard' }, { seed: undefined }, { tools: { shuffle: 1 } }, { tools: null }, { shape: '?' }, new Map(), 7]) {
    assertRefuses(() => verify(HARD, expected), 'INVALID_ARGUMENT', /^expected/)
  }
})

test('a bad token gets its cause, and the next is still verified', () => {
  const changed = Array.from(HARD, (digit, index) => HARD.slice(0, index) + (digit === 'A' ? 'B' : 'A') + HARD.slice(index + 1))
  for (const token of ['', '连连看', HARD.slice(0, -1), `${HARD}A`, ...changed]) assertRefuses(() => verify(token), 'INVALID_TOKEN', /cut short or changed/)
  for (const token of [undefined, null, 7, [HARD]]) assertRefuses(() => verify(token), 'INVALID_TOKEN', /expected a string/)
  assertRefuses(() => verify('A'.repeat(3_000_000)), 'INVALID_TOKEN', /too large/)
  assertRefuses(() => verify(slowChallenge()), 'INVALID_TOKEN', /too long to replay/)
  assert.equal(verify(HARD).setup.rows, 10)
})
