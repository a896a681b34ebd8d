// What the presenter draws on.
import type { Sentences } from './en.js';
import type { Ladders } from './ladders.js';
import type { Spelling } from './spelling.js';

export interface Context {
  strings: Sentences;
  spelling: Spelling;
  ladders: Ladders;
  /** The same run of ladders, with the words of another day. */
  laddersOn(day: number): Ladders;
}
