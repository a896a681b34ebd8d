// Opens a list where there is nobody to ask: a doubt is refused, with its line and the remedy.
import { isoDate, parseDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import type { Issue } from '../engine/issue.js';
import type { Sentences } from '../generated/sentences/lists.js';
import { readAnswer, type Alphabet } from '../languages/letters.js';
import { hasSpace } from './cells.js';
import { linkOf, problemsOf, type RowProblems } from './check.js';
import {
  inOrder,
  listWith,
  MAX_BYTES,
  WITHHELD,
  type List,
  type ListRow,
  type Schedule,
} from './model.js';
import { read } from './read.js';
import type { Doubt, Place, Reading, ReadOptions, Source } from './reading.js';
import { issueNumbers, openingDays } from './schedule.js';

export interface OpenOptions {
  alphabet: Alphabet;
  encoding?: string;
  schedule?: Schedule;
  /** A day number. */
  from?: number;
  firstIssue?: number;
}

/** Its word is empty if it has a fault or is withheld. */
export interface Entry extends Issue {
  number: number;
  /** The day on which it first opens. */
  day?: number;
  /** A sentence for the writer, which names the line. */
  fault?: string;
  isWithheld?: boolean;
}

export interface OpenList {
  schedule: Schedule;
  from?: number;
  /** What identifies a list that has no `list-id`. Readers' saves are under it, so it never changes. */
  firstWord: string;
  /** For the writer's console: the rows' faults, and whatever was left out or assumed. */
  warnings: string[];
  /** In playing order. */
  entries: Entry[];
}

const MOST_WARNINGS = 200;

/** The start of a text, short enough to quote in a message. */
export const excerpt = (text: string): string => text.replace(/^(.{40}).+/su, '$1…');

const at = ({ line, text }: Place, sentences: Sentences): { at: string } => ({
  at: sentences.at({ line, text: excerpt(text) }),
});

function explain(doubt: Doubt, reading: Reading, sentences: Sentences): string {
  const { doubts } = sentences;
  const place = at(doubt, sentences);
  switch (doubt.kind) {
    case 'encoding':
      return doubts.encoding({ ...place, encoding: doubt.choices[0].encoding });
    case 'header':
      if (!doubt.isMinor) return doubts.header(place);
      return (doubt.line === reading.header ? doubts.takenAsHeader : doubts.takenAsRow)(place);
    case 'columns':
      return (reading.columns.some(({ heading }) => heading) ? doubts.noWords : doubts.columns)(
        place,
      );
    case 'spaces':
      return (doubt.isMinor ? doubts.takenAsWords : doubts.spaces)(place);
    case 'dateOrder':
      return doubt.other
        ? doubts.mixedDates({ ...place, ...doubt.other })
        : doubts.dateOrder(place);
    default:
      return doubts[doubt.kind]({ column: doubt.column + 1, text: excerpt(doubt.text) });
  }
}

function refuseDoubts(reading: Reading, sentences: Sentences, needsDates: boolean): void {
  if (reading.refusal) throw new Error(sentences[reading.refusal]);
  const doubt = reading.doubts.find(
    ({ isMinor, kind }) => !isMinor && (needsDates || kind !== 'dateOrder'),
  );
  if (doubt) throw new Error(explain(doubt, reading, sentences));
}

/** Reads, and throws the writer's sentence for a refusal or for any doubt that is not minor. */
export function readList(source: Source, options: ReadOptions, sentences: Sentences): Reading {
  const reading = read(source, options);
  refuseDoubts(reading, sentences, true);
  return reading;
}

function faultOf(
  row: ListRow,
  { line, fault }: Reading['origins'][number],
  { word, date, issue }: RowProblems,
  sentences: Sentences,
): string | undefined {
  const { faults } = sentences;
  const place = (text: string): { at: string } => at({ line, text }, sentences);
  if (fault) return faults[fault](place(row.word));
  if (word?.problem === 'empty') return faults.noWord({ line });
  if (word?.problem === 'length')
    return faults.length({ ...place(row.word), length: word.length! });
  if (word) return faults[word.problem]({ ...place(row.word), letter: word.letter! });
  if (date) return date === 'missing' ? faults.noDate({ line }) : faults.badDate(place(row.date));
  if (issue === 'bad') return faults.badIssue(place(row.issue));
  return issue && faults.repeatedIssue(place(row.word));
}

function issueOf({ word, clue, definition, message, link }: ListRow): Issue {
  const issue: Issue = { word };
  if (clue) issue.clue = clue;
  if (definition) issue.definition = definition;
  if (message) issue.reward = { text: message };
  if (linkOf(link)) issue.reward = { ...issue.reward, link };
  return issue;
}

function firstWordOf(list: List): string {
  const isDated = (row: ListRow): boolean =>
    list.schedule === 'dates' && parseDate(row.date) !== undefined;
  const { word } = list.rows.find(isDated) ?? list.rows[0];
  return /^[a-z]{3,10}$/.test(fold(word)) ? fold(word) : word;
}

/** The rows under their schedule. A veiled list's own wins, so that no address can hurry it. */
function listOf({ rows, settings, isVeiled }: Reading, options: OpenOptions): List {
  if (isVeiled && settings?.schedule) return listWith(rows, settings, '');
  // A veiled list from version 1 names no schedule, but has dates only if it goes by them.
  const isDated = isVeiled && rows.some(({ date }) => date);
  const { from, firstIssue } = options;
  const schedule = isDated ? 'dates' : (options.schedule ?? 'daily');
  return inOrder({ rows, schedule, from: from === undefined ? '' : isoDate(from), firstIssue });
}

/** What was assumed or left out, but for columns that hold only figures or single words. */
function remarksOn(reading: Reading, list: List, sentences: Sentences): string[] {
  const isWorthSaying = (doubt: Doubt): boolean =>
    doubt.kind === 'unusedColumn'
      ? reading.columns[doubt.column]?.samples.some(hasSpace)
      : !!doubt.isMinor;
  const remarks = reading.doubts
    .filter(isWorthSaying)
    .map((doubt) => explain(doubt, reading, sentences));
  if (list.schedule !== 'dates' && list.rows.some(({ date }) => date))
    remarks.push(sentences.ignoredDates);
  return remarks;
}

/** Throws a sentence for the writer if the list as a whole cannot be used. */
export function openList(source: Source, options: OpenOptions, sentences: Sentences): OpenList {
  const reading = read(source, options);
  const list = listOf(reading, options);
  const { schedule, rows } = list;
  const from = parseDate(list.from);
  refuseDoubts(reading, sentences, schedule === 'dates');
  if (schedule === 'weekly' && from === undefined) throw new Error(sentences.needsFrom);
  if (schedule === 'dates' && !rows.some(({ date }) => date)) throw new Error(sentences.noDates);

  const origins = new Map(reading.rows.map((row, index) => [row, reading.origins[index]]));
  const numbers = issueNumbers(list);
  const days = openingDays({ ...list, from: list.from || isoDate(0) });
  const warnings = remarksOn(reading, list, sentences);
  const entries = problemsOf(list, options.alphabet).map((problems, index): Entry => {
    const [row, number, day] = [rows[index], numbers[index], days[index]];
    const origin = origins.get(row)!;
    const place = (text: string): { at: string } => at({ line: origin.line, text }, sentences);
    if (problems.date === 'repeated') {
      const { line } = origins.get(rows[index - 1])!;
      throw new Error(sentences.repeatedDate({ ...place(row.date), line }));
    }
    const fault = faultOf(row, origin, problems, sentences);
    const isOutOfOrder = number < numbers[index - 1];
    if (fault) warnings.push(fault);
    else if (isOutOfOrder) warnings.push(sentences.issueOutOfOrder(place(row.issue)));
    if (problems.link) warnings.push(sentences.badLink(place(row.link)));

    if (fault) return { number, day, word: '', fault };
    if (row.word === WITHHELD) return { number, day, word: '', isWithheld: true };
    return { number, day, ...issueOf(row) };
  });
  if (entries.every(({ fault }) => fault)) throw new Error(entries[0].fault);

  const unsaid = warnings.splice(MOST_WARNINGS);
  if (unsaid.length) warnings.push(sentences.moreFaults({ count: unsaid.length }));
  return { schedule, from, firstWord: firstWordOf(list), warnings, entries };
}

/** The guesses that a writer's list accepts, as they are played. What cannot be played is skipped. */
export function readGuesses(
  source: Source,
  { alphabet, encoding }: OpenOptions,
  sentences: Sentences,
): string[] {
  const limits = { bytes: MAX_BYTES, rows: Infinity };
  const reading = read(source, { alphabet, encoding, limits, answers: { spaces: 'phrases' } });
  refuseDoubts(reading, sentences, false);
  const guesses = new Set<string>();
  for (const { word } of reading.rows) {
    // A spelling dictionary has flags after a slash. A line with spaces counts in both ways.
    const [entry] = word.split('/');
    for (const spelling of new Set([entry, ...entry.split(' ')])) {
      const result = readAnswer(spelling, alphabet);
      if ('answer' in result) guesses.add(result.answer);
    }
  }
  if (!guesses.size) throw new Error(sentences.noGuesses);
  return [...guesses];
}
