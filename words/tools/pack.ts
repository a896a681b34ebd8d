// Turns word sources into the compact data that the games ship with.
import { DAILY, WEEKENDS, type Rhythm } from '../../src/engine/calendar.js';
import {
  readDefinitions,
  unpack,
  wordsOn,
  type Definition,
  type Lexicon,
} from '../../src/engine/lexicon.js';
import { hash } from '../../src/engine/random.js';
import type { Amendment, PackedSchedule, Schedule } from '../../src/engine/schedule.js';
import type { Themes } from '../../src/games/guess/editions/editions.js';
import {
  SHARDS,
  shardOf,
  type PackedList,
  type SixLetters,
  type RangeCodedList,
} from '../../src/games/guess/words.js';
import type { LadderWords } from '../../src/games/ladder/ladder-index.js';
import type { SquaresWords } from '../../src/games/squares/words.js';
import { RARE_LISTS, THEMES, type Change, type Sources } from './lists.js';
import { rangeEncode } from './range-encoder.js';

/** An everyday word counts as if the prose had it this often, so that modern words are not taken for rare ones. */
const EVERYDAY_COUNT = 30;

/** The inverse of `unpack`. */
export function pack(words: readonly string[]): string {
  const endings = words.map((word, index) =>
    word.slice([...word].findIndex((letter, place) => letter !== words[index - 1]?.[place])),
  );
  return endings.map((ending) => ending.slice(0, -1) + ending.slice(-1).toUpperCase()).join('');
}

/** The inverse of `select`. */
export function skipsTo(words: readonly string[], chosen: readonly string[]): string {
  const members = new Set(chosen);
  let skips = '';
  let last = -1;
  for (const [index, word] of words.entries()) {
    if (!members.has(word)) continue;
    const stride = index - last;
    skips += '~'.repeat(Math.floor(stride / 92)) + String.fromCharCode(34 + (stride % 92));
    last = index;
  }
  return skips;
}

export const lexiconOf = (sources: Sources, length: number): Lexicon => ({
  packed: pack(sources.words(`allowed-${length}.txt`)),
  changes: sources
    .changes(`allowed-${length}`)
    .map(({ day, word, action }) => [day, word, action === 'add']),
});

/** The words of one date are added, or removed, together. */
function amendmentsOf(changes: readonly Change[], rhythm: Rhythm): Amendment[] {
  const amendments: Amendment[] = [];
  const batches = new Map<string, string[]>();
  for (const { day, action, word, replacement } of changes) {
    const turn = rhythm.turn(day - 1) + 1;
    const key = `${turn} ${action}`;
    if (replacement) {
      amendments.push({ turn, replace: word, with: replacement });
      // A later line may be about the replacement, so it must not join an earlier batch.
      batches.clear();
    } else if (batches.has(key)) {
      batches.get(key)!.push(word);
    } else {
      const words = [word];
      batches.set(key, words);
      amendments.push(action === 'add' ? { turn, add: words } : { turn, remove: words });
    }
  }
  return amendments;
}

/** A list's file holds every word it has had. Those that no change brought in are the launch. */
export function scheduleOf(sources: Sources, list: string, rhythm: Rhythm = DAILY): Schedule {
  const changes = sources.changes(list);
  const arrivals = changes.filter(({ action }) => action !== 'remove');
  const later = new Set(arrivals.map(({ word, replacement }) => replacement ?? word));
  return {
    launch: sources.words(`${list}.tsv`).filter((word) => !later.has(word)),
    seed: RARE_LISTS.includes(list) ? RARE_LISTS.indexOf(list) : hash(`${sources.lang} ${list}`),
    amendments: amendmentsOf(changes, rhythm),
  };
}

const packSchedule = ({ launch, seed, amendments }: Schedule): PackedSchedule => ({
  launch: pack(launch),
  seed,
  amendments: amendments.map((amendment) =>
    'add' in amendment ? { turn: amendment.turn, add: pack(amendment.add) } : amendment,
  ),
});

const tableOf = (sources: Sources, list: string): string =>
  sources
    .rows(`${list}.tsv`)
    .map((row) => row.join('\t'))
    .join('\n');

const ofLength = (sources: Sources, file: string, ...lengths: number[]): string[] =>
  sources.words(file).filter((word) => lengths.includes(word.length));

function packList(
  sources: Sources,
  length: number,
  { launch, seed, amendments }: Schedule,
): PackedList {
  return {
    lexicon: lexiconOf(sources, length),
    launch: pack(launch),
    seed,
    amendments: [...amendments],
  };
}

/** Four letters have no answers of their own; a review of a publisher's word assumes the everyday ones. */
export const fourLetters = (sources: Sources): PackedList =>
  packList(sources, 4, { launch: ofLength(sources, 'everyday.txt', 4), seed: 0, amendments: [] });

export const fiveLetters = (sources: Sources): PackedList =>
  packList(sources, 5, scheduleOf(sources, 'answers-5'));

export const rangeCoded = ({ lexicon, ...list }: PackedList): RangeCodedList => ({
  ...list,
  changes: lexicon.changes,
  code: rangeEncode(unpack(lexicon.packed), unpack(list.launch)),
});

export const sixLetters = (sources: Sources): SixLetters => ({
  ...packList(sources, 6, scheduleOf(sources, 'answers-6', WEEKENDS)),
  definitions: tableOf(sources, 'answers-6'),
});

export const themes = (sources: Sources): Themes =>
  Object.fromEntries(
    THEMES.map((id) => [
      id,
      {
        schedule: scheduleOf(sources, `theme-${id}`),
        definitions: tableOf(sources, `theme-${id}`),
      },
    ]),
  );

export function definitionShards(sources: Sources): Record<string, Definition>[] {
  const entries = Object.entries(readDefinitions(tableOf(sources, 'answers-5')));
  return Array.from({ length: SHARDS }, (_, shard) =>
    Object.fromEntries(entries.filter(([word]) => shardOf(word) === shard)),
  );
}

export const everydayWords = (sources: Sources): string =>
  pack(ofLength(sources, 'everyday.txt', 5));

export function ladderWords(sources: Sources): LadderWords {
  const lexicon = lexiconOf(sources, 4);
  const launch = wordsOn(lexicon, -Infinity);
  const counts = new Map(sources.rows('counts.tsv').map(([word, count]) => [word, +count]));
  const everyday = new Set(sources.words('everyday.txt'));
  const count = (word: string): number =>
    Math.max(counts.get(word) ?? 0, everyday.has(word) ? EVERYDAY_COUNT : 0);
  const starts = sources.rows('starts.tsv');
  return {
    lexicon,
    target: starts.find(([, par]) => par === '0')![0],
    starts: skipsTo(
      launch,
      starts.filter(([, par]) => par !== '0').map(([word]) => word),
    ),
    replacements: sources
      .changes('starts')
      .map(({ day, word, replacement }) => [day, word, replacement!]),
    familiar: skipsTo(launch, sources.words('familiar-4.txt')),
    coarse: ofLength(sources, 'coarse.txt', 4),
    weights: launch
      .map((word) => String.fromCharCode(35 + Math.round(3 * Math.log2(count(word) + 1))))
      .join(''),
  };
}

export const squaresWords = (sources: Sources): SquaresWords => ({
  lexicons: [3, 4].map((length) => lexiconOf(sources, length)),
  coarse: ofLength(sources, 'coarse.txt', 3, 4, 5),
  frequencies: sources.rows('letters.tsv').map(([, times]) => +times),
  rare: RARE_LISTS.map((list) => {
    const { launch } = scheduleOf(sources, list);
    const rows = tableOf(sources, list).split('\n');
    return rows.filter((row) => launch.includes(row.split('\t')[0])).join('\n');
  }),
  rareLists: RARE_LISTS.map((list) => ({
    schedule: packSchedule(scheduleOf(sources, list)),
    definitions: tableOf(sources, list),
  })),
});
