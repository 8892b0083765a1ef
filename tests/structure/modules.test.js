// Dependencies run one way between a crate's modules, which the compiler does not ask for.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { filesIn } from '../../testkit/files.js'

/** For each name that the crate's root exports, the module that it comes from. */
function exportsOf(folder) {
  const root = filesIn(folder).includes('lib.rs') ? readFileSync(`${folder}/lib.rs`, 'utf8') : ''
  return new Map([...root.matchAll(/^pub use (\w+)::([^;]+);/gm)].flatMap(([, from, names]) => names.match(/\w+/g).map((name) => [name, from])))
}

/** For each top-level module, the others that it names. */
function importsIn(folder) {
  const moduleOf = (file) => file.split(/[/.]/)[0]
  const files = filesIn(folder).filter((file) => file.endsWith('.rs') && !['lib.rs', 'main.rs'].includes(file))
  const imports = new Map(files.map((file) => [moduleOf(file), new Set()]))
  const exported = exportsOf(folder)
  for (const file of files) {
    const source = readFileSync(`${folder}/${file}`, 'utf8').replace(/^\s*\/\/.*/gm, '')
    for (const [, path] of source.matchAll(/\bcrate::(\{[^;]*\}|\w+)/g)) {
      const names = path.replace(/::(\{[^}]*\}|\w+)/g, '').match(/\w+/g).map((name) => exported.get(name) ?? name)
      for (const name of names) assert.ok(imports.has(name), `${file} takes ${name} from the crate's root`)
      names.filter((name) => name !== moduleOf(file)).forEach((name) => imports.get(moduleOf(file)).add(name))
    }
  }
  return imports
}

function cycleFrom(imports, path) {
  for (const next of imports.get(path.at(-1))) {
    const cycle = path.includes(next) ? [...path, next] : cycleFrom(imports, [...path, next])
    if (cycle) return cycle
  }
}

for (const crate of [...['core', 'rules', 'game', 'config', 'session', 'presenter', 'server', 'game-js', 'minigame', 'workshop'].map((name) => `crates/link${name}`), 'crates/xtask', 'web']) {
  test(`no modules of ${crate} depend on each other in a circle`, () => {
    const imports = importsIn(`${crate}/src`)
    assert.ok([...imports.values()].some((names) => names.size > 1))
    for (const name of imports.keys()) assert.equal(cycleFrom(imports, [name])?.join(' → '), undefined)
  })
}
