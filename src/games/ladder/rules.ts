// The rules of Five Ladder: reach the target by changing one letter a move.
import { edit, type Rulebook, type Score } from '../../engine/rulebook.js';
import type { LadderIndex } from './ladder-index.js';
import { differences, LENGTH } from './graph.js';

/** The moves that are not words, as a save keeps them. Each is also the input that makes it. */
export const BACK = '<';
export const HINT = '?';
export const GIVE_UP = '!';

export interface Board {
  start: string;
  target: string;
  par: number;
  /** Every word played, with the one that it was played from. Stepping back takes none away. */
  steps: { from: string; word: string }[];
  /** The places in `steps` of the rungs that still stand. */
  rungs: number[];
  hints: number;
  last?: string;
}

export type Refusal = { reason: 'too-short' | 'unknown-word' | 'not-one-letter' | 'no-route' };

/** The word that the next move changes. */
export const topOf = ({ start, steps, rungs }: Board): string =>
  steps[rungs.at(-1) ?? -1]?.word ?? start;

export function result(board: Board): Score | undefined {
  if (board.last === GIVE_UP) return null;
  // A newer word list can offer a way that is shorter than the par that was dealt.
  return topOf(board) === board.target ? Math.max(0, board.steps.length - board.par) : undefined;
}

export const rules = (ladderIndex: LadderIndex): Rulebook<Board, Refusal> => ({
  deal(day) {
    const start = ladderIndex.startOn(day);
    return `${start} ${ladderIndex.target} ${ladderIndex.pars.get(start)}`;
  },

  start(deal) {
    const [, start, target, par] = /^([a-z]{4}) ([a-z]{4}) (\d+)$/.exec(deal) ?? [];
    return target === ladderIndex.target && start !== target
      ? { start, target, par: +par, steps: [], rungs: [], hints: 0 }
      : undefined;
  },

  press(board, draft, input) {
    if (input === BACK) return board.rungs.length ? { move: BACK, draft: '' } : undefined;
    if (input === GIVE_UP) return { move: GIVE_UP, draft: '' };
    if (input === HINT) {
      const next = ladderIndex.route(topOf(board))?.[0];
      if (!next) return { reason: 'no-route' };
      return { move: board.last === HINT ? undefined : HINT, draft: next };
    }
    if (input !== 'enter') return edit(draft, input, LENGTH);
    if (draft.length < LENGTH) return { reason: 'too-short' };
    if (!ladderIndex.accepts(draft)) return { reason: 'unknown-word' };
    return differences(draft, topOf(board)) === 1
      ? { move: draft, draft: '' }
      : { reason: 'not-one-letter' };
  },

  apply(board, move) {
    const next = { ...board, last: move };
    if (move === GIVE_UP) return next;
    if (move === HINT) return { ...next, hints: board.hints + 1 };
    if (move === BACK)
      return board.rungs.length ? { ...next, rungs: board.rungs.slice(0, -1) } : undefined;
    const from = topOf(board);
    if (!/^[a-z]{4}$/.test(move) || differences(move, from) !== 1) return undefined;
    return {
      ...next,
      steps: [...board.steps, { from, word: move }],
      rungs: [...board.rungs, board.steps.length],
    };
  },

  result,
});
