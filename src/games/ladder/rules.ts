// The rules of Five Ladder: reach the target by changing one letter a move.
import { edit, type Input, type Rulebook, type Step } from '../../engine/rulebook.js';
import { BACK, GIVE_UP, HINT, result, standingWords, topOf, type Board } from './board.js';
import { differences, LENGTH } from './graph.js';
import { hintFor } from './hints.js';
import { ladderOn, type Ladders } from './ladders.js';

export interface Refusal {
  reason: 'too-short' | 'unknown-word' | 'not-one-letter' | 'repeated' | 'no-route';
}

function askForHint(ladders: Ladders, board: Board): Step<Refusal> {
  const hint = hintFor(board, ladders.routesTo(board.target));
  if (!hint) return { reason: 'no-route' };
  const draft = hint.isBehind ? '' : hint.word;
  // The same hint counts once, however often it is asked for.
  return board.last === HINT ? { draft } : { move: HINT, draft };
}

/** A hint fills the row. A player who types instead of playing it begins a word of their own. */
function type(
  ladders: Ladders,
  board: Board,
  draft: string,
  input: Input,
): Step<Refusal> | undefined {
  const holdsHint =
    board.last === HINT && draft === hintFor(board, ladders.routesTo(board.target))?.word;
  const replacement = holdsHint ? edit('', input, LENGTH) : undefined;
  return replacement ?? edit(draft, input, LENGTH);
}

function submit(ladders: Ladders, board: Board, word: string): Step<Refusal> {
  if (word.length < LENGTH) return { reason: 'too-short' };
  if (!ladders.accepts(word)) return { reason: 'unknown-word' };
  if (differences(word, topOf(board)) !== 1) return { reason: 'not-one-letter' };
  if (standingWords(board).includes(word)) return { reason: 'repeated' };
  return { move: word, draft: '' };
}

/** Allows a repeated word, which older saves may hold. */
function apply(board: Board, move: string): Board | undefined {
  const next = { ...board, last: move };
  if (move === GIVE_UP) return next;
  if (move === HINT) return { ...next, hints: board.hints + 1 };
  if (move === BACK) {
    return board.rungs.length ? { ...next, rungs: board.rungs.slice(0, -1) } : undefined;
  }
  const from = topOf(board);
  if (!/^[a-z]{4}$/.test(move) || differences(move, from) !== 1) return undefined;
  return {
    ...next,
    steps: [...board.steps, { from, word: move }],
    rungs: [...board.rungs, board.steps.length],
  };
}

export const rules = (ladders: Ladders): Rulebook<Board, Refusal> => ({
  deal(day) {
    const { start, target } = ladderOn(ladders, day);
    return `${start} ${target} ${ladders.routesTo(target).pars.get(start)}`;
  },

  start(deal) {
    const match = /^([a-z]{4}) ([a-z]{4}) (\d+)$/.exec(deal);
    if (!match) return undefined;
    const [, start, target, par] = match;
    const isOurs = target === (ladders.target ?? target);
    if (!isOurs || start === target) return undefined;
    return { start, target, par: Number(par), steps: [], rungs: [], hints: 0 };
  },

  press(board, draft, input) {
    switch (input) {
      case BACK:
        return board.rungs.length ? { move: BACK, draft: '' } : undefined;
      case GIVE_UP:
        return { move: GIVE_UP, draft: '' };
      case HINT:
        return askForHint(ladders, board);
      case 'enter':
        return submit(ladders, board, draft);
      default:
        return type(ladders, board, draft, input);
    }
  },

  apply,
  result,
});
