// The pages that are measured beside the site's own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { inRoot } from '../../scripts/paths.js';
import { iframeSnippet, scriptSnippet } from '../../src/builder/snippets.js';
import { SITE } from '../support/serve.js';
import { hostPage } from '../support/visit.js';

export const GAMES = ['guess', 'ladder', 'squares'];

const HEAD =
  '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>';

/** Text above and below, which moves if the embed takes more room than it reserved. */
const article = (embed) =>
  `${HEAD}<h1>Host</h1>${embed}<p>${'The article goes on under the game. '.repeat(80)}</p>`;

const design = (game): any => ({
  address: '/',
  game,
  lang: 'en',
  attributes: game === 'guess' ? {} : { game },
  colours: {},
});

const bare = (script) =>
  `${HEAD}<script type="module" src="${script}"></script>` +
  '<main><h1>Host</h1><bench-baseline></bench-baseline></main>';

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
  'baseline.html': bare('baseline.js'),
  'baseline.js': BASELINE_CODE,
  'laden.html': bare('laden.js'),
  get 'laden.js'() {
    return `${BASELINE_CODE}//${readFileSync(join(SITE, 'five-letters.js'), 'utf8').replace(/[\n\r\u2028\u2029]/g, ' ')}`;
  },
  'no-footer.html': longPage(''),
  'footer.html': longPage(scriptSnippet(design('guess'))),
  'host.html': hostPage(),
  'iframe.html': article(iframeSnippet(design('guess'), true)),
  'unreserved.html': article(
    '<script type="module" src="five-letters.js"></script><five-letters></five-letters>',
  ),
  ...Object.fromEntries(
    GAMES.flatMap((game) => [
      [`snippet-${game}.html`, article(scriptSnippet(design(game)))],
      ...['en', 'fr'].map((lang) => [
        `${game}-${lang}.html`,
        hostPage(`<five-letters game="${game}"></five-letters>`, { lang }),
      ]),
    ]),
  ),
};

export const BASELINE = { name: 'baseline', path: 'baseline.html' };
/** What the download alone costs. */
export const LADEN = { name: 'baseline, with the module as a comment', path: 'laden.html' };
export const EMBEDS = [
  { name: 'two-line host page', path: 'host.html', letterAim: 1.45 },
  { name: 'index.html', path: 'index.html', letterAim: 1.3 },
];
