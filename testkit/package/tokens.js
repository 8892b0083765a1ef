import assert from 'node:assert/strict'
import { Game } from 'linkcore/game'
import { verify } from 'linkcore/verify'

/** The token passes `verify`, and the site offers its board with its score to beat. */
export async function assertOpensOnSite(player, token) {
  await player.visit(`?challenge=${token}`)
  assert.equal(await player.text('[data-slot=target]'), String(verify(token).score))
  await player.act('resume')
  await player.until('playing')
  assert.deepEqual(await player.grid(), Game.challenge(token).state.grid)
}
