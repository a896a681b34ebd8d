// The ladder's four-letter words: as they are shipped, and as they stood on a day.
import { select, unpack, wordsOn, type Lexicon } from '../../engine/lexicon.js';
import { neighboursAmong, type Neighbours } from './graph.js';
import type { Season } from './seasons.js';

/** A language's words. `starts`, `familiar` and `ordinary` are for `select` among `everyWord`. */
export interface LadderWords {
  lexicon: Lexicon;
  /** The usual target. */
  target: string;
  /** Its starts until the first season. */
  starts: string;
  /** Its planned starts, oldest season first. */
  seasons: Season[];
  /** Its starts that give way to another word from a day on. */
  replacements: [day: number, start: string, replacement: string][];
  /** The words that may start a ladder to another target. */
  familiar: string;
  /** The words that an ordinary adult knows. */
  ordinary: string;
  coarse: string[];
  /** A character for each of `everyWord`. The commoner the word, the higher its code. */
  weights: string;
  /** For the words that have accents, or need explaining. */
  spellings: Partial<Record<string, [spelling: string, gloss?: string]>>;
}

/** The words of one day. */
export interface Vocabulary {
  accepted: ReadonlySet<string>;
  ordinary: ReadonlySet<string>;
  coarse: ReadonlySet<string>;
  neighbours: Neighbours;
  /** Higher for a commoner word. */
  weight(word: string): number;
}

/** Every word that has ever been accepted: the newest ones, then those that were removed. */
export const everyWord = ({ packed, changes }: Lexicon): string[] => [
  ...unpack(packed),
  ...changes.flatMap(({ removed }) => unpack(removed)),
];

export function vocabularyOn(words: LadderWords, day: number): Vocabulary {
  const accepted = wordsOn(words.lexicon, day);
  const all = everyWord(words.lexicon);
  const weights = new Map(all.map((word, index) => [word, words.weights.charCodeAt(index)]));
  return {
    accepted: new Set(accepted),
    ordinary: new Set(select(all, words.ordinary)),
    coarse: new Set(words.coarse),
    neighbours: neighboursAmong(accepted),
    weight: (word) => weights.get(word)!,
  };
}
