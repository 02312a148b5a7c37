import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error' } },
  // Tests and benchmarks run in Node and hand functions to the browser.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['web/**/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  // MediaWiki 1.39 drops a gadget that uses anything newer.
  { files: ['web/gadget/gadget.js'], languageOptions: { ecmaVersion: 5 } },
];
