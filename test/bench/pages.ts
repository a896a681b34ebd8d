// The routes by which readers reach a game, and the host pages that they need.
import { randomBytes } from 'node:crypto';
import { buildSync } from 'esbuild';
import { inRoot } from '../../scripts/paths.js';
import { iframeSnippet, scriptSnippet } from '../../src/builder/snippets.js';
import { playLink } from '../../src/links/play.js';
import { hostPage } from '../support/visit.js';

export const GAMES = ['guess', 'ladder', 'squares'];

const HEAD =
  '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>';

/** Text above and below, which moves if the embed takes more room than it reserved. */
const article = (embed) =>
  `${HEAD}<h1>Host</h1>${embed}<p>${'The article goes on under the game. '.repeat(80)}</p>`;

const design = (attributes = {}): any => ({
  address: '/',
  attributes: { lang: 'en', ...attributes },
});
const snippet = (attributes = {}) => article(scriptSnippet(design(attributes)));
const link = (attributes) => new URL(playLink('https://example.com/', attributes)).search;

const ISSUE = {
  lang: 'en',
  word: 'garden',
  clue: 'Where the beans grow',
  issue: '12',
  name: 'The Orchard',
  'list-id': 'orchard',
};
const SPANISH_PHRASE = { ...ISSUE, lang: 'es', word: 'Año Nuevo', clue: 'Empieza en enero' };

/** Rows whose words all differ, in five letters. */
export const madeUpRows = (count: number) =>
  Array.from({ length: count }, (_, row) => ({
    word: [...(row * 7919 + 26 ** 4).toString(26).slice(-5)]
      .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
      .join(''),
    clue: `The clue in row ${row + 1}`,
  }));

const csv = (count) =>
  ['word,clue', ...madeUpRows(count).map(({ word, clue }) => `${word},${clue}`)].join('\n');

const [{ text: BASELINE_CODE }] = buildSync({
  entryPoints: [inRoot('test/bench/baseline.ts')],
  bundle: true,
  minify: true,
  format: 'esm',
  legalComments: 'none',
  write: false,
}).outputFiles;

const longPage = (footer) => `${HEAD}<h1>Host</h1><div style="height: 5000px"></div>${footer}`;

export const PAGES = {
  'blank.html': HEAD,
  'baseline.html':
    `${HEAD}<script type="module" src="baseline.js"></script>` +
    '<main><h1>Host</h1><bench-baseline></bench-baseline></main>',
  'baseline.js': BASELINE_CODE,
  'no-footer.html': longPage(''),
  'footer.html': longPage(scriptSnippet(design())),
  'host.html': hostPage(),
  'iframe.html': article(iframeSnippet(design({ game: 'guess' }), true)),
  'bare.html': article('<script src="loader.js"></script><five-letters></five-letters>'),
  'bare-module.html': article(
    '<script type="module" src="five-letters.js"></script><five-letters></five-letters>',
  ),
  'snippet-word.html': snippet(ISSUE),
  'theme.js': `// ${randomBytes(300_000).toString('base64')}`,
  'themed.html': article(`<script defer src="theme.js"></script>${scriptSnippet(design(ISSUE))}`),
  ...Object.fromEntries(
    [10, 10_000].flatMap((count) => [
      [`list-${count}.csv`, csv(count)],
      [`snippet-list-${count}.html`, snippet({ 'words-src': `list-${count}.csv` })],
    ]),
  ),
  ...Object.fromEntries(
    GAMES.flatMap((game) => [
      [`snippet-${game}.html`, snippet({ game })],
      ...['en', 'fr'].map((lang) => [
        `${game}-${lang}.html`,
        hostPage(`<five-letters game="${game}"></five-letters>`, { lang }),
      ]),
    ]),
  ),
};

export const BASELINE = { name: 'baseline', path: 'baseline.html' };
const LONE = { name: 'the lone module', path: 'host.html', aim: 1.9 };
const INDEX = { name: 'index.html', path: 'index.html', aim: 1.6 };

/** One route for each of the two builds. */
export const EMBEDS = [LONE, INDEX];

/** `aim` is the most that the first letter may take, as a multiple of the baseline's. */
export const ROUTES = [
  { name: 'a writer’s link', path: link(ISSUE), aim: 1.6 },
  { name: 'the loader, a writer’s word', path: 'snippet-word.html', aim: 1.6 },
  INDEX,
  { name: 'index.html in French', path: 'index.html', locale: 'fr-FR', aim: 1.6 },
  { name: 'the loader, the daily word', path: 'snippet-guess.html', aim: 1.9 },
  LONE,
  { name: 'index.html, second visit', path: 'index.html', isSecondVisit: true, aim: 0.6 },
];

export const OTHER_ROUTES = [
  { name: 'index.html, Five Ladder', path: '?game=ladder' },
  { name: 'index.html, Five Squares', path: '?game=squares' },
  { name: 'the loader, Five Ladder', path: 'snippet-ladder.html' },
  { name: 'the loader, Five Squares', path: 'snippet-squares.html' },
  { name: 'a writer’s link, a Spanish phrase', path: link(SPANISH_PHRASE) },
  { name: 'the loader, a writer’s word, a 300 kB theme', path: 'themed.html' },
  { name: 'the loader, a list of 10', path: 'snippet-list-10.html' },
  { name: 'the loader, a list of 10,000', path: 'snippet-list-10000.html' },
];
