// The rules of Five Letters: six guesses at one word.
import { isPlain } from '../../engine/fold.js';
import { edit, type Rulebook, type Score } from '../../engine/rulebook.js';
import { score } from './score.js';

export const GUESSES = 6;

/** The move that gives up, as a save keeps it. It is also the input that makes it. */
export const GIVE_UP = '!';

export interface Board {
  answer: string;
  guesses: string[];
  gaveUp?: boolean;
}

export type Refusal =
  | { reason: 'too-short'; length: number }
  | { reason: 'unknown-word' }
  | { reason: 'already-played' }
  | { reason: 'keep-green'; letter: string; position: number }
  | { reason: 'use-yellow'; letter: string; count: number };

/** Where the answers come from, and which guesses count as words. */
export interface Words {
  answer(day: number): string;
  accepts(word: string): boolean;
}

/**
 * The first clue that a guess ignores: a green out of its place, else a letter used fewer times
 * than it is known.
 */
export function hardModeRefusal({ answer, guesses }: Board, guess: string): Refusal | undefined {
  for (const [index, letter] of [...answer].entries()) {
    const isKnown = guesses.some((earlier) => earlier[index] === letter);
    if (isKnown && guess[index] !== letter) {
      return { reason: 'keep-green', letter, position: index + 1 };
    }
  }
  for (const earlier of guesses) {
    const marks = score(earlier, answer);
    const found = [...earlier].filter((_, index) => marks[index] !== 'grey');
    for (const letter of found) {
      const count = found.filter((other) => other === letter).length;
      const used = [...guess].filter((other) => other === letter).length;
      if (used < count) return { reason: 'use-yellow', letter, count };
    }
  }
  return undefined;
}

export function result({ answer, guesses, gaveUp }: Board): Score | undefined {
  if (guesses.includes(answer)) return guesses.length;
  return gaveUp || guesses.length >= GUESSES ? null : undefined;
}

export const rules = (words: Words): Rulebook<Board, Refusal> => ({
  deal: words.answer,

  start: (answer) => (/^[a-z]{3,10}$/.test(answer) ? { answer, guesses: [] } : undefined),

  press(board, draft, input, hard) {
    const { length } = board.answer;
    if (input === GIVE_UP) return { move: GIVE_UP, draft: '' };
    if (input !== 'enter') return edit(draft, input, length);
    if (draft.length < length) return { reason: 'too-short', length };
    if (draft !== board.answer && !words.accepts(draft)) return { reason: 'unknown-word' };
    if (board.guesses.includes(draft)) return { reason: 'already-played' };
    const refusal = hard ? hardModeRefusal(board, draft) : undefined;
    return refusal ?? { move: draft, draft: '' };
  },

  apply(board, move) {
    if (move === GIVE_UP) return { ...board, gaveUp: true };
    if (!isPlain(move) || move.length !== board.answer.length) return undefined;
    return { ...board, guesses: [...board.guesses, move] };
  },

  result,
});
