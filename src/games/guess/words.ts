// The forms in which the lists of Five Letters are shipped.
import type { Definition, Lexicon } from '../../engine/lexicon.js';
import { hash } from '../../engine/random.js';
import { rangeDecode } from '../../engine/range-coder.js';
import { unpackSchedule, type PackedSchedule } from '../../engine/schedule.js';
import type { Lang } from '../../languages/languages.js';

/** The definitions are spread over this many files, so that a day's costs a few kilobytes. */
export const SHARDS = 16;

export const shardOf = (word: string): number => hash(word) % SHARDS;

/** One length's accepted words, and the schedule of the answers among them. */
export interface PackedList extends PackedSchedule {
  /** It has no `changes`: this game accepts a new word at once, whatever its date. */
  lexicon: Lexicon;
}

export type SixLetters = PackedList & { definitions: string };

/** The same, with the accepted words range coded. */
export interface RangeCodedList extends PackedSchedule {
  code: string;
}

export interface AcceptedWords {
  lexicon: Lexicon;
  /** Decodes them a little at each step, if they are range coded. */
  decode?(): Iterable<undefined>;
}

type WordExtras = Record<`words-${3 | 4 | 5 | 6}-${Lang}`, AcceptedWords> &
  Record<`answers-${4 | 5 | 6}-${Lang}`, PackedSchedule & { definitions?: string }>;

declare module '../../engine/extras.js' {
  interface Extras extends WordExtras {
    [shard: `definitions-${number}-${Lang}`]: (word: string) => Definition | undefined;
  }
}

/** The answers that a schedule spells out. The range coder spends next to nothing on them. */
export function knownWords(schedule: PackedSchedule): string[] {
  const { launch, amendments } = unpackSchedule(schedule);
  const added = amendments.flatMap((amendment) => ('add' in amendment ? amendment.add : []));
  return [...launch, ...added];
}

/** Decoding takes some milliseconds, so it waits for idle moments or until the words are needed. */
export function expand(code: string, schedule: PackedSchedule): AcceptedWords {
  let packed = '';
  let decoder: Iterator<string> | undefined;

  // Any number of these can be under way, since they share the one decoder.
  function* decode(): Generator<undefined> {
    decoder ??= rangeDecode(code, knownWords(schedule));
    for (let step = decoder.next(); !step.done; step = decoder.next()) {
      packed += step.value;
      yield;
    }
    // An empty one takes its place, since a finished decoder still holds its tables.
    decoder = [].values();
  }

  const lexicon = {
    changes: [],
    get packed(): string {
      const steps = decode();
      while (!steps.next().done);
      return packed;
    },
  };
  return { lexicon, decode };
}
