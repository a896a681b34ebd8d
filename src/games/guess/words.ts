// The form in which the lists of Five Letters are shipped.
import type { Lexicon } from '../../engine/lexicon.js';
import { hash } from '../../engine/random.js';
import { unpackSchedule, type PackedSchedule } from '../../engine/schedule.js';
import { rangeDecode } from '../../engine/range-coder.js';

/** The definitions are spread over this many files, so that a day's costs a few kilobytes. */
export const SHARDS = 16;

export const shardOf = (word: string): number => hash(word) % SHARDS;

/** One length's accepted words, and the schedule of the answers among them. */
export interface PackedList extends PackedSchedule {
  /** It has no `changes`: this game accepts a new word at once, whatever its date. */
  lexicon: Lexicon;
  /** Decodes the accepted words a little at each step, if they are range coded. */
  decode?(): Iterable<undefined>;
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

/** Decoding takes some milliseconds, so it waits for idle moments or until the words are needed. */
export function expand({ code, ...schedule }: RangeCodedList): PackedList {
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
      Array.from(decode());
      return packed;
    },
  };
  return { ...schedule, lexicon, decode };
}

export type SixLetters = PackedList & { definitions: string };
