// Writes a list as the CSV that the game reads back exactly.
import Papa from 'papaparse';
import { guardCell } from './columns.js';
import { WITHHELD } from './word.js';
import { COLUMNS, filledRows, type Column, type List, type Row } from './model.js';

function cellOf(row: Row, column: Column): string {
  const text = row[column].replace(/[\t\r\n]+/g, ' ').trim();
  // An empty line would be skipped, and every later word would move.
  return guardCell(column === 'word' ? text || WITHHELD : text);
}

/** Columns that hold nothing are left out, and so are dates unless the list goes by them. */
export function toCsv(list: List, { delimiter = ',', newline = '\n' } = {}): string {
  const rows = filledRows(list);
  const columns = COLUMNS.filter((column) => {
    if (column === 'date') return list.schedule === 'dates';
    return column === 'word' || rows.some((row) => row[column].trim());
  });
  const cells = rows.map((row) => columns.map((column) => cellOf(row, column)));
  // A spreadsheet splits at either sign, as its language has it. Quotes keep a cell in one piece.
  const quotes = (cell: string): boolean => /[,;]/.test(cell);
  return Papa.unparse([columns, ...cells], { delimiter, newline, quotes });
}
