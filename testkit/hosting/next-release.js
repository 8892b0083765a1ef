import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { scratchFolder } from '../scratch.js'

/** Builds the site from a copy of its source in which the page, script, styles and wasm each carry a mark. */
export function buildNextRelease() {
  const source = scratchFolder()
  for (const path of ['index.html', 'LICENSE', 'package.json', 'tsconfig.json', 'scripts', 'www', 'crates/linkgame/src/pictures.txt', 'crates/linkcore/js']) cpSync(path, join(source, path), { recursive: true })
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction')

  const page = join(source, 'index.html')
  writeFileSync(page, readFileSync(page, 'utf8').replace('<html', '<html data-next'))
  appendFileSync(join(source, 'www/boot.js'), 'window.next = true\n')
  appendFileSync(join(source, 'www/style.css'), 'html { --next: 1; }\n')
  const customSection = Buffer.from('\x00\x05\x04next')
  appendFileSync(join(source, 'www/generated/web_bg.wasm'), customSection)

  execFileSync(process.execPath, ['scripts/build-site.js', 'site'], { cwd: source })
  return join(source, 'site')
}

/** `first` or `next` if all four parts of the open page are of that release, else which parts are marked. */
export async function releaseOf({ page }) {
  const marks = await page.evaluate(async () => {
    const wasm = await WebAssembly.compile(await (await fetch(document.getElementById('wasm').href)).arrayBuffer())
    return {
      page: 'next' in document.documentElement.dataset,
      script: window.next === true,
      styles: getComputedStyle(document.documentElement).getPropertyValue('--next') !== '',
      wasm: WebAssembly.Module.customSections(wasm, 'next').length > 0,
    }
  })
  const marked = Object.values(marks)
  if (marked.every(Boolean)) return 'next'
  return marked.some(Boolean) ? marks : 'first'
}
