// What stands in for the board: a puzzle that is loading, has failed, or is still to come.
import { isLoadError } from '../../engine/extras.js';
import { interfaceLangOf, wantsWritersWords } from '../options.js';
import { isOtherList } from '../place.js';
import type { Fault } from '../faults.js';
import type { Button, Standby } from '../snapshot.js';
import type { SessionState } from '../state.js';
import { homeButton, retryButton } from './buttons.js';
import { dateText } from './masthead.js';

/** Whether the sentences at hand are those that the puzzle calls for. */
export const hasItsStrings = ({ stringsLang, options }: SessionState): boolean =>
  stringsLang === interfaceLangOf(options) || stringsLang === options.lang;

/** Whether the puzzle that was asked for is another than today's of the page's own list. */
function isAway({ options, place, page }: SessionState): boolean {
  const isAnotherDay = !!options.day && options.day !== 'today' && !options.word;
  return isAnotherDay || !!options.challenge || !!place.mode || isOtherList(place, page);
}

function waysOut(state: SessionState): Button[] {
  const { options, error, strings } = state;
  const buttons: Button[] = [];
  if (isLoadError(error) && options.assets !== 'none')
    buttons.push(retryButton(options, { type: 'retry' }));
  if (hasItsStrings(state)) {
    if (isAway(state)) buttons.push(homeButton(state));
  } else if (
    interfaceLangOf(options) !== 'en' &&
    !options.challenge &&
    !wantsWritersWords(options)
  ) {
    buttons.push({ label: strings.inEnglish, command: { type: 'play-in-english' }, lang: 'en' });
  }
  return buttons;
}

/** Whoever is shown a preview or the answers is the writer, and is told the detail too. */
function messageOf({ message, detail }: Fault, { page }: SessionState): string {
  return detail && (page.preview || page.debug) ? `${message} ${detail}` : message;
}

export function standbyOf(state: SessionState): Standby {
  const { error, active, strings } = state;
  if (error) return { isLoading: false, message: messageOf(error, state), buttons: waysOut(state) };
  if (!active)
    return { isLoading: true, message: hasItsStrings(state) ? strings.loading : '…', buttons: [] };
  const { today, day, writer } = active.puzzle;
  // Before a writer's first issue, there is no other puzzle to lead to.
  const isOnlyOne = writer?.list?.current(new Map(), today()).day === day;
  const message = strings.opens({ date: dateText(active) });
  return { isLoading: false, message, buttons: isOnlyOne ? [] : waysOut(state) };
}
