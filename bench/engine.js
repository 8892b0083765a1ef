// The npm package's tables. Name some to print only those: `node bench/engine.js queries size`.
import { benchDealing } from './engine/dealing.js'
import { benchGame } from './engine/game.js'
import { benchLargeBoards } from './engine/large.js'
import { benchQueries } from './engine/queries.js'
import { benchSize } from './engine/size.js'
import { benchSolving } from './engine/solving.js'

/** @type {Record<string, () => void>} */
const TABLES = {
  queries: benchQueries,
  dealing: benchDealing,
  solving: benchSolving,
  large: benchLargeBoards,
  game: benchGame,
  size: benchSize,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES)
const unknown = names.find((name) => !Object.hasOwn(TABLES, name))
if (unknown !== undefined) throw new Error(`No table ${unknown}: choose from ${Object.keys(TABLES).join(', ')}`)
for (const name of names) TABLES[name]()
