// What a writer or a page has for those who finish its puzzle.
import { plainText } from '../../engine/veil.js';
import { isOtherList } from '../place.js';
import { isStandIn, issueOf, linkTo } from '../screen/writer.js';
import type { Reward } from '../snapshot.js';
import type { PlayingState } from '../state.js';

/** A page's message is for its own puzzle. Anyone could win a challenge of their own making. */
export function isPagesOwn(state: PlayingState): boolean {
  const { place, page, active } = state;
  if (active.puzzle.mode === 'challenge' || isStandIn(state)) return false;
  const isChosenPractice = place.mode === 'practice' && page.mode !== 'practice';
  return !isChosenPractice && !isOtherList(place, page);
}

export function rewardOf(state: PlayingState): Reward | undefined {
  if (state.active.result === null || !isPagesOwn(state)) return undefined;
  const { wonText = '', wonLink = '' } = state.page;
  const own = issueOf(state)?.reward;
  const text = own?.text || plainText(wonText);
  const link = linkTo(own?.link || plainText(wonLink), state);
  return text || link ? { text, link } : undefined;
}
