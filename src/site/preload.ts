// Asks for a game's own files along with the module, which would ask only once it had arrived.
import { gameNamed } from '../games/catalogue.js';
import { languageOf } from '../languages/languages.js';
import { isWriters } from '../links/address.js';
import { make } from './dom.js';

/** The one game that the module holds itself. */
const BUILT_IN = 'guess-en';

export function preloadExtras(attributes: Record<string, string>): void {
  const lang = languageOf(attributes.lang);
  const module = document.querySelector<HTMLScriptElement>('script[data-classic]');
  const game = gameNamed(attributes.game);
  // A page with no origin may be refused every module.
  const mayBeRefused = origin === 'null' || location.protocol === 'file:';
  if (!module || !game || mayBeRefused || customElements.get('five-letters')) return;

  const release = new URL(module.src).searchParams.get('v');
  const names = isWriters(attributes) && !attributes.word ? [game, 'list'] : [game];
  for (const id of names.map((name) => `${name}-${lang}`)) {
    if (id === BUILT_IN) continue;
    document.head.append(make('link', { rel: 'modulepreload', href: `${id}-${release}.js` }));
  }
}
