// The standalone page: a tab for each game, the language switch and the notes on installing.
import type { Lang } from '../../src/locales/languages.js';
import { find } from '../common/dom.js';
import type { GameName } from '../../src/games/catalogue.js';
import { offerLanguages, pageLanguage, translate } from '../common/language.js';
import type { SiteSettings } from '../common/site-settings.js';
import { showGame } from '../common/stage.js';
import { followTheme, watchStorage } from '../common/theme.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';
import { progressOf } from './progress.js';

export const SENTENCES: Record<Lang, Sentences> = { en, fr };

const tabs = [...document.querySelectorAll<HTMLAnchorElement>('a[data-game]')];

/** A tab leads to today's puzzle, and keeps the rest of what the link asked for. */
function addressOf(game: string): string {
  const query = new URLSearchParams(location.search);
  for (const name of ['mode', 'day', 'challenge']) query.delete(name);
  query.set('game', game);
  return `?${query}`;
}

function showProgress(): void {
  const lang = document.documentElement.lang as Lang;
  const query = new URLSearchParams(location.search);
  for (const tab of tabs) {
    const { status, text } = progressOf(tab.dataset.game as GameName, lang, query, SENTENCES[lang]);
    const label = tab.querySelector('.progress')!;
    if (label.textContent !== text) label.textContent = text;
    if (tab.dataset.status !== status) tab.dataset.status = status;
  }
}

/** The widget leaves keys alone while a control of the page has focus, and a letter means nothing to these ones. */
function yieldToLetters({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (/^[\p{L}?]$/u.test(key) && !ctrlKey && !metaKey && !altKey) (target as HTMLElement).blur();
}

export function startPage(settings: Promise<SiteSettings>): void {
  function show(): void {
    const lang = pageLanguage();
    const query = new URLSearchParams(location.search);
    translate(lang, SENTENCES[lang]);
    for (const tab of tabs) {
      tab.href = addressOf(tab.dataset.game!);
      tab.setAttribute(
        'aria-current',
        tab.dataset.game === (query.get('game') || 'guess') ? 'page' : 'false',
      );
    }
    showProgress();
    void showGame(settings, query.get('debug') === '1' ? { debug: '' } : {});
  }

  show();
  followTheme();
  watchStorage(showProgress);
  for (const type of ['fl-ready', 'fl-move']) addEventListener(type, showProgress);
  document.addEventListener('visibilitychange', showProgress);
  find('header').addEventListener('keydown', yieldToLetters);
  offerLanguages(find('#language'), show);

  for (const tab of tabs) {
    tab.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      history.replaceState(null, '', tab.href);
      show();
    });
  }
  // After a click, Enter belongs to the game again. Someone who came by keyboard keeps their place.
  find('header').addEventListener('click', ({ detail }) => {
    if (detail) find('header :focus')?.blur();
  });
}
