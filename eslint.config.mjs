// Lint rules, among them which folder may import which.
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const GAMES = ['guess', 'ladder', 'squares'];
const FOLDERS = ['engine', 'games', 'locales', 'browser', 'elements', 'tally', 'generated'];

/** Lets the files of a folder import only the folders that are named. Only `elements` may import a package. */
const arrows = (folder, allowed, ...more) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `(^|/)\\.\\./(${FOLDERS.filter((other) => !allowed.includes(other)).join('|')})/`,
            message: 'See docs/architecture.md.',
          },
          {
            regex: folder === 'elements' ? '^(?!\\.|lit($|/))' : '^(?!\\.)',
            message: 'Lit is the only dependency, and only src/elements uses it.',
          },
          ...more,
        ],
      },
    ],
  },
});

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
  { ...lit.configs['flat/recommended'], files: ['src/elements/**'] },
  { ...wc.configs['flat/recommended'], files: ['src/elements/**'] },
  arrows('engine', []),
  ...GAMES.map((game) =>
    arrows(`games/${game}`, ['engine'], {
      regex: `\\.\\./(${GAMES.join('|')})/`,
      message: 'A game imports no other game.',
    }),
  ),
  arrows('locales', ['engine']),
  arrows('browser', ['engine', 'games', 'locales', 'generated']),
  arrows('elements', ['engine', 'browser', 'locales']),
  arrows('tally', ['engine', 'games', 'locales', 'generated']),
  {
    files: ['src/{engine,games}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'window',
          'document',
          'navigator',
          'location',
          'localStorage',
          'fetch',
          'performance',
          'setTimeout',
          'setInterval',
          'crypto',
          'globalThis',
        ],
      ],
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
