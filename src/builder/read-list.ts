// Reads a published list into the table's rows, exactly as the game reads it.
import { isoDate } from '../engine/calendar.js';
import { readRows, textOf } from '../lists/read.js';
import type { TableSentences } from '../list-editor/en.js';
import type { RowFaults } from '../list-editor/faults.js';
import type { Row } from '../lists/model.js';
import { settingsIn, type SavedSettings } from '../lists/saved-file.js';

export interface PublishedRows {
  rows: Row[];
  /** What the game says of each row that it cannot play. */
  faults: Map<Row, RowFaults>;
  hasDateColumn: boolean;
  warnings: string[];
}

/** Throws a sentence for the writer if the game could not use the list. */
export function readPublished(
  source: string | Uint8Array,
  schedule: string | undefined,
  strings: TableSentences,
): PublishedRows {
  const list = readRows(source, strings.list, { withDates: schedule === 'dates' });
  const faults = new Map<Row, RowFaults>();
  const rows = list.rows.map((read) => {
    const { spelling: word, day, clue = '', definition = '', message = '', link = '' } = read;
    const date = day === undefined ? '' : isoDate(day);
    const row = { word, date, clue, definition, message, link };
    if (read.fault) faults.set(row, { word: read.fault });
    return row;
  });
  return { ...list, rows, faults };
}

/** The settings in a file that the builder saved. Any other file has none. */
export function settingsOfFile(
  bytes: Uint8Array,
  strings: TableSentences,
): SavedSettings | undefined {
  try {
    return settingsIn(textOf(bytes, strings.list));
  } catch {
    // Reading the rows reports why.
    return undefined;
  }
}
