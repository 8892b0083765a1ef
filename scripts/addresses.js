import { writeFileSync } from 'node:fs'

/**
 * Writes a module that imports files, so that the bundler gives it their addresses in the built site.
 * @param {string} path without an extension
 * @param {string[]} names
 * @param {(name: string) => Record<string, string>} filesOf
 */
export function writeAddresses(path, names, filesOf) {
  const imports = names.flatMap((name) => Object.entries(filesOf(name)).map(([part, file]) => `import ${name}_${part} from './${file}'\n`))
  const entries = names.map((name) => `${name}: { ${Object.keys(filesOf(name)).map((part) => `${part}: ${name}_${part}`)} }`)
  writeFileSync(`${path}.js`, `${imports.join('')}export default { ${entries} }\n`)
  writeFileSync(`${path}.d.ts`, 'declare const addresses: Record<string, Record<string, string>>\nexport default addresses\n')
}
