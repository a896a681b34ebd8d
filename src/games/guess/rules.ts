// The rules of Five Letters: six guesses at one word.
import { isPlain } from '../../engine/fold.js';
import { edit, type Rulebook } from '../../engine/rulebook.js';
import { score } from './score.js';

export const GUESSES = 6;

export interface Board {
  answer: string;
  guesses: string[];
}

export type Refusal =
  | { reason: 'too-short'; length: number }
  | { reason: 'unknown-word' }
  | { reason: 'keep-green'; letter: string; position: number }
  | { reason: 'use-yellow'; letter: string; count: number };

/** Where the answers come from, and which guesses count as words. */
export interface Words {
  answer(day: number): string;
  accepts(word: string): boolean;
}

/** The first clue that a guess ignores: a green out of its place, else a letter used fewer times than it is known. */
export function hardModeRefusal({ answer, guesses }: Board, guess: string): Refusal | undefined {
  for (const [index, letter] of [...answer].entries()) {
    const known = guesses.some((earlier) => earlier[index] === letter);
    if (known && guess[index] !== letter)
      return { reason: 'keep-green', letter, position: index + 1 };
  }
  for (const earlier of guesses) {
    const marks = score(earlier, answer);
    const found = [...earlier].filter((_, index) => marks[index] !== 'grey');
    for (const letter of found) {
      const count = found.filter((other) => other === letter).length;
      if (guess.split(letter).length - 1 < count) return { reason: 'use-yellow', letter, count };
    }
  }
  return undefined;
}

export const result = ({ answer, guesses }: Board): number | null | undefined =>
  guesses.includes(answer) ? guesses.length : guesses.length < GUESSES ? undefined : null;

export const rules = (words: Words): Rulebook<Board, Refusal> => ({
  deal: words.answer,

  start: (answer) => (/^[a-z]{4,7}$/.test(answer) ? { answer, guesses: [] } : undefined),

  press(board, draft, input, hard) {
    const { length } = board.answer;
    if (input !== 'enter') return edit(draft, input, length);
    if (draft.length < length) return { reason: 'too-short', length };
    if (draft !== board.answer && !words.accepts(draft)) return { reason: 'unknown-word' };
    return (hard && hardModeRefusal(board, draft)) || { move: draft, draft: '' };
  },

  apply: (board, move) =>
    isPlain(move) && move.length === board.answer.length
      ? { ...board, guesses: [...board.guesses, move] }
      : undefined,

  result,
});
