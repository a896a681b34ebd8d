// The words that Five Squares scores, as they stood on a day.
import { wordsOn, type Lexicon } from '../../engine/lexicon.js';
import type { Rank } from './scoring.js';

export interface SquaresWords {
  /** Of three and four letters. */
  lexicons: Lexicon[];
  /** The five-letter words come from the guessing game, which has no use for their dates. */
  fiveLetterChanges: Lexicon['changes'];
  coarse: string[];
  /** How often each letter from a to z is dealt. Frozen. */
  frequencies: number[];
}

/** Ranks a coarse word below zero, so that a line with a choice of words names the other. */
export function rankAmong(words: readonly string[], coarse: readonly string[]): Rank {
  const accepted = new Set(words);
  const shunned = new Set(coarse);
  return (word) => {
    if (!accepted.has(word)) return undefined;
    return shunned.has(word) ? -1 : 0;
  };
}

export function rankOn(
  lexicons: readonly Lexicon[],
  coarse: readonly string[],
  day: number,
): { words: string[]; rank: Rank } {
  const words = lexicons.flatMap((lexicon) => wordsOn(lexicon, day));
  return { words, rank: rankAmong(words, coarse) };
}

/** One day's words. Those of five letters come later, since the first moves cannot spell one. */
export class DaysWords {
  lexicons: readonly Lexicon[];
  #rank: Rank;

  constructor(
    private readonly shipped: SquaresWords,
    private readonly day: number,
  ) {
    this.lexicons = shipped.lexicons;
    this.#rank = rankOn(this.lexicons, shipped.coarse, day).rank;
  }

  get isComplete(): boolean {
    return this.lexicons.length > this.shipped.lexicons.length;
  }

  readonly rank: Rank = (word) => this.#rank(word);

  addFiveLetters(packed: string): void {
    if (this.isComplete) return;
    const { fiveLetterChanges, coarse } = this.shipped;
    this.lexicons = [...this.lexicons, { packed, changes: fiveLetterChanges }];
    this.#rank = rankOn(this.lexicons, coarse, this.day).rank;
  }
}
