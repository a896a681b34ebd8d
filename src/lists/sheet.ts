// Takes a text or a worksheet apart into rows of cells, without its comments and blank lines.
import Papa from 'papaparse';
import { headingOf } from './headings.js';
import type { Settings } from './model.js';
import type { Place } from './reading.js';

export interface SheetRow {
  /** Counted from 1. */
  line: number;
  cells: string[];
  /** The line as it was typed. A worksheet has none. */
  typed?: string;
  /** A blank line follows it. */
  isApart?: boolean;
  hasOpenQuote?: boolean;
}

export interface Sheet {
  rows: SheetRow[];
  /** A worksheet's is the tab: nobody types one inside a cell. */
  separator: string;
  settings?: Settings;
}

/** How far down a header or a title is looked for. */
export const TOP = 20;

const MOST_LINES_IN_A_ROW = 200;

const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;
/** A control character with any terminal colour after it, or a character that has no width. */
const INVISIBLE = /[^\P{Cc}\s](\[[\d;]*m)?|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu;
/** `25. März 2027` has none. */
const BULLET = /^[ \t]*(\d+[.)]|[-*•]) (?!\d|\S+ \d)/;
/** A spreadsheet's `#N/A` or `#REF!` stands where a word should be, so it is no comment. */
const COMMENT = /^\s*(#(?!N\/A|DIV\/0|[A-Z]+[?!])|```|"?sep=)/;
/** A spreadsheet may quote the line and add empty cells to it. */
const SETTINGS = /^"*# five-letters ([^\s",;]*=[^\s",;]*)/;
const SEPARATORS = /[\t;,]/;
/** As in a list of frequencies. */
const WORD_AND_NUMBER = /^ ?([^\s;,]+ [\d.]+|\d+ [^\s;,]+) ?$/;

const tidy = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(/[^\S\r\n\t\u2028\u2029]+/g, ' ')
    .normalize();

const oneLine = (cell: string): string => cell.replace(/\s+/g, ' ').trim();

const namesWords = (cells: string[]): boolean =>
  cells.slice(0, 100).some((cell) => headingOf(cell.replaceAll('"', '').trim()) === 'word');

/** The cells that hold something. */
export const filled = ({ cells }: SheetRow): string[] => cells.filter(Boolean);

export const placeOf = (row: SheetRow): Place => ({ line: row.line, text: filled(row).join(', ') });

/** Whether a cell is marked off as one thing: by quotation marks, or by being a worksheet's. */
export const isQuoted = (cell: string, { typed }: SheetRow): boolean =>
  typed?.includes(`"${cell.replaceAll('"', '""')}"`) ?? true;

/** The separator that a `sep=` line names, else the header's, else the first in most lines. */
function separatorOf(allLines: string[]): string {
  const named = /^"?sep=([\t;,|])/.exec(allLines[0]);
  if (named) return named[1];
  const lines = allLines.filter((line) => line.trim() && !/^\s*#(?!\d* ?[\t;,])/.test(line));
  const firsts = lines.map((line) => SEPARATORS.exec(line.trim().replace(/"[^"]*"/g, ''))?.[0]);
  const ofHeader = firsts
    .slice(0, TOP)
    .find((first, index) => first && namesWords(lines[index].split(SEPARATORS)));
  if (ofHeader) return ofHeader;
  const votes = (separator: string): number => firsts.filter((first) => first === separator).length;
  return [',', ';', '\t'].reduce((best, next) => (votes(next) > votes(best) ? next : best));
}

/** The lines of one row: more than one only while a quoted cell is open. */
function linesOfRow(lines: string[], start: number): string[] {
  const last = COMMENT.test(lines[start]) ? start : start + MOST_LINES_IN_A_ROW;
  let quotes = 0;
  for (let end = start; end <= last && end < lines.length; end++) {
    quotes += lines[end].split('"').length - 1;
    if (quotes % 2 === 0) return lines.slice(start, end + 1);
  }
  return [lines[start]];
}

/** A row with quotation marks is parsed apart, so that a stray one spoils no other row. */
function* rowsOfText(lines: string[], delimiter: string): Generator<SheetRow> {
  const spaceBeforeQuote = new RegExp(
    `(^|[${delimiter}]) ?("[^"]*(?:""[^"]*)*") ?(?=[${delimiter}]|$)`,
    'g',
  );
  const parse = (text: string, fastMode?: true): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode });
  const unbulleted = lines.map((line) => line.replace(BULLET, ''));
  // Papa Parse's fast mode takes quotation marks as text.
  const plainCells = parse(unbulleted.join('\n'), true).data;

  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    const plain = { line, typed: unbulleted[index], cells: (plainCells[index] ?? []).map(oneLine) };
    if (!plain.typed.includes('"')) {
      yield plain;
      continue;
    }
    const own = linesOfRow(lines, index);
    const typed = own.join('\n').replace(BULLET, '');
    const { data, errors } = parse(typed.replace(spaceBeforeQuote, '$1$2'));
    if (!errors.length && data.length <= 1) {
      index += own.length - 1;
      yield { line, typed, cells: (data[0] ?? []).map(oneLine) };
    } else {
      yield { ...plain, hasOpenQuote: plain.cells.some((cell) => /^"[^"]*$/.test(cell)) };
    }
  }
}

function isComment(row: SheetRow): boolean {
  const [first, ...others] = filled(row);
  const isHeader = first === '#' && namesWords(others);
  return COMMENT.test(first) && !isHeader && (row.cells[0] === first || !others.length);
}

const isNumbered = (row: SheetRow): boolean =>
  /^(# ?)?\d+$/.test(row.cells[0]) && row.cells.slice(1).some(Boolean);

/** A row that begins `#12` is no comment if the first column is for numbers. */
function withoutComments(rows: SheetRow[]): SheetRow[] {
  const plain = rows.filter((row) => !isComment(row));
  const all = rows.filter((row) => !isComment(row) || isNumbered(row));
  const hasNumbers = plain
    .slice(0, TOP)
    .some(({ cells }) => cells[1] && ['issue', 'detail'].includes(headingOf(cells[0])!));
  return hasNumbers || all.filter(isNumbered).length > all.length / 2 ? all : plain;
}

function rowsOf(source: string | string[][]): { all: Iterable<SheetRow>; separator: string } {
  if (typeof source !== 'string') {
    const tidied = source.map((cells) => cells.map((cell) => oneLine(tidy(cell))));
    return { all: tidied.map((cells, index) => ({ line: index + 1, cells })), separator: '\t' };
  }
  let lines = tidy(source).split(LINE_END);
  const written = lines.filter((line) => line.trim() && !COMMENT.test(line));
  if (written.filter((line) => WORD_AND_NUMBER.test(line)).length > written.length / 2) {
    lines = lines.map((line) => line.replace(/^ ?(\S+) (\S+) ?$/, '$1\t$2'));
  }
  const separator = separatorOf(lines);
  return { all: rowsOfText(lines, separator), separator };
}

/** Nothing if there are clearly more rows, or more words on a line, than the most. */
export function sheetOf(source: string | string[][], mostRows: number): Sheet | undefined {
  const { all, separator } = rowsOf(source);
  const rows: SheetRow[] = [];
  let settings: Settings | undefined;
  let count = 0;
  for (const row of all) {
    if (!row.cells.some(Boolean)) {
      if (rows.length) rows.at(-1)!.isApart = true;
      continue;
    }
    rows.push(row);
    const query = SETTINGS.exec(row.cells[0])?.[1];
    if (query) settings ??= Object.fromEntries(new URLSearchParams(query));
    if (isComment(row)) continue;
    if (Math.max(++count, filled(row).length) > mostRows + TOP) return undefined;
  }
  return { rows: withoutComments(rows), separator, settings };
}
