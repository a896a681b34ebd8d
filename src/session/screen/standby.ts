// What stands in for the board: a puzzle that is loading, has failed, or is still to come.
import { LOAD_FAILURE } from '../../languages/languages.js';
import { langOf } from '../options.js';
import type { SessionState } from '../session-state.js';
import type { Button, Standby } from '../snapshot.js';
import { homeButton } from './buttons.js';
import { dateText } from './masthead.js';

/** Whether the puzzle that was asked for is another than today's of the page's own list. */
function isAway({ options, place }: SessionState): boolean {
  const isAnotherDay = !!options.day && options.day !== 'today';
  return [isAnotherDay, options.challenge, place.edition, place.target, place.mode].some(Boolean);
}

function waysOut(state: SessionState): Button[] {
  const { options, error, strings } = state;
  const lang = langOf(options);
  const buttons: Button[] = [];
  if (error?.name === 'LoadError' && options.assets !== 'none') {
    buttons.push({ label: LOAD_FAILURE[lang].retry, command: { type: 'retry' }, isMain: true });
  }
  if (state.stringsLang === lang) {
    if (isAway(state)) buttons.push(homeButton(strings));
  } else if (lang !== 'en' && !options.challenge) {
    buttons.push({ label: strings.inEnglish, command: { type: 'play-in-english' }, lang: 'en' });
  }
  return buttons;
}

export function standbyOf(state: SessionState): Standby {
  const { options, error, game, strings } = state;
  if (error) return { isLoading: false, message: error.message, buttons: waysOut(state) };
  if (game) {
    const { today, slot } = game.active.puzzle;
    const { issues } = game.active.puzzle.game;
    // Before a writer's first issue, there is no other puzzle to lead to.
    const isOnlyOne = issues?.current(new Map(), today()).slot === slot;
    const message = strings.opens(dateText(game.active));
    return { isLoading: false, message, buttons: isOnlyOne ? [] : waysOut(state) };
  }
  const hasStrings = state.stringsLang === langOf(options);
  return { isLoading: true, message: hasStrings ? strings.loading : '…', buttons: [] };
}
