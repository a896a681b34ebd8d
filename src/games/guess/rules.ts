// The rules of Five Letters: six guesses at one word.
import { AWAITS_WORDS, edit, type Rulebook, type Score } from '../../engine/rulebook.js';
import { score } from './score.js';

export const GUESSES = 6;

/** The move that gives up, as a save keeps it. It is also the input that makes it. */
export const GIVE_UP = '!';

/** The name of hard mode among the optional rules. */
export const HARD = 'hard';

/** Small letters of any alphabet. */
const WORD = /^[\p{Ll}\p{Lo}\p{Lm}]{2,15}$/u;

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
  /** Gives nothing while the list has not arrived. */
  accepts(word: string, answer: string): boolean | undefined;
  /** The letters that can be typed, if not a to z. */
  letters?: string;
}

/**
 * The first clue that a guess ignores: a green out of its place, else a letter used fewer times
 * than it is known.
 */
export function hardModeRefusal({ answer, guesses }: Board, guess: string): Refusal | undefined {
  for (let index = 0; index < answer.length; index++) {
    const letter = answer[index];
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

export const obeysHardMode = ({ answer, guesses }: Board): boolean =>
  guesses.every(
    (guess, turn) => !hardModeRefusal({ answer, guesses: guesses.slice(0, turn) }, guess),
  );

export function result({ answer, guesses, gaveUp }: Board): Score | undefined {
  if (guesses.includes(answer)) return guesses.length;
  return gaveUp || guesses.length >= GUESSES ? null : undefined;
}

export const rules = (words: Words): Rulebook<Board, Refusal> => ({
  deal: words.answer,

  start: (answer) => (WORD.test(answer) ? { answer, guesses: [] } : undefined),

  press(board, draft, input, inForce) {
    const { length } = board.answer;
    if (input === GIVE_UP) return { move: GIVE_UP, draft: '' };
    if (input !== 'enter') return edit(draft, input, length, words.letters);
    if (draft.length < length) return { reason: 'too-short', length };
    const isWord = draft === board.answer || words.accepts(draft, board.answer);
    if (isWord === undefined) return AWAITS_WORDS;
    if (!isWord) return { reason: 'unknown-word' };
    if (board.guesses.includes(draft)) return { reason: 'already-played' };
    const refusal = inForce.includes(HARD) ? hardModeRefusal(board, draft) : undefined;
    return refusal ?? { move: draft, draft: '' };
  },

  apply(board, move) {
    if (move === GIVE_UP) return { ...board, gaveUp: true };
    if (!WORD.test(move) || move.length !== board.answer.length) return undefined;
    return { ...board, guesses: [...board.guesses, move] };
  },

  result,
});
