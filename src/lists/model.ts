// A writer's list, and the day on which each of its rows opens.
import { isoDate, parseDate } from '../engine/calendar.js';
import { COLUMNS, type Column } from './columns.js';

export { COLUMNS, type Column };

export const SCHEDULES = ['daily', 'weekly', 'dates', 'sequence'] as const;

export type Schedule = (typeof SCHEDULES)[number];

/** Cells as the writer gave them. A sound date is `YYYY-MM-DD`, and counts only under `dates`. */
export type Row = Record<Column, string>;

export interface List {
  /** Under `dates`, in the order of their dates. */
  rows: Row[];
  schedule: Schedule;
  /** The day on which the first row opens under `daily` and `weekly`, as `YYYY-MM-DD`. */
  from: string;
  /** The number of the first row, if it is not 1. */
  firstIssue?: number;
}

export const WEEK = 7;

export const BLANK_ROW: Row = {
  word: '',
  date: '',
  clue: '',
  definition: '',
  message: '',
  link: '',
};

export function newList(today: number): List {
  return { rows: [], schedule: 'daily', from: isoDate(today) };
}

export const hasFirstDay = ({ schedule }: List): boolean =>
  schedule === 'daily' || schedule === 'weekly';

const isBlank = (row: Row): boolean =>
  COLUMNS.every((column) => column === 'date' || !row[column].trim());

/** The rows up to the last one that holds anything. Blank rows at the end are never published. */
export function filledRows({ rows }: List): Row[] {
  return rows.slice(0, rows.findLastIndex((row) => !isBlank(row)) + 1);
}

/** The day on which each row first opens. A sequence has no days, nor has a row without a date. */
export function openingDays({ rows, schedule, from }: List): (number | undefined)[] {
  if (schedule === 'dates') return rows.map((row) => parseDate(row.date));
  const first = parseDate(from);
  if (schedule === 'sequence' || first === undefined) return rows.map(() => undefined);
  const step = schedule === 'weekly' ? WEEK : 1;
  return rows.map((_, index) => first + index * step);
}

export const numberOf = (list: List, index: number): number => (list.firstIssue ?? 1) + index;

/** The index of the row that readers get on a day, or -1. Only a daily list starts again. */
export function rowOn(list: List, day: number): number {
  const days = openingDays(list).slice(0, filledRows(list).length);
  const latest = days.findLastIndex((opens) => opens !== undefined && opens <= day);
  if (list.schedule !== 'daily' || latest < 0) return latest;
  return (day - days[0]!) % days.length;
}

/** The day on which a row opens. A daily list repeats, so there it is the next such day. */
export function nextOpening(list: List, index: number, today: number): number | undefined {
  const opens = openingDays(list)[index];
  const count = filledRows(list).length;
  if (list.schedule !== 'daily' || opens === undefined || opens >= today || index >= count) {
    return opens;
  }
  return opens + Math.ceil((today - opens) / count) * count;
}

export type Ending =
  /** A daily list returns to its first word on `day`, which is after today. */
  | { kind: 'wraps' | 'wraps again'; day: number }
  /** The last issue opens, or opened, on `day`. */
  | { kind: 'ends' | 'ended'; day: number };

/** How the list runs out. A sequence, or a list without its dates, has no such day. */
export function endingOf(list: List, today: number): Ending | undefined {
  const count = filledRows(list).length;
  const last = openingDays(list)[count - 1];
  if (last === undefined) return undefined;
  if (list.schedule !== 'daily') return { kind: last < today ? 'ended' : 'ends', day: last };
  if (last >= today) return { kind: 'wraps', day: last + 1 };
  return { kind: 'wraps again', day: nextOpening(list, 0, today + 1)! };
}
