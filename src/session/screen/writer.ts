// What a writer adds to a puzzle: a clue, a reward for winners, and the way to their home.
import type { Issue } from '../../engine/issue.js';
import { plainText } from '../../engine/veil.js';
import { wantsWritersWords } from '../options.js';
import { isOtherList } from '../place.js';
import type { Clue, Link, Reward } from '../snapshot.js';
import type { PlayingState } from '../state.js';

/** A link with the host that it leads to, which is always shown. Nothing for a bad address. */
function linkTo(text: string | undefined, { active }: PlayingState): Link | undefined {
  const href = text && active.services.platform.webAddress(text);
  return href ? { href, host: new URL(href).host } : undefined;
}

export const homeLink = (state: PlayingState): Link | undefined =>
  state.active.puzzle.writer && linkTo(state.page.homeUrl, state);

/** The issue on the board. Practice deals another word than the one that the list has picked. */
const issueOf = ({ active }: PlayingState): Issue | undefined =>
  active.isCounted ? active.puzzle.writer?.issue : undefined;

/** When the clue shows. */
export function cluesOf({ page, active }: PlayingState): string {
  const usual = active.puzzle.writer?.list ? 'after' : 'shown';
  return ['after', 'shown', 'asked'].find((value) => value === page.clues) ?? usual;
}

/** Whether the clue stands above the board, and so is not kept for the result. */
const isClueShown = (state: PlayingState): boolean =>
  cluesOf(state) === 'shown' || (cluesOf(state) === 'asked' && !!state.active.play.save.clued);

/** Before the result, the definitions of a list with no clues at all stand in for them. */
export function clueOf(state: PlayingState): string | undefined {
  const { clue, definition } = issueOf(state) ?? {};
  const list = state.active.puzzle.writer?.list;
  return list && !list.hasClues && cluesOf(state) !== 'after' ? definition : clue;
}

export function clueAboveBoard(state: PlayingState): Clue | undefined {
  const text = clueOf(state);
  if (!text) return undefined;
  if (isClueShown(state)) return { text };
  if (cluesOf(state) !== 'asked' || state.active.isOver) return undefined;
  return { button: { label: state.strings.showClue, command: { type: 'show-clue' } } };
}

export const clueInResult = (state: PlayingState): string | undefined =>
  isClueShown(state) ? undefined : issueOf(state)?.clue || undefined;

/** Whether one of our words stands in for a writer's list that has nothing to give yet. */
export const isStandIn = ({ active, options }: PlayingState): boolean =>
  wantsWritersWords(options) && !active.puzzle.writer;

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
