// Checks a Five Squares score by replaying its moves.
import { unpack, wordChanges, type Lexicon, type WordChange } from '../engine/lexicon.js';
import { rules, type Board } from '../games/squares/rules.js';
import { CELLS, type Rank } from '../games/squares/scoring.js';
import type { Lang } from '../languages/languages.js';
import { badField, Fault, quote } from './fault.js';

export interface Words {
  /** Of three, four and five letters. */
  lexicons: Lexicon[];
  frequencies: number[];
}

export type WordsByLang = Record<Lang, Words>;

/**
 * Throws a `Fault` unless the moves fill the day's grid and earn the score, under that day's words
 * or any earlier ones.
 */
export type Referee = (day: number, moves: unknown, score: number) => void;

function replay(frequencies: number[], day: number, moves: unknown): Board {
  if (!Array.isArray(moves) || moves.length !== CELLS)
    throw badField('moves', `a list of ${CELLS} moves such as "s0"`, moves);
  const { deal, start, apply } = rules(frequencies, () => undefined);
  let board = start(deal(day))!;
  for (const [index, move] of moves.entries()) {
    const next = typeof move === 'string' && apply(board, move);
    if (!next) {
      const letter = index % 2 ? `the letter dealt on day ${day}` : 'a letter from a to z';
      const wanted = `${letter} and an empty cell from 0 to 24`;
      throw new Fault(
        422,
        `Move ${index + 1} of "moves" must be ${wanted}, but is ${quote(move)}.`,
      );
    }
    board = next;
  }
  return board;
}

export function referee({ lexicons, frequencies }: Words): Referee {
  const newest = new Set(lexicons.flatMap(({ packed }) => unpack(packed)));
  const changesTo = new Map<string, WordChange[]>();
  for (const change of lexicons.flatMap(wordChanges))
    changesTo.set(change[1], [...(changesTo.get(change[1]) ?? []), change]);

  /**
   * A grid's points under a day's words, then under each earlier list that could score it
   * otherwise. Only a change to a word that the scoring asked about can do that, so no whole list
   * is ever rebuilt.
   */
  function* pointsSince(board: Board, day: number): Generator<number> {
    while (day > -Infinity) {
      let lastChange = -Infinity;
      const rank: Rank = (word) => {
        for (const [from, , added] of changesTo.get(word) ?? []) {
          if (from > day) return added ? undefined : 0;
          lastChange = Math.max(lastChange, from);
        }
        return newest.has(word) ? 0 : undefined;
      };
      yield rules(frequencies, rank).result(board)!;
      day = lastChange - 1;
    }
  }

  return (day, moves, score) => {
    const points = [...pointsSince(replay(frequencies, day, moves), day)];
    if (!points.includes(score))
      throw new Fault(422, `"score" is ${score}, but these moves earn ${points[0]} on day ${day}.`);
  };
}
