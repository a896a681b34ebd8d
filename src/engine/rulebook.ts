// What the player loop needs from a game: five pure functions over the game's own kind of board.
import { ENGLISH } from '../languages/letters.js';

/** A letter, a blank, `enter`, `backspace`, a game's own key or aid, or the number of a cell. */
export type Input = string | number;

/** Why a press was turned down: a code, with whatever details its sentence needs. */
export interface Refusal {
  reason: string;
}

/** What a press comes to: a new draft, perhaps after a move; or a refusal. */
export type Step<Why extends Refusal = Refusal> =
  { draft: string; move?: string } | Why | typeof AWAITS_WORDS;

/** Guesses used, moves over par or points; `null` for a loss. */
export type Score = number | null;

export interface Rulebook<Board = unknown, Why extends Refusal = Refusal> {
  /** A day's puzzle, as a short text that a save can keep. */
  deal(day: number): string;
  /** The board before any move, or nothing if the text is no puzzle of this game. */
  start(deal: string): Board | undefined;
  /** Judges a press, by the word list and the optional `rules` in force. Nothing means that it does not apply. */
  press(board: Board, draft: string, input: Input, rules: readonly string[]): Step<Why> | undefined;
  /** Makes a move, if it can be one. It asks no word list, so whatever was played replays. */
  apply(board: Board, move: string): Board | undefined;
  /** The score, once the game is over. */
  result(board: Board): Score | undefined;
}

/** Holds a letter's place in a draft, so that a pattern can be sketched. */
export const BLANK = '_';

/** A move cannot be judged until its word list has arrived. */
export const AWAITS_WORDS = { reason: 'awaits-words' } as const;

export const isLetter = (input: Input, letters = ENGLISH.letters): input is string =>
  typeof input === 'string' && input.length === 1 && letters.includes(input);

/** Types or deletes a letter of a word, or a blank. */
export function edit(
  draft: string,
  input: Input,
  length: number,
  letters?: string,
): { draft: string } | undefined {
  if (input === 'backspace') return draft ? { draft: draft.slice(0, -1) } : undefined;
  const isTyped = input === BLANK || isLetter(input, letters);
  return isTyped && draft.length < length ? { draft: draft + input } : undefined;
}
