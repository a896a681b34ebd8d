// The loader asks for this small module along with the large one. It arrives first, and asks for
// the extras that the page's games will need.
import { inheritedLanguage } from './platform/dom.js';
import { preload, propertiesOf } from './platform/preload.js';
import { firstExtras } from './session/options.js';

const nonce = document.querySelector<HTMLElement>('script[data-five-letters]')?.nonce;

for (const game of document.querySelectorAll('five-letters:not(:defined)')) {
  const attributes = Object.fromEntries(
    [...game.attributes].map(({ name, value }) => [name, value]),
  );
  const options = { ...propertiesOf(attributes), lang: inheritedLanguage(game) };
  preload(firstExtras(options), import.meta.url, nonce);
}
