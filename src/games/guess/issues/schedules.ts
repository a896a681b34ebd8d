// Which row of a writer's list is played when, under each value of `schedule`.
import { parseDate, wrap } from '../../../engine/calendar.js';
import type { Game, Setup } from '../../../engine/game.js';
import type { Issue } from '../../../engine/issues.js';
import { hash } from '../../../engine/random.js';
import type { Save } from '../../../engine/save.js';
import { firstDay } from '../from.js';
import type { ListRow } from '../../../lists/read.js';
import { datedIssues, issueOn, rhythmOf, WEEK } from './dated.js';
import type { Sentences } from './en.js';
import { sequenceIssues, summaryOf } from './sequence.js';

export interface Schedule extends Pick<Game, 'rhythm' | 'issues' | 'seriesOn' | 'summary'> {
  series: string;
  /** The row to play. A daily list has none before its first day. */
  row?: ListRow;
  /** The row of another day, for a list that has one every day. */
  rowOn?(day: number): ListRow;
  /** The rows that a player has met or missed already, which practice may deal. */
  pastRows: ListRow[];
}

interface List {
  id: string;
  rows: ListRow[];
  strings: Sentences;
}

/** An id may be any text, and by default it is an answer, so a storage key gets only its hash. */
const seriesOf = (kind: string, id: string): string => `${kind}-${hash(id).toString(36)}`;

function firstNumber({ choice: { firstIssue }, badValue }: Setup): number {
  if (!firstIssue) return 1;
  if (!/^[1-9]\d{0,4}$/.test(firstIssue)) throw badValue('first-issue', 'number');
  return Number(firstIssue);
}

/** The issue whose number is in the `day` attribute, if that holds a number. */
function issueNumbered(all: Issue[], { choice }: Setup, strings: Sentences): Issue | undefined {
  if (!/^\d+$/.test(choice.day ?? '')) return undefined;
  const issue = all.find(({ number }) => number === Number(choice.day));
  if (!issue) throw new Error(strings.noSuchIssue(choice.day!, all[0].number, all.at(-1)!.number));
  return issue;
}

function daily({ id, rows }: List, setup: Setup): Schedule {
  const series = seriesOf('list', id);
  const from = firstDay(setup);
  const isRunningOn = (day: number): boolean => from === undefined || day >= from;
  const daysIn = (day: number): number => day - (from ?? 0);
  const rowOn = (day: number): ListRow => rows[wrap(daysIn(day), rows.length)];
  return {
    series,
    seriesOn: (day) => (isRunningOn(day) ? series : undefined),
    row: isRunningOn(setup.day) ? rowOn(setup.day) : undefined,
    rowOn,
    pastRows: rows.slice(0, Math.max(0, daysIn(setup.day))),
  };
}

/** `days` holds the day on which each row opens, in rising order. */
function dated({ id, rows, strings }: List, days: number[], setup: Setup): Schedule {
  const first = firstNumber(setup);
  const all = days.map((day, index) => ({ number: first + index, slot: day }));
  const rowOf = ({ number }: Issue): ListRow => rows[number - first];
  const askedDate = parseDate(setup.choice.day ?? '');
  const asked =
    askedDate === undefined ? issueNumbered(all, setup, strings) : issueOn(all, askedDate);
  const faulty = all.filter((issue) => rowOf(issue).fault);
  const isWeekly = setup.choice.schedule === 'weekly';
  const isLastWithheld = !!rows.at(-1)!.isWithheld;
  const issues = datedIssues({ all, faulty, isWeekly, isLastWithheld }, asked, setup);
  return {
    series: seriesOf('issues', id),
    issues,
    rhythm: rhythmOf(all),
    row: rowOf(issues.shown),
    pastRows: rows.slice(0, issueOn(all, setup.day).number - first),
  };
}

function weekly(list: List, setup: Setup): Schedule {
  const from = firstDay(setup);
  if (from === undefined) throw new Error(list.strings.needsFrom);
  const days = list.rows.map((_, index) => from + WEEK * index);
  return dated(list, days, setup);
}

function dates(list: List, setup: Setup): Schedule {
  const rows = list.rows.filter(({ day }) => day !== undefined).sort((a, b) => a.day! - b.day!);
  if (!rows.length) throw new Error(list.rows[0].fault);
  const days = rows.map(({ day }) => day!);
  return dated({ ...list, rows }, days, setup);
}

function sequence({ id, rows, strings }: List, setup: Setup): Schedule {
  const series = seriesOf('sequence', id);
  const first = firstNumber(setup);
  const rowOf = ({ number }: Issue): ListRow => rows[number - first];
  // A bad row would stop every player for good, so it is skipped. It keeps its number.
  const all = rows
    .map((_, index) => ({ number: first + index, slot: first + index }))
    .filter((issue) => rowOf(issue).word);
  if (!all.length) throw new Error(rows[0].fault ?? strings.withheld);
  const saveOf = (slot: number): Save | undefined => setup.saveOf(series, slot);
  const issues = sequenceIssues(all, issueNumbered(all, setup, strings), saveOf);
  const isPractice = setup.choice.mode === 'practice';
  return {
    series,
    issues,
    summary: (history) => summaryOf(all, history, strings),
    row: rowOf(issues.shown),
    pastRows: isPractice ? all.filter(({ slot }) => saveOf(slot)?.scores.length).map(rowOf) : [],
  };
}

export const SCHEDULES = { daily, weekly, dates, sequence };
