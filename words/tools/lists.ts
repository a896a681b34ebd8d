// Reads one language's word sources. docs/words.md describes the files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseDate } from '../../src/engine/calendar.js';

export const WORDS_FOLDER = fileURLToPath(new URL('..', import.meta.url));

export const LENGTHS = [3, 4, 5, 6];
export const THEMES = ['animals', 'food', 'space'];

/** The ladder and Squares play with these lengths, so their words come and go from a date. */
export const DATED_LENGTHS = [3, 4, 5];

/** The lists of Five Letters' answers. */
export const ANSWER_LISTS = ['answers-5', 'answers-6', ...THEMES.map((theme) => `theme-${theme}`)];

/** The lists of Squares' words of the day. */
export const RARE_LISTS = DATED_LENGTHS.map((length) => `rare-${length}`);

/** The lists whose words have definitions, and come round on a schedule. */
export const SCHEDULED_LISTS = [...ANSWER_LISTS, ...RARE_LISTS];

/** The length of a list's words. A theme's name has no digit, and its words have five letters. */
export function lengthOf(list: string): number {
  if (list === 'starts') return 4;
  return Number(/\d/.exec(list)?.[0] ?? 5);
}

/** A line of `changes.tsv`: an edit to a frozen list, which holds from a day on. */
export interface Change {
  day: number;
  list: string;
  action: string;
  word: string;
  replacement?: string;
}

/** The texts of some files, by name. */
export type Edits = Record<string, string>;

export interface Sources {
  lang: string;
  /** The language's own folder. */
  folder: string;
  /** A file's lines, comments included. */
  lines(file: string): readonly string[];
  /** A file's entries, each split into its columns. */
  rows(file: string): readonly string[][];
  /** A file's first column. */
  words(file: string): string[];
  /** The changes to a list such as `allowed-5`, oldest first. */
  changes(list: string): readonly Change[];
}

export const isEntry = (line: string): boolean => line !== '' && !line.startsWith('#');

/** Calls a function once for each name. */
function remembering<Result>(read: (name: string) => Result): (name: string) => Result {
  const results = new Map<string, Result>();
  return (name) => {
    if (!results.has(name)) results.set(name, read(name));
    return results.get(name)!;
  };
}

function changeOf([date, list, action, word, replacement]: string[]): Change {
  return { day: parseDate(date) ?? NaN, list, action, word, replacement };
}

/**
 * Reads each file once, when it is first wanted. `edits` stand in for the files that they name, so
 * that an edit can be judged before it is written.
 */
export function sourcesOf(lang: string, folder = WORDS_FOLDER, edits: Edits = {}): Sources {
  const lines = remembering((file) => {
    const text = edits[file] ?? readFileSync(join(folder, lang, file), 'utf8');
    return text.replace(/^\ufeff/, '').split(/\r?\n/);
  });
  const rows = remembering((file) => {
    const entries = lines(file).filter(isEntry);
    return entries.map((line) => line.split('\t'));
  });
  const changes = remembering((list) => {
    const own = rows('changes.tsv').filter((row) => row[1] === list);
    return own.map(changeOf).sort((a, b) => a.day - b.day);
  });
  const words = (file: string): string[] => rows(file).map(([word]) => word);
  return { lang, folder: join(folder, lang), lines, rows, words, changes };
}

/** The newest accepted words of every length. */
export const acceptedWords = (sources: Sources): Set<string> =>
  new Set(LENGTHS.flatMap((length) => sources.words(`allowed-${length}.txt`)));

/** The accepted words that `changes.tsv` has ever added or removed. */
export function changedWords(sources: Sources): Set<string> {
  const changes = DATED_LENGTHS.flatMap((length) => sources.changes(`allowed-${length}`));
  return new Set(changes.map(({ word }) => word));
}

/** The words that have left a scheduled list. They keep their rows, which past days need. */
export const retiredWords = (sources: Sources, list: string): Set<string> =>
  new Set(
    sources
      .changes(list)
      .filter(({ action }) => action !== 'add')
      .map(({ word }) => word),
  );

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

const rot13 = (word: string): string =>
  word.replace(/[a-z]/g, (letter) => ALPHABET[(ALPHABET.indexOf(letter) + 13) % 26]);

/** The slurs that no list may hold. Their file is in ROT13, so that nobody comes on them. */
export const barredWords = (sources: Sources): Set<string> =>
  new Set(sources.words('barred.txt').map(rot13));

/** The text of a file with these lines. */
export const textOf = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join('');
