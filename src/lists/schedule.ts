// Each row's number and opening day, and the row that readers get on a day.
import { parseDate, wrap } from '../engine/calendar.js';
import { issueNumber } from '../engine/issue.js';
import { filledRows, type List, type Schedule } from './model.js';

export const WEEK = 7;

/** Each row's number: the one in its `issue` cell, or else one more than that of the row before. */
export function issueNumbers({ rows, schedule, firstIssue = 1 }: List): number[] {
  let number = firstIssue - 1;
  return rows.map((row) => {
    // A daily list goes by days, whatever its `issue` column says.
    const written = schedule === 'daily' ? undefined : issueNumber(row.issue);
    number = written ?? number + 1;
    return number;
  });
}

/** The day on which each row first opens. A sequence has no days, nor has a row without a date. */
export function openingDays({ rows, schedule, from }: List): (number | undefined)[] {
  if (schedule === 'dates') return rows.map((row) => parseDate(row.date));
  const first = parseDate(from);
  if (schedule === 'sequence' || first === undefined) return rows.map(() => undefined);
  const step = schedule === 'weekly' ? WEEK : 1;
  return rows.map((_, index) => first + index * step);
}

/** Which of some opening days is current on a day, or -1. Only a daily list starts again. */
export function indexOn(days: (number | undefined)[], schedule: Schedule, day: number): number {
  const latest = days.findLastIndex((opens) => opens !== undefined && opens <= day);
  return schedule === 'daily' && latest >= 0 ? wrap(day - days[0]!, days.length) : latest;
}

/** The index of the row that readers get on a day, or -1. */
export const rowOn = (list: List, day: number): number =>
  indexOn(openingDays(list).slice(0, filledRows(list).length), list.schedule, day);

export type Ending =
  /** A daily list returns to its first word on `day`, which is after today. */
  | { kind: 'wraps' | 'wraps again'; day: number }
  /** The last issue opens, or opened, on `day`. */
  | { kind: 'ends' | 'ended'; day: number };

/** How the list runs out. A sequence, or a list without its dates, has no such day. */
export function endingOf(list: List, today: number): Ending | undefined {
  const count = filledRows(list).length;
  const days = openingDays(list);
  const last = days[count - 1];
  if (last === undefined) return undefined;
  if (list.schedule !== 'daily') return { kind: last < today ? 'ended' : 'ends', day: last };
  if (last >= today) return { kind: 'wraps', day: last + 1 };
  const first = days[0]!;
  const roundsBegun = Math.ceil((today + 1 - first) / count);
  return { kind: 'wraps again', day: first + roundsBegun * count };
}
