// Takes rows from a sheet, once it is known what each of its columns is for.
import { isoDate } from '../engine/calendar.js';
import { unguardCell } from '../lists/columns.js';
import { readDates, type DateOrder } from '../lists/old-dates.js';
import { BLANK_ROW, COLUMNS, type Column, type Row } from '../lists/model.js';
import type { Sheet } from './sheets.js';

export type { DateOrder };

/** An empty text leaves the column out. */
export type Use = Column | '';

export interface Layout {
  /** The index of the header among the sheet's rows, or -1. Rows above it are titles. */
  header: number;
  /** One for each column. Several columns of words give several rows; other texts are joined. */
  uses: Use[];
  order?: DateOrder;
  /** The layout could as well be another, so the writer must confirm it. */
  doubt?: 'header' | 'columns';
}

export interface Reading {
  rows: Row[];
  /** The columns that hold something and are not used. */
  unusedColumns: number[];
  /** Titles, comments and repeats of the header. */
  skippedLines: number;
  /** What the writer must still say before the rows can be used. */
  question?: 'noWords' | 'order';
}

export function applyLayout(sheet: Sheet, { header, uses, order }: Layout): Reading {
  const headerLine = sheet.cells[header]?.join();
  const isRepeat = (cells: string[]): boolean => uses.length > 1 && cells.join() === headerLine;
  const body = sheet.cells.slice(header + 1).filter((cells) => !isRepeat(cells));
  const joint = `${sheet.separator?.trim() ?? ''} `;
  const cellsFor = (cells: string[], use: Column): string[] =>
    cells.filter((cell, column) => cell && uses[column] === use).map(unguardCell);

  const dateCells = body.map((cells) => cellsFor(cells, 'date')[0] ?? '');
  const dates = readDates(dateCells, order);
  const rows = body.flatMap((cells, index) => {
    const row = { ...BLANK_ROW };
    for (const column of COLUMNS) row[column] = cellsFor(cells, column).join(joint);
    const day = dates.days[index];
    if (day !== undefined) row.date = isoDate(day);
    const [word = '', ...moreWords] = cellsFor(cells, 'word');
    return [{ ...row, word }, ...moreWords.map((more) => ({ ...BLANK_ROW, word: more }))];
  });

  const isUnused = (column: number): boolean =>
    !uses[column] && body.some((cells) => cells[column]);
  const reading: Reading = {
    rows,
    unusedColumns: [...uses.keys()].filter(isUnused),
    skippedLines: sheet.commentCount + sheet.cells.length - body.length - (header < 0 ? 0 : 1),
  };
  if (!rows.some(({ word }) => word)) reading.question = 'noWords';
  else if (dates.ambiguous !== undefined || dates.mixed) reading.question = 'order';
  return reading;
}
