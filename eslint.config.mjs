// Lint rules, among them which folder may import which.
import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import noCycle from './scripts/lint/no-cycle.mjs';

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const GAMES = foldersIn('src/games');
const FOLDERS = [...new Set([...foldersIn('src'), 'generated'])];

/** Lets the files of a folder import only the folders and the packages that are named. */
function arrows(folder, { folders, packages = [], also = [] }) {
  const barred = FOLDERS.filter((other) => other !== folder && !folders.includes(other));
  const allowedStarts = ['\\.', ...packages.map((name) => `${name}($|/)`)];
  const patterns = [
    { regex: `(^|/)\\.\\./(${barred.join('|')})/`, message: 'See docs/architecture.md.' },
    { regex: `^(?!${allowedStarts.join('|')})`, message: 'This folder may not use that package.' },
    ...also,
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const OTHER_GAME = { regex: `\\.\\./(${GAMES.join('|')})/`, message: 'A game imports no other.' };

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

  arrows('engine', { folders: [] }),
  arrows('word-files', { folders: ['engine'] }),
  ...GAMES.map((game) =>
    arrows(`games/${game}`, { folders: ['engine', 'word-files', 'locales'], also: [OTHER_GAME] }),
  ),
  arrows('locales', { folders: ['engine'] }),
  arrows('platform', {
    folders: ['engine', 'word-files', 'games', 'locales', 'generated'],
    packages: ['fflate'],
  }),
  arrows('session', { folders: ['engine', 'games', 'locales', 'platform', 'panels'] }),
  arrows('community', { folders: ['engine', 'locales', 'platform', 'session'] }),
  arrows('panels', {
    folders: ['engine', 'games', 'locales', 'platform', 'session'],
    packages: ['lit'],
  }),
  arrows('elements', { folders: ['engine', 'locales', 'platform', 'session'], packages: ['lit'] }),
  arrows('tally', { folders: ['engine', 'games', 'locales', 'generated'] }),
  {
    files: ['src/**/*.ts'],
    plugins: { own: { rules: { 'no-cycle': noCycle } } },
    rules: { 'own/no-cycle': 'error' },
  },
  {
    files: ['src/{engine,games,word-files,session}/**'],
    rules: {
      'no-restricted-globals': ['error', ...BROWSER_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'The caller gives the time.',
        },
      ],
    },
  },
);
