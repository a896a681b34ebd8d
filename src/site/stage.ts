// Puts the game that the address asks for into a page's <main>.
import type { FiveLetters } from '../elements/five-letters.js';
import type { Lang } from '../languages/languages.js';
import { find, make } from './dom.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';
import { pageLanguage } from './language.js';
import { paint, readParameters } from './parameters.js';
import { preloadExtras } from './preload.js';
import { pageQuery } from './query.js';
import { isAmong, webAddress, type SiteSettings } from './site-settings.js';

export const COMMON: Record<Lang, Sentences> = { en, fr };

export type Attributes = Record<string, string>;

/** The game on the page. It has its methods only once it has fired an event. */
export const currentGame = (): FiveLetters => find<FiveLetters>('five-letters');

export function notify(sentences: string[]): void {
  find('#notice').textContent = sentences.join(' ');
}

/** Has the browser keep requests to the named origins, since a list could redirect anywhere. */
function confine({ origins, tally }: SiteSettings): void {
  if (document.querySelector('#confined')) return;
  const sources = [location.origin, ...origins];
  if (tally) sources.push(new URL(tally).origin);
  document.head.append(
    make('meta', {
      id: 'confined',
      httpEquiv: 'Content-Security-Policy',
      content: `connect-src ${sources.join(' ')}`,
    }),
  );
}

function isAllowed(source: string, { origins }: SiteSettings): boolean {
  const url = webAddress(source, location.href);
  return url !== undefined && isAmong(url, [location.origin, ...origins]);
}

let latest: HTMLElement | undefined;

/**
 * Replaces the game. Only a `words-src` waits for the settings. `onChoice` is given the attributes
 * at once, and again if the settings rule the list out.
 */
export async function showGame(
  settings: Promise<SiteSettings>,
  onChoice: (attributes: Attributes) => void,
  more: Attributes = {},
): Promise<void> {
  const lang = pageLanguage();
  const { attributes, colours, faults } = readParameters(pageQuery(), COMMON[lang]);
  const game: HTMLElement = document.createElement('five-letters');
  latest?.remove();
  latest = game;
  preloadExtras(attributes, lang);
  paint(document.documentElement, colours);
  onChoice(attributes);

  if (attributes['words-src']) {
    const known = await settings;
    if (game !== latest) return;
    if (isAllowed(attributes['words-src'], known)) {
      confine(known);
    } else {
      delete attributes['words-src'];
      if (!attributes.words) faults.push(COMMON[lang].foreignList);
      onChoice(attributes);
    }
  }
  for (const [name, value] of Object.entries({ ...attributes, lang, ...more })) {
    game.setAttribute(name, value);
  }
  notify(faults);
  find('main').append(game);

  const { tally } = await settings;
  if (tally) game.setAttribute('tally', tally);
}
