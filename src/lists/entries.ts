// Reads a list of words as people have it: typed, pasted, saved from a spreadsheet, or Hunspell's.
import { requireText } from './decode.js';
import type { WordFileFault } from './fault.js';
import { dropTitles, findHeader } from './old-headings.js';
import { isHunspell, readHunspell } from './hunspell.js';
import { readBare, tableReader, withoutRepeats, wordColumn, type Entry } from './layouts.js';
import { readSheet, type Sheet } from './rows.js';
import { tidy, withoutMarks } from './tidy.js';

export { decode } from './decode.js';
export { excerpt, WordFileFault, type FaultCode } from './fault.js';
export type { Entry };

function throwFirstFault(items: { fault?: WordFileFault }[]): void {
  for (const { fault } of items) {
    if (fault) throw fault;
  }
}

function entriesOf({ rows, separator }: Sheet): Entry[] {
  const index = findHeader(rows);
  if (index < 0) return readBare({ rows: dropTitles(rows), separator });
  const header = rows[index];
  const below = rows.slice(index + 1);
  // A lone `Words` above a list names no columns, and the list may be laid out in any way.
  if (header.cells.length === 1) return readBare({ rows: below, separator });
  const readEntry = tableReader(header, separator, wordColumn(header.cells));
  return withoutRepeats(header, below).map(readEntry);
}

/**
 * The entries of a text, in its order.
 * Throws a `WordFileFault` where any line could be read in two ways, or in none.
 */
export function readEntries(source: string): Entry[] {
  requireText(source);
  const text = tidy(source);
  if (isHunspell(text)) return readHunspell(text);
  const sheet = readSheet(withoutMarks(text));
  throwFirstFault(sheet.rows);
  const entries = entriesOf(sheet);
  throwFirstFault(entries);
  return entries;
}
