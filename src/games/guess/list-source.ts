// A source of answers for Five Letters: the ordinary list, an edition, a challenge or a writer's.
import type { Game, Setup } from '../../engine/game.js';
import { isAmongPacked, type Definition, type Lexicon } from '../../engine/lexicon.js';
import { answersFrom, unpackSchedule } from '../../engine/schedule.js';
import type { Words } from './rules.js';
import type { PackedList, SixLetters } from './words.js';

/** The parts of a game that its list decides. */
type ListParts = Pick<
  Game,
  | 'edition'
  | 'seriesOn'
  | 'challenge'
  | 'rhythm'
  | 'issues'
  | 'row'
  | 'fault'
  | 'practicePool'
  | 'summary'
>;

export interface List extends Words, ListParts {
  /** The answers that a review may assume a player has in mind. */
  pool(length: number): string[];
  /** Whether guesses of a length go unchecked. */
  takesAnyLetters?(length: number): boolean;
  define?(word: string): Definition | undefined;
}

/** An extra that gives another list than the ordinary one, or that one outside its own dates. */
export type ListExtra = (setup: Setup, ordinary: List) => Promise<List>;

declare module '../../engine/extras.js' {
  interface Extras {
    challenge: ListExtra;
    editions: ListExtra;
    list: ListExtra;
    'words-3': { lexicon: Lexicon };
    'words-4': PackedList;
    'words-6': SixLetters;
    [shard: `definitions-${number}`]: (word: string) => Definition | undefined;
  }
}

/** One of our own lists, as it stands on a turn. It stays packed, which saves memory. */
export function listOf({ lexicon, ...schedule }: PackedList, now: number): List {
  const answersOn = (turn: number): string[] => answersFrom(unpackSchedule(schedule), turn);
  return {
    answer: (turn) => answersOn(turn)[0],
    accepts: (word) => isAmongPacked(lexicon.packed, word),
    pool: (length) => answersOn(now).filter((word) => word.length === length),
  };
}
