import js from '@eslint/js';
import globals from 'globals';

const buildTime = { ASSETS: 'readonly', BUILD: 'readonly', addToLibrary: 'readonly', Module: 'readonly' };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
  { files: ['web/**'], languageOptions: { globals: { ...globals.browser, ...buildTime } } },
  { files: ['deploy/**'], languageOptions: { globals: globals.node } },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
