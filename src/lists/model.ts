// A writer's list: its rows, its schedule and its limits.
import { isoDate, parseDate } from '../engine/calendar.js';
import { issueNumber } from '../engine/issue.js';

/** In the order in which they are written. Each is also its own heading. */
export const COLUMNS = ['word', 'issue', 'date', 'clue', 'definition', 'message', 'link'] as const;

export type Column = (typeof COLUMNS)[number];

export const SCHEDULES = ['daily', 'weekly', 'dates', 'sequence'] as const;

export type Schedule = (typeof SCHEDULES)[number];

/** Cells as the writer gave them. A sound date is `YYYY-MM-DD`, and counts only under `dates`. */
export type ListRow = Record<Column, string>;

export interface List {
  /** In playing order. Under `dates`, `inOrder` makes it so. */
  rows: ListRow[];
  schedule: Schedule;
  /** The day on which the first row opens under `daily` and `weekly`, as `YYYY-MM-DD`. */
  from: string;
  /** The number of the first row, if it is not 1 and has no `issue` cell. */
  firstIssue?: number;
}

/** What the first line of a saved file or a veiled list says, by attribute name. */
export type Settings = Record<string, string>;

export const MAX_BYTES = 1_048_576;
export const MAX_WORDS = 10_000;

/** A veil makes a list a third longer, so this is the most that is worth fetching. */
export const MAX_VEILED_BYTES = 1.5 * MAX_BYTES;

/** Holds the place of a word that is not yet published. */
export const WITHHELD = '?';

export const BLANK_ROW: ListRow = {
  word: '',
  issue: '',
  date: '',
  clue: '',
  definition: '',
  message: '',
  link: '',
};

export function newList(today: number): List {
  return { rows: [], schedule: 'daily', from: isoDate(today) };
}

/** Rows under the schedule that some settings name. `usualFrom` is the default first day. */
export function listWith(rows: ListRow[], settings: Settings, usualFrom: string): List {
  const schedule = SCHEDULES.find((name) => name === settings.schedule) ?? 'daily';
  const from = parseDate(settings.from ?? '') === undefined ? usualFrom : settings.from;
  const list: List = { rows, schedule, from };
  const firstIssue = issueNumber(settings['first-issue'] ?? '') ?? 1;
  if (firstIssue > 1) list.firstIssue = firstIssue;
  return inOrder(list);
}

/** The same for a saved file, to which the writer may have added dates in a spreadsheet. */
export function savedList(rows: ListRow[], settings: Settings, usualFrom: string): List {
  const hasDates = rows.some((row) => row.date);
  return listWith(rows, hasDates ? { ...settings, schedule: 'dates' } : settings, usualFrom);
}

/** Sorts a list that goes by dates. A row with a bad date stays between its neighbours. */
export function inOrder(list: List): List {
  if (list.schedule !== 'dates') return list;
  const days = list.rows.map((row) => parseDate(row.date));
  const known = days.filter((day) => day !== undefined);
  const isNewestFirst = known[0] > known.at(-1)!;
  let passed = 0;
  const placed = list.rows.map((row, index) => {
    if (days[index] !== undefined) return { row, place: known[passed++] };
    const isLast = passed === known.length;
    if (passed > 0 && !isLast) {
      return { row, place: Math.min(known[passed - 1], known[passed]) + 0.5 };
    }
    const isOldest = isLast ? isNewestFirst && row.date !== '' : !isNewestFirst;
    return { row, place: isOldest ? -Number.MAX_VALUE : Number.MAX_VALUE };
  });
  return { ...list, rows: placed.sort((a, b) => a.place - b.place).map(({ row }) => row) };
}

export const hasFirstDay = ({ schedule }: List): boolean =>
  schedule === 'daily' || schedule === 'weekly';

const isBlank = (row: ListRow): boolean =>
  COLUMNS.every((column) => column === 'date' || column === 'issue' || !row[column].trim());

/** The rows up to the last one that holds anything. Blank rows at the end are never published. */
export function filledRows({ rows }: List): ListRow[] {
  return rows.slice(0, rows.findLastIndex((row) => !isBlank(row)) + 1);
}
