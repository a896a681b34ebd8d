// A ladder under way, and what can be read from it.
import type { Score } from '../../engine/rulebook.js';
import type { Save } from '../../engine/save.js';

/** The moves that are not words, as a save keeps them. Each is also the input that makes it. */
export const BACK = '<';
export const HINT = '?';
export const GIVE_UP = '!';

/** Marks a result that had a hint. */
export const HINT_SIGN = '💡';

export const isHinted = ({ moves }: Save): boolean => moves.includes(HINT);

export interface Board {
  start: string;
  target: string;
  par: number;
  /** Every word played, with the one that it was played from. Stepping back takes none away. */
  steps: { from: string; word: string }[];
  /** The places in `steps` of the rungs that still stand. */
  rungs: number[];
  hints: number;
  /** The latest move. */
  last?: string;
}

/** The words on the ladder, from the start up. */
export const standingWords = ({ start, steps, rungs }: Board): string[] => [
  start,
  ...rungs.map((place) => steps[place].word),
];

/** The word that the next move changes. */
export const topOf = ({ start, steps, rungs }: Board): string =>
  rungs.length ? steps[rungs.at(-1)!].word : start;

export function result(board: Board): Score | undefined {
  if (board.last === GIVE_UP) return null;
  if (topOf(board) !== board.target) return undefined;
  // A newer word list can offer a way that is shorter than the par that was dealt.
  return Math.max(0, board.steps.length - board.par);
}
