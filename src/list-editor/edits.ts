// What a writer can do to a list. Each function gives a new list, and leaves the old one as it was.
import { isoDate, parseDate } from '../engine/calendar.js';
import { BLANK_ROW, filledRows, inOrder } from '../lists/model.js';
import type { List, ListRow, Schedule } from '../lists/model.js';
import { openingDays, WEEK } from '../lists/schedule.js';

/** A hidden row came from something published, so its texts are never shown. */
export type EditorRow = ListRow & { isHidden?: boolean };

/** How many of the latest dates show how often a writer publishes. */
const RECENT_DATES = 5;

export function replaceRow(list: List, index: number, row: ListRow): List {
  const rows = [...list.rows];
  rows[index] = row;
  const edited = { ...list, rows };
  return row.date === list.rows[index].date ? edited : inOrder(edited);
}

/** Under `dates`, gives new rows the coming turns of the list's own rhythm, or else of a week's. */
function withComingDates(list: List, added: ListRow[], today: number): ListRow[] {
  if (list.schedule !== 'dates') return added;
  const days = openingDays(list).filter((day) => day !== undefined);
  const recent = days.slice(-RECENT_DATES);
  const gaps = recent.slice(1).map((day, index) => day - recent[index]);
  const step = gaps.some(Boolean) ? Math.min(...gaps.filter(Boolean)) : WEEK;
  const last = days.at(-1) ?? today - step;
  const first = last + step * Math.max(Math.ceil((today - last) / step), 1);
  return added.map((row, index) => ({ ...row, date: isoDate(first + index * step) }));
}

export function addRow(list: List, today: number): List {
  return { ...list, rows: [...list.rows, ...withComingDates(list, [BLANK_ROW], today)] };
}

/** Adds rows at the end. Rows that bring dates put the list under `dates`. */
export function appendRows(list: List, added: ListRow[], today: number): List {
  const filled = { ...list, rows: filledRows(list) };
  if (!added.some((row) => row.date)) {
    return { ...list, rows: [...filled.rows, ...withComingDates(filled, added, today)] };
  }
  const dated = withSchedule(filled, 'dates');
  return inOrder({ ...dated, rows: [...dated.rows, ...added] });
}

export function deleteRow(list: List, index: number): List {
  return { ...list, rows: list.rows.filter((_, other) => other !== index) };
}

/** Exchanges two rows. Their dates stay in place. */
export function swapRows(list: List, one: number, other: number): List {
  const rows = [...list.rows];
  rows[one] = { ...list.rows[other], date: list.rows[one].date };
  rows[other] = { ...list.rows[one], date: list.rows[other].date };
  return { ...list, rows };
}

/** Keeps as many rows on their days as the new schedule allows. */
export function withSchedule(list: List, schedule: Schedule): List {
  const days = openingDays(list);
  if (schedule !== 'dates') {
    return { ...list, schedule, from: days[0] === undefined ? list.from : isoDate(days[0]) };
  }
  if (list.rows.every((row) => row.date)) return inOrder({ ...list, schedule });
  return inOrder({ ...list, schedule, rows: withDays(list.rows, days) });
}

const withDays = (rows: ListRow[], days: (number | undefined)[]): ListRow[] =>
  rows.map((row, index) =>
    days[index] === undefined ? row : { ...row, date: isoDate(days[index]) },
  );

/** Every row that opens after today does so a week later, and keeps its number. */
export function skipWeek(list: List, today: number): List {
  const days = openingDays(list).map((day) =>
    day !== undefined && day > today ? day + WEEK : day,
  );
  return { ...list, schedule: 'dates', rows: withDays(list.rows, days) };
}

/** Gives a daily list a row for each day that has begun, so that adding to it changes none. */
export function writeOutRepeats(list: List, newestDay: number): List {
  const rows = filledRows(list);
  const length = Math.max(newestDay - parseDate(list.from)! + 1, rows.length);
  return { ...list, rows: Array.from({ length }, (_, index) => rows[index % rows.length]) };
}
