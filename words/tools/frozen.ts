// The record in frozen.tsv of all that released days rest on: each list as it was at launch, each
// date's changes, and each season of ladders.
import { createHash } from 'node:crypto';
import { isoDate, newestDay } from '../../src/engine/calendar.js';
import { wordsOn } from '../../src/engine/lexicon.js';
import { lexiconOf, scheduleOf } from './dated.js';
import { ANSWER_LISTS, DATED_LENGTHS, RARE_LISTS, textOf, type Sources } from './lists.js';

/** Long enough for a release to reach most hosts before a change holds. */
export const NOTICE_DAYS = 30;

const HEADING =
  '# Digests of each frozen list at launch, and of each date’s changes. ' +
  'Written by words:freeze; never edit it.';

interface FrozenList {
  file: string;
  /** As they were at launch. */
  entries: readonly string[];
  /** What an edit would change. */
  decides: string;
  /** If the list can change: the line of `changes.tsv` that does it, after its date and list. */
  example?: string;
}

function frozenLists(sources: Sources): FrozenList[] {
  const whole = (file: string, decides: string): FrozenList => {
    const entries = sources.rows(file).map((row) => row.join('\t'));
    return { file, entries, decides };
  };
  const scheduled = (list: string, decides: string, example: string): FrozenList => {
    const entries = scheduleOf(sources, list).launch;
    return { file: `${list}.tsv`, entries, decides, example };
  };
  return [
    ...DATED_LENGTHS.map((length) => ({
      file: `allowed-${length}.txt`,
      entries: wordsOn(lexiconOf(sources, length), -Infinity),
      decides: length === 4 ? 'ladder pars and Squares scores' : 'Squares scores',
      example: 'add (or remove)\tWORD',
    })),
    ...ANSWER_LISTS.map((list) => scheduled(list, 'answers', 'replace\tOLD\tNEW')),
    { ...whole('starts.tsv', 'ladders'), example: 'replace\tOLD\tNEW' },
    whole('familiar-4.txt', 'ladders to other targets'),
    {
      file: 'ordinary-4.tsv',
      entries: sources.words('ordinary-4.tsv'),
      decides: 'ladders to other targets',
    },
    whole('letters.tsv', 'Squares deals'),
    ...RARE_LISTS.map((list) => scheduled(list, 'words of the day', 'add\tWORD')),
  ];
}

const hashOf = (text: string): bigint =>
  createHash('sha256').update(text).digest().readBigUInt64BE();

const hex = (digest: bigint): string => digest.toString(16).padStart(16, '0');

/** Hashes are combined by exclusive or, so that the difference can name one undated addition. */
const digestOf = (entries: readonly string[]): bigint =>
  entries.reduce((digest, entry) => digest ^ hashOf(entry), 0n);

/**
 * A digest of each date's changes, named by the date, and of each season of ladders, named as in
 * `2027-02-01 daily`. Here the order of the lines counts, since the days follow from it.
 */
function datedDigests(sources: Sources): Map<string, string> {
  const texts = new Map<string, string>();
  const append = (name: string, columns: string[]): void => {
    texts.set(name, `${texts.get(name) ?? ''}${columns.join('\t')}\n`);
  };
  for (const [date, ...change] of sources.rows('changes.tsv')) append(date, change);
  for (const [date, run, ...words] of sources.rows('ladders.tsv')) append(`${date} ${run}`, words);
  return new Map([...texts].map(([name, text]) => [name, hex(hashOf(text))]));
}

const recordOf = (sources: Sources): Map<string, string> =>
  new Map(sources.rows('frozen.tsv').map(([name, digest]) => [name, digest]));

/** The text of `frozen.tsv` for the sources as they are. */
export function frozenText(sources: Sources): string {
  const digests = [
    ...frozenLists(sources).map(({ file, entries }) => [file, hex(digestOf(entries))]),
    ...datedDigests(sources),
  ];
  return textOf([HEADING, ...digests.map((row) => row.join('\t')).sort()]);
}

/** How to mend an undated edit to a list whose digest should be `recorded`. */
function remedyFor({ file, entries, example }: FrozenList, recorded: string, date: string): string {
  if (!example) return 'Undo the edit.';
  const list = file.replace(/\..*/, '');
  const aLine = (change: string): string =>
    'a line like this in changes.tsv, then run npm run words:freeze:\n' +
    `    ${date}\t${list}\t${change}`;
  const digest = digestOf(entries);
  const added = entries.find((entry) => hex(digest ^ hashOf(entry)) === recorded);
  if (added && list !== 'starts') return `Give “${added}” ${aLine(`add\t${added}`)}`;
  if (list.startsWith('allowed')) return `Give each word ${aLine(example)}`;
  return `Put back any row that you took out or altered. Give each new word ${aLine(example)}`;
}

/** A fault for each list that was edited with no line in `changes.tsv`. */
export function undatedEdits(sources: Sources, now: number): string[] {
  const record = recordOf(sources);
  const date = isoDate(newestDay(now) + NOTICE_DAYS);
  return frozenLists(sources).flatMap((list) => {
    const { file, entries, decides } = list;
    const recorded = record.get(file);
    if (!recorded) {
      return `frozen.tsv: has no digest of ${file}. Restore the file from version control.`;
    }
    if (recorded === hex(digestOf(entries))) return [];
    const remedy = remedyFor(list, recorded, date);
    return `${file}: an edit would change the ${decides} of released days. ${remedy}`;
  });
}

/** One date's lines in a file. `run` is set for a season of ladders. */
interface DatedLines {
  file: string;
  date: string;
  run?: string;
}

/** The dated lines that are not as recorded: new, altered or gone. */
function unrecordedLines(sources: Sources): DatedLines[] {
  const record = recordOf(sources);
  const digests = datedDigests(sources);
  const recordedNames = [...record.keys()].filter((name) => /^\d/.test(name));
  const names = [...new Set([...digests.keys(), ...recordedNames])].sort();
  return names
    .filter((name) => digests.get(name) !== record.get(name))
    .map((name) => {
      const [date, run] = name.split(' ');
      return { file: run ? 'ladders.tsv' : 'changes.tsv', date, run };
    });
}

export const unrecordedEdits = (sources: Sources): string[] =>
  unrecordedLines(sources).map(
    ({ file, date }) =>
      `${file}: the lines for ${date} are not yet recorded. Run npm run words:freeze.`,
  );

/** A fault for each unrecorded date that has begun somewhere on Earth. */
export function backdatedEdits(sources: Sources, now: number): string[] {
  const newest = isoDate(newestDay(now));
  // A language's first daily ladders may have a past, since nobody can have played it.
  const hasDaily = sources.words('frozen.tsv').some((name) => name.endsWith(' daily'));
  const remedy = `Leave that date as it was, and date new lines after ${newest}.`;
  return unrecordedLines(sources)
    .filter(({ date, run }) => date <= newest && (run !== 'daily' || hasDaily))
    .map(
      ({ file, date }) => `${file}: the lines for ${date} would change released days. ${remedy}`,
    );
}
