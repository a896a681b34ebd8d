// The rules of Five Squares: fill the grid with a chosen letter, then a dealt one, by turns.
import { isLetter, type Rulebook } from '../../engine/rulebook.js';
import { dealOn } from './deal.js';
import { CELLS, findWords, pointsOf, type Rank } from './scoring.js';

/** The input of the key that draws a dealt letter. */
export const DRAW = 'draw';

export interface Board {
  dealt: string;
  /** Row by row; an empty cell is an empty string. */
  letters: string[];
  /** A letter and its cell: `s0`, `e24`. */
  moves: string[];
}

export type Refusal = { reason: 'choose-first' | 'draw-first' | 'cell-taken' | 'place-drawn' };

/** The letter that this turn deals, or nothing when the choice is the player's. */
export const dueLetter = ({ dealt, moves }: Board): string | undefined =>
  moves.length % 2 ? dealt[moves.length >> 1] : undefined;

export const rules = (frequencies: readonly number[], rank: Rank): Rulebook<Board, Refusal> => ({
  deal: (day) => dealOn(day, frequencies),

  start: (dealt) =>
    /^[a-z]{12}$/.test(dealt)
      ? { dealt, letters: Array<string>(CELLS).fill(''), moves: [] }
      : undefined,

  press(board, draft, input) {
    const due = dueLetter(board);
    if (typeof input === 'number') {
      if (!(input in board.letters)) return undefined;
      if (board.letters[input]) return { reason: 'cell-taken' };
      return draft
        ? { move: draft + input, draft: '' }
        : { reason: due ? 'draw-first' : 'choose-first' };
    }
    if (!due)
      return isLetter(input)
        ? { draft: input }
        : input === 'backspace' && draft
          ? { draft: '' }
          : undefined;
    if (isLetter(input)) return { reason: draft ? 'place-drawn' : 'draw-first' };
    return !draft && (input === DRAW || input === 'enter') ? { draft: due } : undefined;
  },

  apply(board, move) {
    const [, letter, cell] = /^([a-z])(\d|1\d|2[0-4])$/.exec(move) ?? [];
    if (!letter || board.letters[+cell] || letter !== (dueLetter(board) ?? letter))
      return undefined;
    return {
      ...board,
      letters: board.letters.map((old, index) => (index === +cell ? letter : old)),
      moves: [...board.moves, move],
    };
  },

  result: ({ letters, moves }) =>
    moves.length === CELLS ? pointsOf(findWords(letters, rank)) : undefined,
});
