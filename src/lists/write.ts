// Writes a list in the forms that `read` gives back exactly: CSV, the saved file and the veil.
import Papa from 'papaparse';
import { veil } from '../engine/veil.js';
import { COLUMNS, filledRows, MAX_BYTES, MAX_WORDS, WITHHELD } from './model.js';
import type { Column, List, ListRow, Settings } from './model.js';

function cellOf(row: ListRow, column: Column): string {
  const text = row[column].replace(/\s+/g, ' ').trim();
  // An empty line would be skipped, and every later word would move.
  if (column === 'word' && !text) return WITHHELD;
  // The apostrophe stops a spreadsheet from running a formula, and a word from being a comment.
  return text.replace(column === 'word' ? /^(?='*[=+@#-])/ : /^(?='*[=+@-])/, "'");
}

/** Columns that hold nothing are left out, and so are dates unless the list goes by them. */
export function toCsv(list: List, { delimiter = ',', newline = '\n' } = {}): string {
  const rows = filledRows(list);
  const columns = COLUMNS.filter((column) => {
    if (column === 'date') return list.schedule === 'dates';
    return column === 'word' || rows.some((row) => row[column].trim());
  });
  const cells = rows.map((row) => columns.map((column) => cellOf(row, column)));
  // A spreadsheet splits at either sign. Under a lone `word`, spaces too could part two words.
  const splitters = columns.length > 1 ? /[,;]/ : /[,; ]/;
  const quotes = (cell: string): boolean => splitters.test(cell);
  return Papa.unparse([columns, ...cells], { delimiter, newline, quotes });
}

/** The settings are written as a URL's query, which has no sign at which a spreadsheet splits. */
function settingsLine(list: List, settings: Settings): string {
  const query = new URLSearchParams({ ...settings, schedule: list.schedule, from: list.from });
  if (list.firstIssue) query.set('first-issue', `${list.firstIssue}`);
  return `# five-letters ${query}`;
}

/** The list under one comment line with its settings. */
export function toSavedFile(list: List, settings: Settings, delimiter = ','): string {
  const newline = '\r\n';
  const csv = toCsv(list, { delimiter, newline });
  // Without a byte-order mark, Excel garbles accents.
  return ['\ufeff' + settingsLine(list, settings), csv, ''].join(newline);
}

/** The list with its schedule, which no attribute or parameter can then change. */
export const veiledList = (list: List, settings: Settings = {}): string =>
  veil(`${settingsLine(list, settings)}\n${toCsv(list)}`);

/** The limit that would stop the list's saved file from being read again, if any would. */
export function limitPassed(
  list: List,
  settings: Settings = {},
): 'tooMany' | 'tooLarge' | undefined {
  if (filledRows(list).length > MAX_WORDS) return 'tooMany';
  const size = new TextEncoder().encode(toSavedFile(list, settings)).length;
  return size > MAX_BYTES ? 'tooLarge' : undefined;
}
