// Takes the entries from rows: by their header, as words with definitions, or as words alone.
import { isDetail, isPhrase, isProse, namesDefinition, namesList, namesWord } from './clues.js';
import type { WordFileFault } from './fault.js';
import { faultAt, filled, type Row, type Sheet } from './rows.js';

export interface Entry {
  /** Counted from 1. */
  line: number;
  /** As written, which need not be a word: empty if its row has none. */
  text: string;
  definition?: string;
  /** Why its row cannot be read. The other rows are not affected. */
  fault?: WordFileFault;
}

const entry = (line: number, text: string, definition?: string): Entry =>
  definition ? { line, text, definition } : { line, text };

export const faultyEntry = (fault: WordFileFault): Entry => ({
  line: fault.line,
  text: fault.text,
  fault,
});

/** Puts back together a text that was typed with separators and without quotation marks. */
export const rejoin = (cells: string[], separator: string): string =>
  cells.filter(Boolean).join(`${separator.trim()} `);

/** `The #1 fruit` has no comment in it, though `apple #1` has. */
const withoutComment = (text: string): string => text.replace(/ #(?!\d+ ).*/, '');

/** The index of the heading that best names the words, or -1. */
export const wordColumn = (headings: string[]): number =>
  headings.findIndex(headings.some(namesList) ? namesList : namesWord);

/** Whether a row has something to the right of the header's last cell. */
export const overflows = (row: Row, header: Row): boolean =>
  row.cells.slice(header.cells.length).some(Boolean);

/** The rows, less any that repeats the header, as happens when two files are joined. */
export function withoutRepeats(header: Row, rows: Row[]): Row[] {
  const headings = header.cells.join();
  return rows.filter(({ cells }) => cells.join() !== headings);
}

/** Makes a reader of the word and the definition in each row below a header. */
export function tableReader(header: Row, separator: string, word: number): (row: Row) => Entry {
  const meaning = header.cells.findIndex(namesDefinition);
  const last = header.cells.findLastIndex(Boolean);
  // Cells beyond the header are the rest of a definition, if that comes last. Otherwise a stray
  // separator may have pushed the word or the definition out of its column.
  const mayShift = meaning !== last && (meaning >= 0 || word === last);
  return (row) => {
    if (mayShift && overflows(row, header)) return faultyEntry(faultAt('cells', row));
    const { line, cells } = row;
    const definition = meaning === last ? rejoin(cells.slice(last), separator) : cells[meaning];
    return entry(line, withoutComment(cells[word] ?? ''), definition);
  };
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

/** What follows the first word of a row: its definition, more words, or possibly either. */
function layoutOf(
  rows: Row[],
  separator: string,
  isEven: boolean,
): 'definitions' | 'words' | 'unclear' {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const seconds = wide.map(({ cells }) => withoutComment(cells[1]));
  if (seconds.some(isProse)) return 'definitions';
  if (separator === '\t' && seconds.some(isPhrase)) return 'definitions';

  // `Fruit.` is a definition, unless its full stop ends a run of words.
  const hasFullStop = seconds.some((cell) => /\p{L}\.$/u.test(cell));
  if (hasFullStop && (isEven || !wide.some(isRunOfWords))) return 'definitions';
  if (!wide.length || rows.length < 2) return 'words';

  const arePairs = wide.every(({ cells }) => cells.length === 2);
  const isTabular = isEven || separator !== ',';
  if (arePairs && isTabular && seconds.every(isPhrase)) return 'definitions';
  if (separator === '\t') return 'unclear';
  const areRare = wide.length < rows.length / 4;
  return arePairs && (isEven || areRare) ? 'unclear' : 'words';
}

/** Splits rows into words, except that in a list of one word a line, `ice cream` is one entry. */
function readWords(rows: Row[]): Entry[] {
  const lines = rows.map((row) => ({ line: row.line, text: withoutComment(row.cells.join(', ')) }));
  const spacedShare = lines.filter(({ text }) => isPhrase(text)).length / lines.length;
  const isOneEntry = (text: string, words: string[]): boolean => {
    if (/[,;]/.test(text)) return false;
    if (spacedShare < 1 / 4) return true;
    return spacedShare <= 1 / 2 && words.some((word) => word.length < 4);
  };
  return lines.flatMap(({ line, text }) => {
    const words = text.match(/[^ ,;]+/g) ?? [];
    return (isOneEntry(text, words) ? [text] : words).map((word) => entry(line, word));
  });
}

/** Reads rows that have no header. */
export function readBare(sheet: Sheet): Entry[] {
  const { separator } = sheet;
  const written = sheet.rows.map(endAtComment);
  const isEven = written.every(({ cells }) => cells.length === written[0].cells.length);
  const rows = withoutDetails(written);
  const layout = layoutOf(rows, separator, isEven);
  if (layout === 'words') return readWords(rows);
  return rows.map((row) => {
    const [text = '', ...rest] = filled(row);
    const isUnclear = layout === 'unclear' ? rest.length > 0 : !isEven && isRunOfWords(row);
    if (isUnclear) return faultyEntry(faultAt('columns', row));
    // Nobody types a tab inside a definition, so any other cells are columns of their own.
    const definition =
      separator === '\t' ? (rest.find(isProse) ?? rest[0]) : rejoin(rest, separator);
    return entry(row.line, withoutComment(text), definition);
  });
}
