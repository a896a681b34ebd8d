// Checks each file on its own: its columns, its order and its spelling.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseDate } from '../../../src/engine/calendar.js';
import { fold, isPlain } from '../../../src/engine/fold.js';
import { excerpt } from '../../../src/word-files/entries.js';
import {
  DATED_LENGTHS,
  isEntry,
  lengthOf,
  LENGTHS,
  SCHEDULED_LISTS,
  type Sources,
} from '../lists.js';

/** What is wrong with a row, if anything. */
type Judge = (row: string[]) => string | undefined;

const word =
  (lengths: number[], rest: Judge): Judge =>
  (row) => {
    if (!isPlain(row[0])) return 'may have only the letters a to z, in lower case';
    return lengths.includes(row[0].length)
      ? rest(row)
      : `has ${row[0].length} letters, not ${lengths.join(' or ')}`;
  };

const alone: Judge = (row) => (row.length > 1 ? 'must stand alone on its line' : undefined);

const numbered =
  (form: RegExp, what: string): Judge =>
  (row) =>
    row.length === 2 && form.test(row[1]) ? undefined : `needs a tab, then ${what}`;

const defined: Judge = ([word, partOfSpeech, meaning, spelling, ...more]) => {
  if (!partOfSpeech?.trim() || !/\p{L}/u.test(meaning ?? ''))
    return 'needs a part of speech and a definition, each after a tab';
  if (more.length) return 'has more than four columns';
  if (spelling === undefined || fold(spelling) === word) return undefined;
  return `has the spelling “${excerpt(spelling)}”, which does not fold to it`;
};

const NOT_A_DATE = 'is not a date in the form YYYY-MM-DD, followed by a tab';

const ACTIONS: Partial<Record<string, string[]>> = Object.fromEntries([
  ...DATED_LENGTHS.map((length) => [`allowed-${length}`, ['add', 'remove']]),
  ...SCHEDULED_LISTS.map((list) => [list, ['add', 'remove', 'replace']]),
  ['starts', ['replace']],
]);

const change: Judge = ([date, list = '', action, ...words]) => {
  if (parseDate(date) === undefined) return NOT_A_DATE;
  const actions = Object.hasOwn(ACTIONS, list) && ACTIONS[list];
  if (!actions)
    return `names the list “${excerpt(list)}”; changes are dated for ${Object.keys(ACTIONS).join(', ')}`;
  if (!actions.includes(action))
    return `needs an action that ${list} takes: ${actions.join(' or ')}`;
  if (words.length !== (action === 'replace' ? 2 : 1))
    return action === 'replace' ? 'needs a word and its replacement' : 'needs one word';
  if (words.every((text) => isPlain(text) && text.length === lengthOf(list))) return undefined;
  return `needs words of ${lengthOf(list)} letters, a to z`;
};

const source: Judge = (row) => {
  if (parseDate(row[0]) === undefined) return NOT_A_DATE;
  return row.length === 5 && row.every(Boolean)
    ? undefined
    : 'needs a source, a licence, a file name and a number of words';
};

const FORMS: Record<string, Judge> = {
  ...Object.fromEntries(LENGTHS.map((length) => [`allowed-${length}.txt`, word([length], alone)])),
  ...Object.fromEntries(
    SCHEDULED_LISTS.map((list) => [`${list}.tsv`, word([lengthOf(list)], defined)]),
  ),
  'barred.txt': word(LENGTHS, alone),
  'coarse.txt': word(LENGTHS, alone),
  'everyday.txt': word(LENGTHS, alone),
  'familiar-4.txt': word([4], alone),
  'counts.tsv': word(LENGTHS, numbered(/^\d+$/, 'a whole number')),
  'letters.tsv': word([1], numbered(/^[1-9]\d{0,2}$/, 'a number from 1 to 999')),
  'starts.tsv': word([4], numbered(/^\d$/, 'its par')),
  'changes.tsv': change,
  'sources.tsv': source,
};

/** The files in date order, in which a date may repeat. */
const LOGS = ['changes.tsv', 'sources.tsv'];

export const missingFile = (sources: Sources, file: string): string[] =>
  existsSync(join(sources.folder, file)) ? [] : [`${file}: is missing.`];

function fileFaults(sources: Sources, file: string): string[] {
  const faults: string[] = [];
  let last = '';
  for (const [index, line] of sources.lines(file).entries()) {
    if (!isEntry(line)) continue;
    const row = line.split('\t');
    const [key] = row;
    let fault = line.includes('\ufffd') ? 'is on a line that is not UTF-8' : FORMS[file](row);
    if (!fault) {
      if (key < last) fault = `is out of order: it belongs before “${last}”`;
      if (key === last && !LOGS.includes(file)) fault = 'is there twice';
      last = key;
    }
    if (fault) faults.push(`${file}:${index + 1}: “${excerpt(key)}” ${fault}.`);
  }
  return faults;
}

export function formFaults(sources: Sources): string[] {
  const files = readdirSync(sources.folder).filter((file) => /^[^.].*\.(txt|tsv)$/.test(file));
  const strays = files.filter((file) => !(file in FORMS) && file !== 'frozen.tsv');
  return [
    ...strays.map((file) => `${file}: is not a list that the games read.`),
    ...Object.keys(FORMS).flatMap(
      (file) => missingFile(sources, file)[0] ?? fileFaults(sources, file),
    ),
  ];
}
