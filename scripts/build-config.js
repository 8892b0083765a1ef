// config.json, its schema, and the code that holds the one against the other.
import { Ajv } from 'ajv'
import standalone from 'ajv/dist/standalone/index.js'
import { copyFileSync, writeFileSync } from 'node:fs'
import schema from '../www/config.schema.json' with { type: 'json' }

/**
 * Compiled ahead, because a page under a strict CSP cannot.
 * @param {string} dir
 */
export function buildConfigCheck(dir) {
  const ajv = new Ajv({ allErrors: true, verbose: true, messages: false, allowUnionTypes: true, code: { source: true, esm: true } })
  writeFileSync(`${dir}/check-config.js`, standalone(ajv, ajv.compile(schema)))
  writeFileSync(`${dir}/check-config.d.ts`, "export const validate: import('ajv').ValidateFunction\n")
}

/** @param {string} site */
export function writeConfig(site) {
  writeFileSync(`${site}/config.json`, '{}\n')
  copyFileSync('www/config.schema.json', `${site}/config.schema.json`)
}
