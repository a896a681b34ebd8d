// The numbers behind the review: how far each guess narrowed the field, and how far it could have.
import { hardModeRefusal, type Board } from '../rules.js';
import { fieldOf } from './field.js';

export interface Finding {
  guess: string;
  /** The answers that were possible before the guess, and after it. */
  before: string[];
  after: string[];
  /** The information that the guess was expected to give, in bits. */
  bits: number;
  /** The most informative familiar guess. Among equals, one that could have been the answer. */
  best: string;
  bestBits: number;
  /**
   * The share of possible answers that would have left more words, counting ties as half: 0.5 is
   * even luck.
   */
  luck: number;
}

const EQUAL = 1e-9;
/** A few milliseconds of work, even before the code is compiled. */
const PAIRS_BETWEEN_PAUSES = 20_000;
/** What a guess costs however few words are left, counted in pairs. */
const PAIRS_A_GUESS = 200;

/**
 * Gives a finding for each guess, with pauses between. `pool` must hold the answer; `familiar` is
 * what may be suggested.
 */
export function* analyse(
  board: Board,
  pool: string[],
  familiar: readonly string[],
  hard: boolean,
): Generator<Finding | undefined> {
  let before = pool;
  for (const turn of board.guesses.keys()) {
    const guess = board.guesses[turn];
    const field = fieldOf(before);
    const possible = new Set(before);
    const known = { ...board, guesses: board.guesses.slice(0, turn) };
    let best = '';
    let bestBits = -1;
    let work = 0;
    for (const other of familiar) {
      work += before.length + PAIRS_A_GUESS;
      if (work > PAIRS_BETWEEN_PAUSES) {
        work = 0;
        yield;
      }
      if (field.mostBits(other) < bestBits - 2 * EQUAL) continue;
      const bits = field.bits(other);
      const winsTie = bits > bestBits - EQUAL && possible.has(other) && !possible.has(best);
      if (bits <= bestBits + EQUAL && !winsTie) continue;
      if (hard && hardModeRefusal(known, other)) continue;
      best = other;
      bestBits = bits;
    }

    const bits = field.bits(guess);
    const patterns = field.patterns(guess);
    const seen = patterns[before.indexOf(board.answer)];
    const after = before.filter((_, index) => patterns[index] === seen);
    yield {
      guess,
      before,
      after,
      bits,
      best,
      bestBits,
      luck: luckOf(patterns, seen, before.indexOf(guess)),
    };
    before = after;
  }
}

/**
 * `winner` is the place of the guess among the words, if it is one of them: guessing right leaves
 * nothing.
 */
function luckOf(patterns: Uint16Array, seen: number, winner: number): number {
  const left = new Map<number, number>();
  patterns.forEach((pattern, index) =>
    left.set(pattern, index === winner ? 0 : (left.get(pattern) ?? 0) + 1),
  );
  const worse = patterns.reduce(
    (sum, pattern) => sum + Math.sign(left.get(pattern)! - left.get(seen)!) + 1,
    0,
  );
  return worse / 2 / patterns.length;
}
