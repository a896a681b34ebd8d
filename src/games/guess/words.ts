// Lists of answers for Five Letters: their shipped form, and what the game asks of one.
import type { Game, Setup } from '../../engine/game.js';
import { unpack, type Definition, type Lexicon } from '../../engine/lexicon.js';
import { hash } from '../../engine/random.js';
import { answersFrom, unpackSchedule, type PackedSchedule } from '../../engine/schedule.js';
import { rangeDecode } from '../../engine/range-coder.js';
import type { Words } from './rules.js';

/** The definitions are spread over this many files, so that a day's costs a few kilobytes. */
export const SHARDS = 8;

export const shardOf = (word: string): number => hash(word) % SHARDS;

/** One length's accepted words, and the schedule of the answers among them. */
export interface PackedList extends PackedSchedule {
  /** It has no `changes`: this game accepts a new word at once, whatever its date. */
  lexicon: Lexicon;
}

/** The same, with the accepted words range coded. */
export interface RangeCodedList extends PackedSchedule {
  code: string;
}

/** The answers that a schedule spells out. The range coder spends next to nothing on them. */
export function knownWords(schedule: PackedSchedule): string[] {
  const { launch, amendments } = unpackSchedule(schedule);
  const added = amendments.flatMap((amendment) => ('add' in amendment ? amendment.add : []));
  return [...launch, ...added];
}

/** Decoding takes some milliseconds, so it waits until the words are first asked for. */
export function expand({ code, ...schedule }: RangeCodedList): PackedList {
  let packed: string | undefined;
  const lexicon = {
    changes: [],
    get packed(): string {
      packed ??= rangeDecode(code, knownWords(schedule));
      return packed;
    },
  };
  return { ...schedule, lexicon };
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
    'words-3': { lexicon: Lexicon };
    'words-4': PackedList;
    'words-6': SixLetters;
    [shard: `definitions-${number}`]: Record<string, Definition>;
  }
}

export function listOf({ lexicon, ...packed }: PackedList, now: number): List {
  let words: string[] | undefined;
  const schedule = unpackSchedule(packed);
  return {
    answer: (turn) => answersFrom(schedule, turn)[0],
    accepts: (word) => (words ??= unpack(lexicon.packed)).includes(word),
    pool: (length) => answersFrom(schedule, now).filter((word) => word.length === length),
  };
}
