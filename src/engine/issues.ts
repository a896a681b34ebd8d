// A writer's list, as the rest of the product sees it.
import type { History, Stats } from './statistics.js';

const LONGEST_TITLE = 80;

/** The `name` attribute as a heading: on one line, and not too long. */
export const listTitle = (name = ''): string => name.replace(/\s+/g, ' ').slice(0, LONGEST_TITLE);

/** What the writer has attached to the word that is being played. */
export interface WritersRow {
  clue?: string;
  /** The definition, in a list that has no clues, for a page that asks for clues before play. */
  standInClue?: string;
  /** For winners only. */
  message?: string;
  link?: string;
}

export interface Issue {
  /** From 1. */
  number: number;
  /** What its storage key ends with: the day on which it opens or, in a sequence, its number. */
  slot: number;
}

/** The numbered puzzles of a list whose `schedule` is `weekly`, `dates` or `sequence`. */
export interface Issues {
  /** They have no dates, and are played at the player's own pace. */
  isSequence: boolean;
  all: readonly Issue[];
  /** The one that is being played. */
  shown: Issue;
  /** The one that a reader gets who asks for no particular issue. */
  current(history: History, today: number): Issue;
  stats(history: History, today: number): Stats;
}
