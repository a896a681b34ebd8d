// The loader asks for this small module along with the large one. It arrives first, and asks for
// the extras and the word lists that the page's games will need.
import { inheritedLanguage } from './platform/dom.js';
import { preload, asProperties } from './platform/preload.js';
import { firstExtras } from './session/options.js';

/** The request must be the one that `download` makes, or the browser will make it twice. */
function preloadList(href: string): void {
  const request = { rel: 'preload', as: 'fetch', crossOrigin: '', referrerPolicy: 'strict-origin' };
  document.head.append(Object.assign(document.createElement('link'), request, { href }));
}

for (const game of document.querySelectorAll('five-letters:not(:defined)')) {
  const attributes = Object.fromEntries(
    [...game.attributes].map(({ name, value }) => [name, value]),
  );
  const options = { ...asProperties(attributes), lang: inheritedLanguage(game) };
  const extras = firstExtras(options);
  preload(extras, import.meta.url);
  if (extras.includes('list') && options.wordsSrc && !options.words) preloadList(options.wordsSrc);
}
