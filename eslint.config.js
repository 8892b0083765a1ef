import js from '@eslint/js'
import globals from 'globals'

export default [
  { ignores: ['target', 'dist', 'pkg', '*/generated', 'examples/react/dist', 'examples/tea-shop/public/game', '**/miniprogram_npm'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/**', 'crates/*/js/**', 'element/**', 'examples/tea-shop/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['miniprogram/**', 'examples/native-miniprogram/**'],
    languageOptions: { sourceType: 'commonjs', ecmaVersion: 2018, globals: { console: false, setTimeout: false, clearTimeout: false, setInterval: false, clearInterval: false, App: false, Page: false, wx: false } },
  },
  { files: ['**/*.jsx'], languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } } },
  { files: ['minigame/**'], languageOptions: { globals: { console: false, setTimeout: false, clearTimeout: false, requestAnimationFrame: false, wx: false } } },
  // These run in Node and hand functions to a page.
  { files: ['bin/**', 'scripts/**', 'testkit/**', 'tests/**', 'bench/**', 'examples/tea-shop/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
]
