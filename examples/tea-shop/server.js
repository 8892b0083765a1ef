// Hands out seeds, and one coupon for each that comes back as a win.
import { randomBytes, randomInt } from 'node:crypto'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { verify } from 'linkcore/verify'
import sirv from 'sirv'

/** As in config.json. Whatever is left out here, a player may choose. */
const PROMO = {
  rows: 6, cols: 6, shape: null, types: 5, shift: 'down', timeLimit: 90,
  tools: { refresh: 1, bomb: 0, hint: 3, undo: 0 }, freeUndo: false, freeHints: false, marks: { clock: 0 }, dealt: true,
}

/** A real shop keeps these in its database, each with the customer who got it. */
const openSeeds = new Set()

function issue() {
  const seed = randomInt(2 ** 32)
  openSeeds.add(seed)
  return { seed }
}

/** @param {string} token */
function redeem(token) {
  const { won, setup } = verify(token, PROMO)
  if (!won) throw new Error('This game was not won')
  // By seed and not by token: one board can be won in many ways.
  if (!openSeeds.delete(setup.seed)) throw new Error('This board was not issued here, or has had its coupon')
  return { coupon: `TEA-${randomBytes(4).toString('hex').toUpperCase()}` }
}

const files = sirv(fileURLToPath(new URL('public', import.meta.url)), { dev: true })
const server = createServer((request, response) => {
  if (request.method !== 'POST') return files(request, response)
  response.setHeader('content-type', 'application/json')
  try {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost')
    response.end(JSON.stringify(pathname === '/seed' ? issue() : redeem(searchParams.get('token') ?? '')))
  } catch (error) {
    response.writeHead(400).end(JSON.stringify({ error: /** @type {Error} */ (error).message }))
  }
})
server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`)
})
