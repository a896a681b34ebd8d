// The rules of Five Squares: fill the grid with a chosen letter, then a dealt one, by turns.
import { isLetter, type Rulebook, type Step } from '../../engine/rulebook.js';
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

export type Refusal = {
  reason: 'choose-first' | 'draw-first' | 'cell-taken' | 'place-drawn' | 'own-turn';
};

/** The letter that this turn deals, or nothing when the choice is the player's. */
export const dueLetter = ({ dealt, moves }: Board): string | undefined =>
  moves.length % 2 ? dealt[moves.length >> 1] : undefined;

function pressCell(board: Board, draft: string, cell: number): Step<Refusal> | undefined {
  if (!(cell in board.letters)) return undefined;
  if (board.letters[cell]) return { reason: 'cell-taken' };
  if (draft) return { move: draft + cell, draft: '' };
  return { reason: dueLetter(board) ? 'draw-first' : 'choose-first' };
}

function pressOnOwnTurn(draft: string, input: string): Step<Refusal> | undefined {
  if (input === DRAW) return { reason: 'own-turn' };
  if (input === 'backspace') return draft ? { draft: '' } : undefined;
  return isLetter(input) ? { draft: input } : undefined;
}

function pressOnDealtTurn(due: string, draft: string, input: string): Step<Refusal> | undefined {
  if (!draft && (input === DRAW || input === 'enter')) return { draft: due };
  const isKey = input === DRAW || input === 'backspace' || isLetter(input);
  return isKey ? { reason: draft ? 'place-drawn' : 'draw-first' } : undefined;
}

export const rules = (frequencies: readonly number[], rank: Rank): Rulebook<Board, Refusal> => ({
  deal: (day) => dealOn(day, frequencies),

  start: (dealt) =>
    /^[a-z]{12}$/.test(dealt)
      ? { dealt, letters: Array<string>(CELLS).fill(''), moves: [] }
      : undefined,

  press(board, draft, input) {
    if (typeof input === 'number') return pressCell(board, draft, input);
    const due = dueLetter(board);
    return due ? pressOnDealtTurn(due, draft, input) : pressOnOwnTurn(draft, input);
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
