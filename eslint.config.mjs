// Lint rules. Which folder may import which is in .dependency-cruiser.mjs.
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const BROWSER_GLOBALS = [
  'window',
  'document',
  'navigator',
  'location',
  'localStorage',
  'sessionStorage',
  'fetch',
  'performance',
  'setTimeout',
  'setInterval',
  'crypto',
  'globalThis',
];

const REPLACED_BY_PROTOTYPE = [
  {
    selector: 'MemberExpression[object.name="Array"][property.name="from"]',
    message: 'Prototype.js replaces Array.from. Spread, or use Array(n).fill().',
  },
  {
    selector: 'CallExpression[callee.property.name="entries"][arguments.length=0]',
    message: 'Prototype.js replaces an array’s entries(). Use forEach or map, or spread a Map.',
  },
];

export default typescript.config(
  { ignores: ['dist', '.cache', '.wrangler', '**/.wrangler', 'src/generated'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  {
    files: ['{src,demo,words,scripts}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-unused-expressions': 'off',
    },
  },
  // What runs in a browser may use only what the browsers of .browserslistrc have.
  {
    ...compat.configs['flat/recommended'],
    files: ['{src,demo}/**/*.ts'],
    ignores: ['src/tally/**', 'demo/pictures/**'],
    settings: { lintAllEsApis: true },
  },
  {
    // The plugin's data misses these.
    files: ['{src,demo}/**/*.ts'],
    ignores: ['src/tally/**', 'demo/pictures/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...[
          'toSorted',
          'toReversed',
          'toSpliced',
          'canParse',
          'requestSubmit',
          'withResolvers',
        ].map((property) => ({ property, message: 'iOS 15 lacks it.' })),
        { object: 'AbortSignal', property: 'timeout', message: 'Use platform/timeout.ts.' },
      ],
    },
  },
  { ...lit.configs['flat/recommended'], files: ['src/elements/**'] },
  { ...wc.configs['flat/recommended'], files: ['src/elements/**'] },

  {
    // Prototype.js, which some host pages load, replaces these with functions that do other things.
    files: ['src/**/*.ts'],
    ignores: ['src/{builder,list-editor,site,tally,wordpress}/**'],
    rules: { 'no-restricted-syntax': ['error', ...REPLACED_BY_PROTOTYPE] },
  },
  {
    files: ['src/{engine,games,lists,session}/**'],
    rules: {
      'no-restricted-globals': ['error', ...BROWSER_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        ...REPLACED_BY_PROTOTYPE,
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'The caller gives the time.',
        },
      ],
    },
  },
);
