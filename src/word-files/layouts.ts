// Takes the entries from rows: by their header, as words with definitions, or as words alone.
import { isDetail, isProse, namesDefinition, namesList, namesWord } from './clues.js';
import { faultAt, filled, type Row, type Sheet } from './rows.js';

export interface Entry {
  /** Counted from 1. */
  line: number;
  /** As written, which need not be a word: empty if its row has none. */
  text: string;
  definition?: string;
}

const entry = (line: number, text: string, definition?: string): Entry =>
  definition ? { line, text, definition } : { line, text };

/** Puts back together a definition that was typed with separators and without quotation marks. */
const rejoin = (cells: string[], separator: string): string =>
  cells.filter(Boolean).join(`${separator.trim()} `);

/** `The #1 fruit` has no comment in it, though `apple #1` has. */
const withoutComment = (text: string): string => text.replace(/ #(?!\d+ ).*/, '');

/** Reads the columns that a header names, and no others. */
export function readTable(header: Row, { rows, separator }: Sheet): Entry[] {
  const names = header.cells;
  const word = names.findIndex(names.some(namesList) ? namesList : namesWord);
  const meaning = names.findIndex(namesDefinition);
  const last = names.findLastIndex(Boolean);
  const repeated = names.join();
  return rows
    .filter(({ cells }) => cells.join() !== repeated)
    .map((row) => {
      const { line, cells } = row;
      if (
        meaning !== last &&
        cells.slice(names.length).some(Boolean) &&
        (meaning >= 0 || word === last)
      )
        throw faultAt('cells', row);
      return entry(
        line,
        withoutComment(cells[word] ?? ''),
        meaning === last ? rejoin(cells.slice(last), separator) : cells[meaning],
      );
    });
}

/** Leaves out the columns of numbers, dates or parts of speech, and the empty cells. */
function withoutDetails(rows: Row[]): Row[] {
  // With no other words beside them, `noun` and `verb` are the words.
  const hasOthers = rows.some(({ cells }) =>
    cells.some((cell) => cell && !isDetail(cell) && !cell.includes(' ')),
  );
  const isWorded = (cell: string): boolean =>
    !isDetail(cell) || (!hasOthers && /^\p{L}{4,}$/u.test(cell));
  const worded = new Set<number>();
  const heights: number[] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (cell) heights[column] = (heights[column] ?? 0) + 1;
      if (cell && isWorded(cell)) worded.add(column);
    });
  }
  const keeps = (column: number): boolean =>
    worded.has(column) || !worded.size || heights[column] < 2;
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.filter((cell, column) => cell && keeps(column)),
  }));
}

const isRunOfWords = ({ cells }: Row): boolean =>
  cells.length > 2 && !cells.slice(1).some((cell) => /[ .]/.test(cell));

/** A comment after a row's first word runs to the end of the line, through any separators. */
const endAtComment = (row: Row): Row =>
  row.cells[0]?.includes(' #') ? { ...row, cells: [withoutComment(row.cells[0])] } : row;

/** Whether the first word of each row is followed by its definition. Throws a fault if that cannot be told. */
function hasDefinitions(rows: Row[], separator: string, even: boolean): boolean {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const seconds = wide.map(({ cells }) => withoutComment(cells[1]));
  const isPhrase = (cell: string): boolean => cell.includes(' ');
  if (seconds.some((cell) => isProse(cell) || (separator === '\t' && isPhrase(cell)))) return true;
  // `Fruit.` is a definition, unless its full stop ends a run of words.
  if (seconds.some((cell) => /\p{L}\.$/u.test(cell)) && (even || !wide.some(isRunOfWords)))
    return true;
  if (!wide.length || rows.length < 2) return false;
  const pairs = wide.every(({ cells }) => cells.length === 2);
  if (pairs && (even || separator !== ',') && seconds.every(isPhrase)) return true;
  if (separator === '\t' || (pairs && (even || wide.length < rows.length / 4)))
    throw faultAt('columns', wide[0]);
  return false;
}

/** Splits rows into words, except that in a list of one word a line, `ice cream` is one entry. */
function readWords(rows: Row[]): Entry[] {
  const lines = rows.map((row) => ({ line: row.line, text: withoutComment(row.cells.join(', ')) }));
  const longer = lines.filter(({ text }) => text.includes(' ')).length / lines.length;
  return lines.flatMap(({ line, text }) => {
    const words = text.match(/[^ ,;]+/g) ?? [];
    const isPhrase =
      !/[,;]/.test(text) &&
      (longer < 1 / 4 || (longer <= 1 / 2 && words.some((word) => word.length < 4)));
    return (isPhrase ? [text] : words).map((word) => entry(line, word));
  });
}

/** Reads rows that have no header. */
export function readBare(sheet: Sheet): Entry[] {
  const { separator } = sheet;
  const written = sheet.rows.map(endAtComment);
  const even = written.every(({ cells }) => cells.length === written[0].cells.length);
  const rows = withoutDetails(written);
  if (!hasDefinitions(rows, separator, even)) return readWords(rows);
  return rows.map((row) => {
    const [text = '', ...rest] = filled(row);
    if (!even && isRunOfWords(row)) throw faultAt('columns', row);
    // Nobody types a tab inside a definition, so any other cells are columns of their own.
    return entry(
      row.line,
      withoutComment(text),
      separator === '\t' ? (rest.find(isProse) ?? rest[0]) : rejoin(rest, separator),
    );
  });
}
