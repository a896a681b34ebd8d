// What a writer adds to a puzzle: a clue, and the way to their home.
import type { Issue } from '../../engine/issue.js';
import { wantsWritersWords } from '../options.js';
import type { Clue, Link } from '../snapshot.js';
import type { PlayingState } from '../state.js';

/** A link with the host that it leads to, which is always shown. Nothing for a bad address. */
export function linkTo(text: string | undefined, { active }: PlayingState): Link | undefined {
  const href = text && active.services.platform.webAddress(text);
  return href ? { href, host: new URL(href).host } : undefined;
}

export const homeLink = (state: PlayingState): Link | undefined =>
  state.active.puzzle.writer && linkTo(state.page.homeUrl, state);

/** The issue on the board. Practice deals another word than the one that the list has picked. */
export const issueOf = ({ active }: PlayingState): Issue | undefined =>
  active.isCounted ? active.puzzle.writer?.issue : undefined;

/** When the clue shows. */
export function cluesOf({ page, active }: PlayingState): string {
  const usual = active.puzzle.writer?.list ? 'after' : 'shown';
  return ['after', 'shown', 'asked'].find((value) => value === page.clues) ?? usual;
}

/** Whether the clue stands above the board, and so is not kept for the result. */
export const isClueShown = (state: PlayingState): boolean =>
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

/** Whether one of our words stands in for a writer's list that has nothing to give yet. */
export const isStandIn = ({ active, options }: PlayingState): boolean =>
  wantsWritersWords(options) && !active.puzzle.writer;
