// Checks the lists against each other: that they are long enough, that their words are accepted,
// and that nothing shown is coarse.
import { wordsOn } from '../../../src/engine/lexicon.js';
import { lexiconOf } from '../dated.js';
import { launchStartsOf, targetOf } from '../ladder/sources.js';
import {
  acceptedWords,
  barredWords,
  changedWords,
  RARE_LISTS,
  retiredWords,
  SCHEDULED_LISTS,
  THEMES,
  type Sources,
} from '../lists.js';
import { countWords } from '../prose.js';

/** The fewest entries in a file. These catch a list that was cut short by accident. */
const MINIMUMS: Record<string, [english: number, other: number]> = {
  'allowed-3.txt': [810, 405],
  'allowed-4.txt': [3150, 1620],
  'allowed-5.txt': [7200, 4950],
  'allowed-6.txt': [10_800, 9000],
  'answers-5.tsv': [1500, 730],
  'answers-6.tsv': [300, 210],
  ...Object.fromEntries(THEMES.map((theme) => [`theme-${theme}.tsv`, [28, 28]])),
  ...Object.fromEntries(RARE_LISTS.map((list) => [`${list}.tsv`, [60, 60]])),
  'starts.tsv': [1000, 400],
  'letters.tsv': [26, 26],
  'counts.tsv': [20_000, 15_000],
};

const UNACCEPTED = 'is not an accepted word';
const COARSE = 'is in coarse.txt, so it may not be shown';

/** The entries of a file that are in play. */
function sizeOf(sources: Sources, file: string): number {
  if (file === 'starts.tsv') return launchStartsOf(sources).length;
  const list = file.replace('.tsv', '');
  const retired = SCHEDULED_LISTS.includes(list) ? retiredWords(sources, list).size : 0;
  return sources.rows(file).length - retired;
}

const sizeFaults = (sources: Sources): string[] =>
  Object.entries(MINIMUMS).flatMap(([file, [english, other]]) => {
    const least = sources.lang === 'en' ? english : other;
    const size = sizeOf(sources, file);
    return size < least ? `${file}: has ${size} entries, and needs at least ${least}.` : [];
  });

/** A fault for each word of a definition that may not be shown. */
const definitionFaults = (sources: Sources, file: string, shunned: Set<string>): string[] =>
  sources.rows(file).flatMap(([word, , meaning]) => {
    const found = [...countWords(meaning, true).keys()].filter((used) => shunned.has(used));
    return found.map(
      (used) => `${file}: the definition of “${word}” has “${used}”, which may not be shown.`,
    );
  });

export function contentFaults(sources: Sources): string[] {
  const accepted = acceptedWords(sources);
  const everAccepted = new Set([...accepted, ...changedWords(sources)]);
  const atLaunch = new Set(wordsOn(lexiconOf(sources, 4), -Infinity));
  const everyday = new Set(sources.words('everyday.txt'));
  const barred = barredWords(sources);
  const coarse = new Set(sources.words('coarse.txt'));
  coarse.delete(targetOf(sources) ?? '');
  const shunned = new Set([...coarse, ...barred]);

  function faultsIn(file: string, cause: string, isWrong: (word: string) => boolean): string[] {
    const wrong = sources.words(file).filter(isWrong);
    return wrong.map((word) => `${file}: “${word}” ${cause}.`);
  }

  function scheduledFaults(list: string): string[] {
    const file = `${list}.tsv`;
    const retired = retiredWords(sources, list);
    const isTooCommon = (word: string): boolean =>
      RARE_LISTS.includes(list) && everyday.has(word) && !retired.has(word);
    return [
      ...faultsIn(file, 'is in everyday.txt, so it is not a rare word', isTooCommon),
      ...faultsIn(file, UNACCEPTED, (word) => !accepted.has(word)),
      ...faultsIn(file, COARSE, (word) => coarse.has(word) && !retired.has(word)),
      ...definitionFaults(sources, file, shunned),
    ];
  }

  const slurs = [...barred].filter((word) => accepted.has(word));
  return [
    ...sizeFaults(sources),
    ...slurs.map((word) => `allowed-${word.length}.txt: “${word}” is barred as a slur.`),
    ...['coarse.txt', 'ordinary-4.tsv', 'spellings-4.tsv'].flatMap((file) =>
      faultsIn(file, UNACCEPTED, (word) => !everAccepted.has(word)),
    ),
    ...faultsIn('everyday.txt', UNACCEPTED, (word) => !accepted.has(word)),
    ...faultsIn('everyday.txt', COARSE, (word) => coarse.has(word)),
    ...['familiar-4.txt', 'starts.tsv'].flatMap((file) =>
      faultsIn(file, 'was not an accepted word at launch', (word) => !atLaunch.has(word)),
    ),
    ...faultsIn('familiar-4.txt', COARSE, (word) => coarse.has(word) && accepted.has(word)),
    ...SCHEDULED_LISTS.flatMap(scheduledFaults),
  ];
}
