// Lists of answers for Five Letters: their shipped form, and what the game asks of one.
import type { Game, Setup } from '../../engine/game.js';
import { unpack, type Definition, type Lexicon } from '../../engine/lexicon.js';
import { hash } from '../../engine/random.js';
import { answersFrom, type Amendment } from '../../engine/schedule.js';
import { rangeDecode } from '../../engine/range-coder.js';
import type { Words } from './rules.js';

/** The definitions are spread over this many files, so that a day's costs a few kilobytes. */
export const SHARDS = 8;

export const shardOf = (word: string): number => hash(word) % SHARDS;

/** One length's accepted words, with the answers among them. */
export interface PackedList {
  lexicon: Lexicon;
  /** The launch answers, packed. */
  launch: string;
  seed: number;
  amendments: Amendment[];
}

/** The same, with the accepted words range-coded by way of the launch answers. */
export type RangeCodedList = Omit<PackedList, 'lexicon'> &
  Pick<Lexicon, 'changes'> & { code: string };

/** Reading the words takes some milliseconds, so start-up leaves it until they are first asked for. */
export function expand({ code, changes, ...list }: RangeCodedList): PackedList {
  let packed: string | undefined;
  const lexicon = {
    changes,
    get packed(): string {
      return (packed ??= rangeDecode(code, unpack(list.launch)));
    },
  };
  return { ...list, lexicon };
}

export type SixLetters = PackedList & { definitions: string };

/** A source of answers. */
export interface List extends Words, Pick<Game, 'edition' | 'seriesOn' | 'challenge' | 'rhythm'> {
  /** The answers that a review may assume a player has in mind. */
  pool(length: number): string[];
  define?(word: string): Definition | undefined;
}

/** An extra that gives a list other than the ordinary one, or the ordinary one outside its dates. */
export type ListExtra = (setup: Setup, ordinary: List) => Promise<List>;

declare module '../../engine/extras.js' {
  interface Extras {
    challenge: ListExtra;
    editions: ListExtra;
    list: ListExtra;
    'words-4': PackedList;
    'words-6': SixLetters;
    [shard: `definitions-${number}`]: Record<string, Definition>;
  }
}

export function listOf({ lexicon, launch, seed, amendments }: PackedList, now: number): List {
  let words: string[] | undefined;
  const schedule = { launch: unpack(launch), seed, amendments };
  return {
    answer: (turn) => answersFrom(schedule, turn)[0],
    accepts: (word) => (words ??= unpack(lexicon.packed)).includes(word),
    pool: (length) => answersFrom(schedule, now).filter((word) => word.length === length),
  };
}
