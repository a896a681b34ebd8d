// The standalone page. It is the games' own, or a writer's, with their title and colours.
import type { Attributes } from '../../src/attributes.js';
import { seriesTitle } from '../../src/engine/issue.js';
import { GAMES } from '../../src/games/catalogue.js';
import { isWriters } from '../../src/links/address.js';
import { challengeIn } from '../../src/platform/challenge-link.js';
import { find } from '../../src/site/dom.js';
import { offerLanguages } from '../../src/site/language.js';
import type { PageSentences } from '../../src/site/sentences.js';
import { currentGame, showGame, type Page, type Shown } from '../../src/site/stage.js';
import { followTheme } from '../../src/site/theme.js';
import { closePanelsOnBack } from './back.js';

const SITE_NAME = 'Five Letters';

const titleOf = (attributes: Attributes): string =>
  (isWriters(attributes) && seriesTitle(attributes.name)) || SITE_NAME;

function showMasthead(attributes: Attributes): void {
  document.body.dataset.owner = isWriters(attributes) ? 'writer' : 'site';
  find('h1').textContent = titleOf(attributes);

  // A browser colours its own bars by the first of these that applies.
  const bars = find<HTMLMetaElement>('#own-colour');
  bars.content = attributes['fl-paper'] ?? '';
  bars.media = bars.content ? 'all' : 'not all';
}

function say({ index }: PageSentences, attributes: Attributes): void {
  document.title = isWriters(attributes) ? titleOf(attributes) : index.title;
}

/** Our own words come three games to a box, and only they can be shown by `debug=1`. */
function moreFor(attributes: Attributes): Attributes {
  if (isWriters(attributes)) return {};
  const isChallenge = attributes.challenge || challengeIn(location.href);
  const isDebug = !isChallenge && new URLSearchParams(location.search).get('debug') === '1';
  return { games: attributes.games ?? GAMES.join(' '), ...(isDebug && { debug: '' }) };
}

/** A tab leads to today's puzzle, and a reload keeps to that game. */
function followTab(): void {
  if (document.body.dataset.owner === 'writer') return;
  const url = new URL(location.href);
  for (const name of ['mode', 'day', 'challenge']) {
    currentGame().removeAttribute(name);
    url.searchParams.delete(name);
  }
  url.searchParams.set('game', currentGame().game);
  history.replaceState(history.state, '', url);
}

/** The widget ignores keys while a control of the page has focus, so a letter releases it. */
function yieldToLetters({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const isShortcut = ctrlKey || metaKey || altKey;
  if (/^[\p{L}?]$/u.test(key) && !isShortcut) (target as HTMLElement).blur();
}

/** After a click, Enter belongs to the game again. A keyboard user keeps their place. */
function yieldAfterClick({ detail: clicks }: MouseEvent): void {
  if (clicks) find('header :focus')?.blur();
}

/** `onShown` is told each time that the page shows another puzzle or language. */
export function startPage(
  settings: Pick<Page, 'settings' | 'earlierSettings'>,
  onShown?: (shown: Shown) => void,
): void {
  let hasSwitchedLanguage = false;

  function dress(shown: Shown): Attributes {
    const { attributes, isRefused, isLanguageGiven } = shown;
    showMasthead(attributes);
    // In another language, a writer's list would refuse its own language's words.
    const isFixed = isWriters(attributes) && isLanguageGiven && !hasSwitchedLanguage;
    find('#language').hidden = isRefused || isFixed;
    onShown?.(shown);
    // On a phone, a header with no buttons gives its room to the game.
    const isBare = isWriters(attributes) && !find('header button:not([hidden])');
    document.body.toggleAttribute('data-bare', isBare);
    return moreFor(attributes);
  }

  const show = (): void => void showGame({ name: 'index', ...settings, dress, say });
  followTheme();
  show();
  closePanelsOnBack();
  offerLanguages(find('#language'), () => {
    hasSwitchedLanguage = true;
    show();
  });

  addEventListener('fl-tab', followTab);
  addEventListener('hashchange', () => {
    if (challengeIn(location.href)) currentGame()?.removeAttribute('debug');
  });
  find('header').addEventListener('keydown', yieldToLetters);
  find('header').addEventListener('click', yieldAfterClick);
}
