// Checks each file on its own: its columns, its order and its spelling.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseDate } from '../../../src/engine/calendar.js';
import { fold, isPlain } from '../../../src/engine/fold.js';
import { excerpt } from '../../../src/lists/open.js';
import {
  DATED_LENGTHS,
  isEntry,
  lengthOf,
  LENGTHS,
  SCHEDULED_LISTS,
  type Sources,
} from '../lists.js';

/** Says what is wrong with a row, if anything. */
type Judge = (row: string[]) => string | undefined;

/** A row that begins with a word of one of some lengths. `rest` judges what follows. */
function wordOf(lengths: number[], rest: Judge): Judge {
  return (row) => {
    const [word] = row;
    if (!isPlain(word)) return 'may have only the letters a to z, in lower case';
    if (lengths.includes(word.length)) return rest(row);
    return `has ${word.length} letters, not ${lengths.join(' or ')}`;
  };
}

/** A row that begins with a date. */
function dated(rest: Judge): Judge {
  return (row) => {
    if (parseDate(row[0]) !== undefined) return rest(row);
    return 'is not a date in the form YYYY-MM-DD, followed by a tab';
  };
}

const alone: Judge = (row) => (row.length > 1 ? 'must stand alone on its line' : undefined);

function followedBy(form: RegExp, what: string): Judge {
  return (row) => (row.length === 2 && form.test(row[1]) ? undefined : `needs a tab, then ${what}`);
}

function spellingFault(word: string, spelling: string): string | undefined {
  if (fold(spelling) === word) return undefined;
  return `has the spelling “${excerpt(spelling)}”, which does not fold to it`;
}

const defined: Judge = ([word, partOfSpeech = '', meaning = '', spelling = word, ...more]) => {
  if (!partOfSpeech.trim() || !/\p{L}/u.test(meaning)) {
    return 'needs a part of speech and a definition, each after a tab';
  }
  return more.length ? 'has more than four columns' : spellingFault(word, spelling);
};

const spelt: Judge = (row) =>
  row.length > 3 ? 'has more than three columns' : spellingFault(row[0], row[1] ?? '');

function lengthFault(words: string[], length: number): string | undefined {
  if (words.every((word) => isPlain(word) && word.length === length)) return undefined;
  return `needs words of ${length} letters, a to z`;
}

/** The actions that `changes.tsv` allows on each list. */
const ACTIONS = new Map<string, string[]>([['starts', ['replace']]]);
for (const length of DATED_LENGTHS) ACTIONS.set(`allowed-${length}`, ['add', 'remove']);
for (const list of SCHEDULED_LISTS) ACTIONS.set(list, ['add', 'remove', 'replace']);

const change: Judge = ([, list = '', action, ...words]) => {
  const actions = ACTIONS.get(list);
  if (!actions) {
    const lists = [...ACTIONS.keys()].join(', ');
    return `names the list “${excerpt(list)}”; changes are dated for ${lists}`;
  }
  if (!actions.includes(action)) {
    return `needs an action that ${list} takes: ${actions.join(' or ')}`;
  }
  if (action === 'replace' && words.length !== 2) return 'needs a word and its replacement';
  if (action !== 'replace' && words.length !== 1) return 'needs one word';
  return lengthFault(words, lengthOf(list));
};

const ladder: Judge = ([, run, ...words]) => {
  const isUsual = run === 'usual' && words.length === 1;
  const isDaily = run === 'daily' && words.length === 2 && words[0] !== words[1];
  if (isUsual || isDaily) return lengthFault(words, 4);
  return 'needs “usual” and a start, or “daily”, a start and a target';
};

const source: Judge = (row) => {
  if (row.length === 5 && row.every(Boolean)) return undefined;
  return 'needs a source, a licence, a file name and a number of words';
};

/** The files in date order, in which a date may repeat. */
const LOGS: Record<string, Judge> = {
  'changes.tsv': dated(change),
  'ladders.tsv': dated(ladder),
  'sources.tsv': dated(source),
};

const FORMS: Record<string, Judge> = {
  ...Object.fromEntries(
    LENGTHS.map((length) => [`allowed-${length}.txt`, wordOf([length], alone)]),
  ),
  ...Object.fromEntries(
    SCHEDULED_LISTS.map((list) => [`${list}.tsv`, wordOf([lengthOf(list)], defined)]),
  ),
  'barred.txt': wordOf(LENGTHS, alone),
  'coarse.txt': wordOf(LENGTHS, alone),
  'everyday.txt': wordOf(LENGTHS, alone),
  'familiar-4.txt': wordOf([4], alone),
  'ordinary-4.tsv': wordOf([4], followedBy(/^(step|start|target)$/, 'step, start or target')),
  'spellings-4.tsv': wordOf([4], spelt),
  'counts.tsv': wordOf(LENGTHS, followedBy(/^\d+$/, 'a whole number')),
  'letters.tsv': wordOf([1], followedBy(/^[1-9]\d{0,2}$/, 'a number from 1 to 999')),
  'starts.tsv': wordOf([4], followedBy(/^\d$/, 'its par')),
  ...LOGS,
};

export const missingFile = (sources: Sources, file: string): string[] =>
  existsSync(join(sources.folder, file)) ? [] : [`${file}: is missing.`];

function fileFaults(sources: Sources, file: string): string[] {
  const faults: string[] = [];
  /** The first column of the last well-formed row. */
  let last = '';
  for (const [index, line] of sources.lines(file).entries()) {
    if (!isEntry(line)) continue;
    const row = line.split('\t');
    const [key] = row;
    let fault = line.includes('\ufffd') ? 'is on a line that is not UTF-8' : FORMS[file](row);
    if (!fault) {
      if (key < last) fault = `is out of order: it belongs before “${last}”`;
      if (key === last && !(file in LOGS)) fault = 'is there twice';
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
    ...Object.keys(FORMS).flatMap((file) =>
      files.includes(file) ? fileFaults(sources, file) : missingFile(sources, file),
    ),
  ];
}
