// What the presenter draws on.
import type { Sentences } from '../../generated/sentences/en/ladder.js';
import type { Ladders } from './ladders.js';
import type { Spelling } from './spelling.js';

export interface Context {
  strings: Sentences;
  spelling: Spelling;
  /** The last steps are words that few players would think of, so they stand under the board. */
  showsApproaches: boolean;
  ladders: Ladders;
  /** The same run of ladders, with the words of another day. */
  laddersOn(day: number): Ladders;
}
