// What a writer can do to a list. Each function gives a new list, and leaves the old one as it was.
import { isoDate, parseDate } from '../engine/calendar.js';
import {
  BLANK_ROW,
  filledRows,
  openingDays,
  WEEK,
  type List,
  type Row,
  type Schedule,
} from '../lists/model.js';

/** Under `dates`, puts the rows in the order of their dates, and those that have none last. */
export function inOrder(list: List): List {
  if (list.schedule !== 'dates') return list;
  const dated = list.rows.map((row) => ({ row, day: parseDate(row.date) ?? Number.MAX_VALUE }));
  return { ...list, rows: dated.sort((a, b) => a.day - b.day).map(({ row }) => row) };
}

export function replaceRow(list: List, index: number, row: Row): List {
  const rows = [...list.rows];
  rows[index] = row;
  const edited = { ...list, rows };
  return row.date === list.rows[index].date ? edited : inOrder(edited);
}

/** Under `dates`, the new row is offered the date a week after the last one. */
export function addRow(list: List, today: number): List {
  const last = openingDays(list).at(-1);
  const day = last === undefined ? today : Math.max(last + WEEK, today);
  const date = list.schedule === 'dates' ? isoDate(day) : '';
  return { ...list, rows: [...list.rows, { ...BLANK_ROW, date }] };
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
  const rows = list.rows.map((row, index) => {
    const day = days[index];
    return day === undefined ? row : { ...row, date: isoDate(day) };
  });
  return inOrder({ ...list, schedule, rows });
}

/** Adds rows at the end. Rows that bring dates put the list under `dates`. */
export function appendRows(list: List, added: Row[]): List {
  const filled = { ...list, rows: filledRows(list) };
  const base = added.some((row) => row.date) ? withSchedule(filled, 'dates') : filled;
  return inOrder({ ...base, rows: [...base.rows, ...added] });
}

/** Gives a daily list a row for each day that has begun, so that adding to it changes none. */
export function writeOutRepeats(list: List, newestDay: number): List {
  const rows = filledRows(list);
  const length = Math.max(newestDay - parseDate(list.from)! + 1, rows.length);
  return { ...list, rows: Array.from({ length }, (_, index) => rows[index % rows.length]) };
}
