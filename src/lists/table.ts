// Takes the text of a writer's list apart into rows, each with the cells of the six columns.
import { isDetail, isProse } from './clues.js';
import { excerpt } from './fault.js';
import { dropTitles } from './old-headings.js';
import { isHunspell, readHunspell } from './hunspell.js';
import { overflows, rejoin, tableReader, withoutRepeats, type Entry } from './layouts.js';
import { filled, readSheet, type Row, type Sheet } from './rows.js';
import { tidy, withoutMarks } from './tidy.js';
import { unguardCell, type Column } from './columns.js';
import { isDate } from './old-dates.js';
import type { ListSentences } from './en.js';
import { findListHeader, type Header } from './old-header.js';
import { readLoose } from './loose.js';

/** A row as it was written. Its word is in `text`. */
export type WrittenRow = Entry & Partial<Record<Exclude<Column, 'word'>, string>>;

export interface Table {
  rows: WrittenRow[];
  warnings: string[];
  /** Some cell is a date, whether or not a header names its column. */
  hasDates: boolean;
}

/** The `#` of a row that begins `#12,`. */
const NUMBER_SIGN = /^( ?"?)# ?(?=\d+"? ?[\t;,])/gm;

/** Reads `#12,apple` as a row where the first column holds numbers, and as a comment elsewhere. */
function readNumberedSheet(text: string): Sheet {
  const unsigned = text.replace(NUMBER_SIGN, '$1');
  const sheet = readSheet(unsigned);
  if (unsigned === text) return sheet;
  const below = sheet.rows.slice((findListHeader(sheet.rows)?.index ?? -1) + 1);
  const isNumbered = below.every(({ cells }) => !cells[0] || isDetail(cells[0]));
  return isNumbered ? sheet : readSheet(text);
}

const hasDates = (rows: Row[]): boolean =>
  rows.some(({ cells }) => cells.some((cell) => /\d/.test(cell) && isDate(cell)));

function readColumns(sheet: Sheet, header: Header, sentences: ListSentences): Table {
  const { places } = header;
  const top = sheet.rows[header.index];
  const below = withoutRepeats(top, sheet.rows.slice(header.index + 1));
  const quote = (row: Row): string => excerpt(filled(row).join(', '));
  if (places.word === undefined) throw new Error(sentences.noWordColumn(top.line, quote(top)));

  const warnings: string[] = [];
  if (header.isInferred)
    warnings.push(sentences.inferred(top.line, excerpt(top.cells[places.word])));
  const used = Object.values(places);
  top.cells.forEach((heading, column) => {
    if (used.includes(column)) return;
    const hasText = below.some(({ cells }) => isProse(cells[column] ?? ''));
    if (hasText) warnings.push(sentences.unusedColumn(column + 1, excerpt(heading)));
  });

  const last = top.cells.findLastIndex(Boolean);
  const endsInText = [places.clue, places.definition, places.message].includes(last);
  const readEntry = tableReader(top, sheet.separator, places.word);
  const rows = below.map((row): WrittenRow => {
    const cell = (column: Column): string => {
      const place = places[column];
      if (place === undefined) return '';
      const takesRest = endsInText && place === last;
      const text = takesRest ? rejoin(row.cells.slice(last), sheet.separator) : row.cells[place];
      return unguardCell(text ?? '');
    };
    const { text, fault } = readEntry(row);
    const losesCells = !fault && !endsInText && overflows(row, top);
    if (losesCells) warnings.push(sentences.cells(row.line, quote(row)));
    return {
      line: row.line,
      text,
      fault: row.fault ?? fault,
      date: cell('date'),
      clue: cell('clue'),
      definition: cell('definition'),
      message: cell('message'),
      link: cell('link'),
    };
  });
  return { rows, warnings, hasDates: hasDates(below) };
}

/** Throws a `WordFileFault`, or a sentence, if the layout of the list cannot be told. */
export function readTable(source: string, sentences: ListSentences): Table {
  const text = tidy(source);
  if (isHunspell(text)) return { rows: readHunspell(text), warnings: [], hasDates: false };
  const sheet = readNumberedSheet(withoutMarks(text));
  const header = findListHeader(sheet.rows);
  // A lone `Words` above a list names no columns, and the list may be laid out in any way.
  const namesColumns = header && sheet.rows[header.index].cells.length > 1;
  if (namesColumns) return readColumns(sheet, header, sentences);

  const rows = header ? sheet.rows.slice(header.index + 1) : dropTitles(sheet.rows);
  return { rows: readLoose({ ...sheet, rows }), warnings: [], hasDates: hasDates(rows) };
}
