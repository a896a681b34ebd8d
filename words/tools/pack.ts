// Turns word sources into the data that the games ship with.
import { WEEKENDS } from '../../src/engine/calendar.js';
import { unpack, type Lexicon } from '../../src/engine/lexicon.js';
import type { Schedule } from '../../src/engine/schedule.js';
import type { Themes } from '../../src/games/guess/editions.js';
import {
  knownWords,
  SHARDS,
  shardOf,
  type PackedList,
  type RangeCodedList,
  type SixLetters,
} from '../../src/games/guess/words.js';
import type { Season } from '../../src/games/ladder/seasons.js';
import { everyWord, type LadderWords } from '../../src/games/ladder/words.js';
import type { SquaresWords } from '../../src/games/squares/words.js';
import type { RareList } from '../../src/games/squares/words-of-the-day.js';
import { lexiconOf, scheduleOf } from './dated.js';
import { pack, packLexicon, packSchedule, selectionOf } from './encode.js';
import { launchStartsOf, seasonsOf, targetOf } from './ladder/sources.js';
import { RARE_LISTS, retiredWords, THEMES, type Sources } from './lists.js';
import { rangeEncode } from './range-encoder.js';

export { lexiconOf, pack, scheduleOf };

/** The novels lack modern words, so an everyday word counts as if they had it this often. */
const EVERYDAY_COUNT = 30;

/** Rows as `definitionIn` reads them. */
const table = (rows: readonly string[][]): string => rows.map((row) => row.join('\t')).join('\n');

const tableOf = (sources: Sources, list: string): string => table(sources.rows(`${list}.tsv`));

const ofLength = (sources: Sources, file: string, ...lengths: number[]): string[] =>
  sources.words(file).filter((word) => lengths.includes(word.length));

/** Five Letters accepts new words at once, so its lists carry no dates for them. */
const packList = (sources: Sources, length: number, schedule: Schedule): PackedList => ({
  lexicon: packLexicon(sources.words(`allowed-${length}.txt`)),
  ...packSchedule(schedule),
});

export const threeLetters = (sources: Sources): { lexicon: Lexicon } => ({
  lexicon: packLexicon(sources.words('allowed-3.txt')),
});

/** No answer has four letters. The review of a publisher's word assumes the everyday ones. */
export const fourLetters = (sources: Sources): PackedList =>
  packList(sources, 4, { launch: ofLength(sources, 'everyday.txt', 4), seed: 0, amendments: [] });

export const fiveLetters = (sources: Sources): PackedList =>
  packList(sources, 5, scheduleOf(sources, 'answers-5'));

export const rangeCoded = ({ lexicon, ...schedule }: PackedList): RangeCodedList => ({
  ...schedule,
  code: rangeEncode(unpack(lexicon.packed), knownWords(schedule)),
});

export const sixLetters = (sources: Sources): SixLetters => ({
  ...packList(sources, 6, scheduleOf(sources, 'answers-6', WEEKENDS)),
  definitions: tableOf(sources, 'answers-6'),
});

/** The five-letter answers once every dated change holds, sorted. */
export function newestAnswers(sources: Sources): string[] {
  const retired = retiredWords(sources, 'answers-5');
  return sources.words('answers-5.tsv').filter((word) => !retired.has(word));
}

export const themes = (sources: Sources): Themes =>
  Object.fromEntries(
    THEMES.map((id) => {
      const list = `theme-${id}`;
      return [id, { schedule: scheduleOf(sources, list), definitions: tableOf(sources, list) }];
    }),
  );

export function definitionShards(sources: Sources): string[] {
  const rows = sources.rows('answers-5.tsv');
  return Array.from({ length: SHARDS }, (_, shard) =>
    table(rows.filter(([word]) => shardOf(word) === shard)),
  );
}

/** What a review may suggest besides the answers. It leaves out those that it is always handed. */
export function everydayWords(sources: Sources): string {
  const retired = retiredWords(sources, 'answers-5');
  const { launch } = scheduleOf(sources, 'answers-5');
  const alwaysAnswers = new Set(launch.filter((word) => !retired.has(word)));
  return pack(ofLength(sources, 'everyday.txt', 5).filter((word) => !alwaysAnswers.has(word)));
}

/** A character for each word: `#` for one never used, and three codes up for each doubling. */
function weightsOf(sources: Sources, words: readonly string[]): string {
  const counts = new Map(sources.rows('counts.tsv').map(([word, count]) => [word, Number(count)]));
  const everyday = new Set(sources.words('everyday.txt'));
  const weights = words.map((word) => {
    const uses = Math.max(counts.get(word) ?? 0, everyday.has(word) ? EVERYDAY_COUNT : 0);
    return '#'.charCodeAt(0) + Math.round(3 * Math.log2(uses + 1));
  });
  return String.fromCharCode(...weights);
}

export function ladderWords(sources: Sources): LadderWords {
  const lexicon = lexiconOf(sources, 4);
  const all = everyWord(lexicon);
  const replacements = sources.changes('starts');
  const spellings = sources.rows('spellings-4.tsv');
  return {
    lexicon,
    target: targetOf(sources)!,
    starts: selectionOf(all, launchStartsOf(sources)),
    seasons: seasonsOf(sources, 'usual'),
    replacements: replacements.map(({ day, word, replacement }) => [day, word, replacement!]),
    familiar: selectionOf(all, sources.words('familiar-4.txt')),
    ordinary: selectionOf(all, sources.words('ordinary-4.tsv')),
    coarse: ofLength(sources, 'coarse.txt', 4),
    weights: weightsOf(sources, all),
    spellings: Object.fromEntries(
      spellings.map(([word, spelling, gloss]) => [word, gloss ? [spelling, gloss] : [spelling]]),
    ),
  };
}

export const dailyLadders = (sources: Sources): { seasons: Season[] } => ({
  seasons: seasonsOf(sources, 'daily'),
});

export const squaresWords = (sources: Sources): SquaresWords => ({
  lexicons: [3, 4].map((length) => lexiconOf(sources, length)),
  fiveLetterChanges: lexiconOf(sources, 5).changes,
  coarse: ofLength(sources, 'coarse.txt', 3, 4, 5),
  frequencies: sources.rows('letters.tsv').map(([, times]) => Number(times)),
});

/** The words of the day of three, four and five letters. */
export const rareLists = (sources: Sources): RareList[] =>
  RARE_LISTS.map((list) => ({
    schedule: packSchedule(scheduleOf(sources, list)),
    definitions: tableOf(sources, list),
  }));
