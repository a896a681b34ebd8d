// A tab for each game, made from its manifest, with how today's puzzle stands.
import { gameNamed, GAMES, MANIFESTS, type GameName } from '../../src/games/catalogue.js';
import { LISTINGS } from '../../src/generated/listings.js';
import type { Lang } from '../../src/languages/languages.js';
import { find } from '../../src/site/dom.js';
import { pageQuery } from '../../src/site/query.js';
import { progressOf } from './progress.js';
import { SENTENCES } from './sentences.js';

const tabs = new Map<GameName, HTMLAnchorElement>();

const copyOf = <Copy extends Element>(template: HTMLTemplateElement): Copy =>
  document.importNode(template.content.firstElementChild as Copy, true);

function makeTab(game: GameName): HTMLAnchorElement {
  const tab = copyOf<HTMLAnchorElement>(find('#tab'));
  tab.dataset.game = game;
  const icon = document.querySelector<HTMLTemplateElement>(`template[data-icon="${game}"]`);
  if (icon) tab.querySelector('svg')!.replaceWith(copyOf(icon));
  // A narrow screen shows only the last word of a title.
  const { title } = MANIFESTS[game];
  const lastWordAt = title.lastIndexOf(' ') + 1;
  tab.querySelector('b .wide')!.textContent = title.slice(0, lastWordAt);
  tab.querySelector('b')!.append(title.slice(lastWordAt));
  return tab;
}

/** Adds the tabs. A plain click changes the address without a load, and calls back. */
export function addTabs(onChange: () => void): void {
  for (const game of GAMES) {
    const tab = makeTab(game);
    tab.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      history.replaceState(history.state, '', tab.href);
      onChange();
    });
    tabs.set(game, tab);
  }
  find('nav').append(...tabs.values());
}

/** A tab leads to today's puzzle, and keeps the rest of what the link asked for. */
function addressOf(game: GameName): string {
  const query = pageQuery();
  for (const name of ['mode', 'day', 'challenge']) query.delete(name);
  query.set('game', game);
  return `?${query}`;
}

export function showProgress(): void {
  if (find('nav').hidden) return;
  const lang = document.documentElement.lang as Lang;
  const query = pageQuery();
  for (const [game, tab] of tabs) {
    const { status, text } = progressOf(game, lang, query, SENTENCES[lang]);
    const label = tab.querySelector('.progress')!;
    if (label.textContent !== text) label.textContent = text;
    if (tab.dataset.status !== status) tab.dataset.status = status;
  }
}

export function showTabs(lang: Lang): void {
  const current = gameNamed(pageQuery().get('game'));
  for (const [game, tab] of tabs) {
    tab.href = addressOf(game);
    tab.setAttribute('aria-current', game === current ? 'page' : 'false');
    tab.querySelector('.blurb')!.textContent = LISTINGS[game][lang].tagline;
  }
  showProgress();
}
