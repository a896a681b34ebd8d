// Checks the lists against each other: that they are long enough, that their words are accepted, and that nothing shown is coarse.
import { wordsOn } from '../../../src/engine/lexicon.js';
import { targetOf } from '../ladders.js';
import {
  acceptedWords,
  retiredWords,
  SCHEDULED_LISTS,
  barredWords,
  DATED_LENGTHS,
  THEMES,
  type Sources,
} from '../lists.js';
import { lexiconOf } from '../pack.js';
import { countWords } from '../prose.js';

/** The fewest entries, in English and in any other language. For accepted words it is nine tenths of what a full list has. */
const MINIMUMS: Record<string, [english: number, other: number]> = {
  'allowed-3.txt': [810, 405],
  'allowed-4.txt': [3150, 1620],
  'allowed-5.txt': [7200, 4950],
  'allowed-6.txt': [10_800, 9000],
  'answers-5.tsv': [1500, 730],
  'answers-6.tsv': [300, 210],
  ...Object.fromEntries(THEMES.map((theme) => [`theme-${theme}.tsv`, [28, 28]])),
  ...Object.fromEntries(DATED_LENGTHS.map((length) => [`rare-${length}.tsv`, [60, 60]])),
  'starts.tsv': [1000, 400],
  'letters.tsv': [26, 26],
  'counts.tsv': [20_000, 15_000],
};

const sizeFaults = (sources: Sources): string[] =>
  Object.entries(MINIMUMS).flatMap(([file, [english, other]]) => {
    const least = sources.lang === 'en' ? english : other;
    const list = file.replace('.tsv', '');
    const retired = SCHEDULED_LISTS.includes(list) ? retiredWords(sources, list).size : 0;
    const size = sources.rows(file).length - retired - (file === 'starts.tsv' ? 1 : 0);
    return size < least ? `${file}: has ${size} entries, and needs at least ${least}.` : [];
  });

export function contentFaults(sources: Sources): string[] {
  const accepted = acceptedWords(sources);
  const atLaunch = new Set(wordsOn(lexiconOf(sources, 4), -Infinity));
  const removed = new Set(
    DATED_LENGTHS.flatMap((length) => sources.changes(`allowed-${length}`).map(({ word }) => word)),
  );
  const coarse = new Set(sources.words('coarse.txt').filter((word) => word !== targetOf(sources)));
  const barred = barredWords(sources);

  const each = (file: string, isWrong: (word: string) => boolean, cause: string): string[] =>
    sources
      .words(file)
      .filter(isWrong)
      .map((word) => `${file}: “${word}” ${cause}.`);
  const unaccepted = (file: string): string[] =>
    each(file, (word) => !accepted.has(word), 'is not an accepted word');
  const shown = (file: string, isShown: (word: string) => boolean): string[] =>
    each(
      file,
      (word) => coarse.has(word) && isShown(word),
      'is in coarse.txt, so it may not be shown',
    );

  return [
    ...sizeFaults(sources),
    ...[...barred]
      .filter((word) => accepted.has(word))
      .map((word) => `allowed-${word.length}.txt: “${word}” is barred as a slur.`),
    ...each(
      'coarse.txt',
      (word) => !accepted.has(word) && !removed.has(word),
      'is not an accepted word',
    ),
    ...unaccepted('everyday.txt'),
    ...shown('everyday.txt', () => true),
    ...['familiar-4.txt', 'starts.tsv'].flatMap((file) =>
      each(file, (word) => !atLaunch.has(word), 'was not an accepted word at launch'),
    ),
    ...shown('familiar-4.txt', (word) => accepted.has(word)),
    ...SCHEDULED_LISTS.flatMap((list) => {
      const file = `${list}.tsv`;
      const retired = retiredWords(sources, list);
      const definitions = sources
        .rows(file)
        .flatMap(([word, , meaning]) =>
          [...countWords(meaning, true).keys()]
            .filter((used) => coarse.has(used) || barred.has(used))
            .map(
              (used) =>
                `${file}: the definition of “${word}” has “${used}”, which may not be shown.`,
            ),
        );
      return [...unaccepted(file), ...shown(file, (word) => !retired.has(word)), ...definitions];
    }),
  ];
}
