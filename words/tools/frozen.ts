// The record in frozen.tsv of all that released days rest on: each list as it was at launch, and each date's changes.
import { createHash } from 'node:crypto';
import { isoDate, newestDay } from '../../src/engine/calendar.js';
import { wordsOn } from '../../src/engine/lexicon.js';
import { ANSWER_LISTS, DATED_LENGTHS, RARE_LISTS, textOf, type Sources } from './lists.js';
import { lexiconOf, scheduleOf } from './pack.js';

/** Long enough for a release to reach most hosts before a change holds. */
export const NOTICE_DAYS = 30;

const HEADING =
  '# Digests of each frozen list at launch, and of each date’s changes. Written by words:freeze; never edit it.';

interface Frozen {
  file: string;
  /** As they were at launch. */
  entries: string[];
  /** What an edit would change. */
  decides: string;
  /** The change that `changes.tsv` allows, as a line without its date. */
  example?: string;
}

function frozenLists(sources: Sources): Frozen[] {
  const whole = (file: string): string[] => sources.rows(file).map((row) => row.join('\t'));
  return [
    ...DATED_LENGTHS.map((length) => ({
      file: `allowed-${length}.txt`,
      entries: wordsOn(lexiconOf(sources, length), -Infinity),
      decides: length === 4 ? 'ladder pars and Squares scores' : 'Squares scores',
      example: `allowed-${length}\tadd (or remove)\tWORD`,
    })),
    ...ANSWER_LISTS.map((list) => ({
      file: `${list}.tsv`,
      entries: [...scheduleOf(sources, list).launch],
      decides: 'answers',
      example: `${list}\treplace\tOLD\tNEW`,
    })),
    {
      file: 'starts.tsv',
      entries: whole('starts.tsv'),
      decides: 'ladders',
      example: 'starts\treplace\tOLD\tNEW',
    },
    {
      file: 'familiar-4.txt',
      entries: whole('familiar-4.txt'),
      decides: 'ladders to other targets',
    },
    { file: 'letters.tsv', entries: whole('letters.tsv'), decides: 'Squares deals' },
    ...RARE_LISTS.map((list) => ({
      file: `${list}.tsv`,
      entries: [...scheduleOf(sources, list).launch],
      decides: 'words of the day',
      example: `${list}\tadd\tWORD`,
    })),
  ];
}

const hashOf = (text: string): bigint =>
  createHash('sha256').update(text).digest().readBigUInt64BE();
const hex = (digest: bigint): string => digest.toString(16).padStart(16, '0');

/** The entries' hashes are combined by exclusive or, so that one undated addition can be named from the difference. */
const digestOf = (entries: readonly string[]): bigint =>
  entries.reduce((digest, entry) => digest ^ hashOf(entry), 0n);

/** Here order counts, since answers that are added together are shuffled from it. */
function datedDigests(sources: Sources): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [date, ...change] of sources.rows('changes.tsv'))
    texts.set(date, `${texts.get(date) ?? ''}${change.join('\t')}\n`);
  return new Map([...texts].map(([date, text]) => [date, hex(hashOf(text))]));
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

/** A fault for each list that was edited with no line in `changes.tsv`. */
export function undatedEdits(sources: Sources, now: number): string[] {
  const record = recordOf(sources);
  const date = isoDate(newestDay(now) + NOTICE_DAYS);
  return frozenLists(sources).flatMap(({ file, entries, decides, example }) => {
    const digest = digestOf(entries);
    if (record.get(file) === hex(digest)) return [];
    if (!record.has(file))
      return [`frozen.tsv: has no digest of ${file}. Restore the file from version control.`];
    const list = file.replace(/\..*/, '');
    const added =
      list !== 'starts' &&
      example &&
      entries.find((entry) => hex(digest ^ hashOf(entry)) === record.get(file));
    const dated = (change: string): string =>
      `a line like this in changes.tsv, then run npm run words:freeze:\n    ${date}\t${change}`;
    const kept = list.startsWith('allowed')
      ? 'Give each word'
      : 'Put back any row that you took out or altered. Give each new word';
    const remedy = added
      ? `Give “${added}” ${dated(`${list}\tadd\t${added}`)}`
      : example
        ? `${kept} ${dated(example)}`
        : 'Undo the edit.';
    return [`${file}: an edit would change the ${decides} of released days. ${remedy}`];
  });
}

/** The dates whose lines in `changes.tsv` are not as recorded: new, altered or gone. */
export function unrecordedDates(sources: Sources): string[] {
  const record = recordOf(sources);
  const digests = datedDigests(sources);
  const dates = new Set([
    ...digests.keys(),
    ...[...record.keys()].filter((name) => /^\d/.test(name)),
  ]);
  return [...dates].filter((date) => digests.get(date) !== record.get(date)).sort();
}

/** A fault for each of those dates that has begun somewhere on Earth. */
export function backdatedEdits(sources: Sources, now: number): string[] {
  const newest = isoDate(newestDay(now));
  const remedy = `Leave that date as it was, and date new lines after ${newest}.`;
  return unrecordedDates(sources)
    .filter((date) => date <= newest)
    .map((date) => `changes.tsv: the lines for ${date} would change released days. ${remedy}`);
}
