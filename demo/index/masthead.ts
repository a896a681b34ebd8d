// Whose page this is: the games' own, or a writer's, with their title and the way back to them.
import { DEFAULT_GAME, gameNamed } from '../../src/games/catalogue.js';
import { LISTINGS } from '../../src/generated/listings.js';
import type { Lang } from '../../src/languages/languages.js';
import { find, make } from '../../src/site/dom.js';
import { hasWritersList, titleOf } from '../../src/site/games.js';
import { webAddress } from '../../src/site/site-settings.js';
import type { Attributes } from '../../src/site/stage.js';
import { SENTENCES } from './sentences.js';

const SITE_NAME = 'Five Letters';

function showWayBack(address: URL | undefined): void {
  const link = find<HTMLAnchorElement>('#home');
  link.hidden = !address;
  if (!address) return;
  link.href = address.href;
  // Where there is little room, the host breaks after a dot.
  const labels = address.host.replace(/^www\./, '').match(/[^.]+\.?/g) ?? [];
  find('#host').replaceChildren(...labels.flatMap((label) => [label, make('wbr', {})]));
}

export function showMasthead(attributes: Attributes, lang: Lang): void {
  const isWriters = hasWritersList(attributes);
  const { title, tagline } = SENTENCES[lang];
  const listing = LISTINGS[gameNamed(attributes.game) ?? DEFAULT_GAME][lang];
  document.body.dataset.owner = isWriters ? 'writer' : 'site';
  document.title = isWriters ? titleOf(attributes) : title;
  find('h1').textContent = isWriters ? titleOf(attributes) : SITE_NAME;
  find('.masthead p').textContent = isWriters ? listing.tagline : tagline;
  find('nav').hidden = isWriters;
  showWayBack(isWriters ? webAddress(attributes['home-url'] ?? '') : undefined);

  // A browser colours its own bars by the first of these that applies.
  const paper = document.documentElement.style.getPropertyValue('--fl-paper');
  const bars = find<HTMLMetaElement>('#own-colour');
  bars.content = paper;
  bars.media = paper ? 'all' : 'not all';
}

/**
 * On a phone, a header with no tabs or buttons gives its room to the game, whose own title leads
 * back to the writer.
 */
export function markIfBare(): void {
  const controls = find('header').querySelectorAll<HTMLElement>('nav, button');
  const isBare = [...controls].every((control) => control.hidden);
  document.body.toggleAttribute('data-bare', isBare);
}
