// Puts the game that the address asks for into a page's <main>.
import type { Lang } from '../../src/locales/languages.js';
import { find, make } from './dom.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';
import { pageLanguage } from './language.js';
import { paint, readParameters } from './parameters.js';
import { isAmong, webAddress, type SiteSettings } from './site-settings.js';

export const COMMON: Record<Lang, Sentences> = { en, fr };

export function notify(sentences: string[]): void {
  find('#notice').textContent = sentences.join(' ');
}

/** Has the browser hold every request to the named origins, since a list's address could redirect anywhere. */
function confine({ origins, tally }: SiteSettings): void {
  if (document.querySelector('#confined')) return;
  const sources = [location.origin, ...origins, ...(tally ? [new URL(tally).origin] : [])];
  document.head.append(
    make('meta', {
      id: 'confined',
      httpEquiv: 'Content-Security-Policy',
      content: `connect-src ${sources.join(' ')}`,
    }),
  );
}

function admits(source: string, settings: SiteSettings): boolean {
  const url = webAddress(source, location.href);
  if (!url || !isAmong(url, [location.origin, ...settings.origins])) return false;
  confine(settings);
  return true;
}

let latest: HTMLElement | undefined;

/** Replaces the game. Only a `words-src` waits for the settings. */
export async function showGame(
  settings: Promise<SiteSettings>,
  more: Record<string, string> = {},
): Promise<void> {
  const lang = pageLanguage();
  const { attributes, colours, faults } = readParameters(
    new URLSearchParams(location.search),
    COMMON[lang],
  );
  const game: HTMLElement = document.createElement('five-letters');
  latest?.remove();
  latest = game;
  paint(document.documentElement, colours);

  if (attributes['words-src'] && !admits(attributes['words-src'], await settings)) {
    delete attributes['words-src'];
    if (!attributes.words) faults.push(COMMON[lang].foreignList);
  }
  if (game !== latest) return;
  for (const [name, value] of Object.entries({ ...attributes, lang, ...more }))
    game.setAttribute(name, value);
  notify(faults);
  find('main').append(game);

  const { tally } = await settings;
  if (tally) game.setAttribute('tally', tally);
}
