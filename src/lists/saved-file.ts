// The file that the builder saves: the list as CSV, under one comment line with its settings.
import { parseDate } from '../engine/calendar.js';
import { toCsv } from './write.js';
import { inOrder } from '../list-editor/edits.js';
import { SCHEDULES, type List, type Row } from './model.js';

export type SavedSettings = Record<string, string>;

const MARK = '# five-letters ';

/** A spreadsheet may quote the line and add empty cells to it. */
const SETTINGS_LINE = /^"*# five-letters ([^\s",;]*=[^\s",;]*)/m;

/** The settings are written as a URL's query, which has no sign at which a spreadsheet splits. */
export function toSavedFile(list: List, settings: SavedSettings, delimiter = ','): string {
  const query = new URLSearchParams({ ...settings, schedule: list.schedule, from: list.from });
  if (list.firstIssue) query.set('first-issue', `${list.firstIssue}`);
  const newline = '\r\n';
  // Without a byte-order mark, Excel garbles accents.
  return ['\ufeff' + MARK + query, toCsv(list, { delimiter, newline }), ''].join(newline);
}

export function settingsIn(text: string): SavedSettings | undefined {
  const query = SETTINGS_LINE.exec(text)?.[1];
  return query ? Object.fromEntries(new URLSearchParams(query)) : undefined;
}

/** Rows under the schedule that some settings name. `usualFrom` is the default first day. */
export function listWith(rows: Row[], settings: SavedSettings, usualFrom: string): List {
  const schedule = SCHEDULES.find((name) => name === settings.schedule) ?? 'daily';
  const from = parseDate(settings.from ?? '') === undefined ? usualFrom : settings.from;
  const list: List = { rows, schedule, from };
  const firstIssue = Number(settings['first-issue']);
  if (Number.isInteger(firstIssue) && firstIssue > 1) list.firstIssue = firstIssue;
  return inOrder(list);
}

/** The same for a saved file, to which the writer may have added dates in a spreadsheet. */
export function savedList(rows: Row[], settings: SavedSettings, usualFrom: string): List {
  const hasDates = rows.some((row) => row.date);
  return listWith(rows, hasDates ? { ...settings, schedule: 'dates' } : settings, usualFrom);
}
