// A first guess at a sheet's header and columns. The writer sees it, and can change it.
import { columnNamed, placeColumns } from '../lists/columns.js';
import { isDate } from '../lists/old-dates.js';
import { findListHeader } from '../lists/header.js';
import { isWebLink, WITHHELD } from '../lists/word.js';
import { isDetail } from '../lists/clues.js';
import { WordFileFault } from '../lists/fault.js';
import type { Layout, Use } from './layout.js';
import type { Column } from '../lists/model.js';
import type { Sheet } from './sheets.js';

type Kind = 'empty' | 'date' | 'link' | 'number' | 'word' | 'text';

const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);

/** What most of a column's cells are. */
function kindOf(column: string[]): Kind {
  const cells = column.filter(Boolean);
  const isMost = (test: (cell: string) => boolean): boolean =>
    cells.filter(test).length * 2 >= cells.length;
  if (!cells.length) return 'empty';
  if (isMost(isDate)) return 'date';
  if (isMost(isWebLink)) return 'link';
  if (isMost((cell) => /\d/.test(cell) && isDetail(cell.replace('#', '')))) return 'number';
  return isMost((cell) => cell === WITHHELD || /^[^\s.?!]+$/.test(cell)) ? 'word' : 'text';
}

/** The header that the game would find: -1 for none, and nothing where the game would refuse. */
function headerOf({ cells }: Sheet): number | undefined {
  const [first] = cells;
  if (first.length > 1 && first.every(columnNamed)) return 0;
  try {
    const rows = cells.map((row, index) => ({ line: index + 1, cells: row }));
    return findListHeader(rows)?.index ?? -1;
  } catch (error) {
    if (error instanceof WordFileFault) return undefined;
    throw error;
  }
}

/** As in `Fruit` above `apple` and `lemon`, or any text above a column of dates. */
function standsOut([first, ...below]: string[][], uses: Use[]): boolean {
  if (!below.length) return false;
  const word = uses.indexOf('word');
  const date = uses.indexOf('date');
  if (date >= 0 && !isDate(first[date])) return true;
  return isCapitalised(first[word] ?? '') && !below.some((cells) => isCapitalised(cells[word]));
}

/** Give `chosenHeader` once the writer has said which row is the header. */
export function guessLayout(sheet: Sheet, chosenHeader?: number): Layout {
  const found = chosenHeader ?? headerOf(sheet);
  const header = found ?? -1;
  const headings = sheet.cells[header] ?? [];
  const body = sheet.cells.slice(header + 1);
  const columns = sheet.cells[0].map((_, column) => body.map((cells) => cells[column]));
  const kinds = columns.map(kindOf);
  const uses: Use[] = kinds.map(() => '');

  for (const [use, column] of Object.entries(placeColumns(headings))) {
    // A column named "Day" may hold days of the week, or numbers.
    const isDay = use === 'date' && !/date/i.test(headings[column]);
    if (!isDay || kinds[column] === 'date') uses[column] = use as Column;
  }

  const free = (...wanted: Kind[]): number[] =>
    [...kinds.keys()].filter((column) => !uses[column] && wanted.includes(kinds[column]));
  function give(use: Column, column?: number): void {
    if (column !== undefined && !uses.includes(use)) uses[column] = use;
  }

  const candidates = uses.includes('word') ? [] : free('word');
  const inLowerCase = candidates.find((column) => !columns[column].some(isCapitalised));
  const isFull = (column: number): boolean => columns[column].every(Boolean);
  give('word', inLowerCase ?? candidates[0] ?? free('text')[0]);
  if (header < 0) {
    give('date', free('date')[0]);
    give('link', free('link')[0]);
    give('definition', free('text')[0]);
  }

  // A typed text with commas in it spills into columns that only some rows have.
  const spills = (column: number): boolean =>
    sheet.separator === ',' && !headings[column] && (header >= 0 || !isFull(column));
  for (const column of free('word', 'text', 'number')) {
    const before = uses[column - 1];
    if (spills(column) && ['clue', 'definition', 'message'].includes(before)) uses[column] = before;
  }

  const layout: Layout = { header, uses };
  const mayBeHeader = found === undefined || (header < 0 && standsOut(sheet.cells, uses));
  if (chosenHeader === undefined && mayBeHeader) layout.doubt = 'header';
  else if (free('word').some((column) => candidates.includes(column))) layout.doubt = 'columns';
  return layout;
}
