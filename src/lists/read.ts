// The one reader of lists. It gives rows, and a doubt wherever they could as well be other rows.
import { isoDate } from '../engine/calendar.js';
import { answersIn, isRemark, readSpaces, type WordCell } from './cells.js';
import { linkOf } from './check.js';
import { readDates } from './dates.js';
import { findTop } from './header.js';
import { figureIn, layoutOf, withoutComment, type Layout } from './layout.js';
import { BLANK_ROW, MAX_WORDS, type ListRow } from './model.js';
import type { Doubt, Reading, ReadOptions, Refusal, Source, Use } from './reading.js';
import { placeOf, sheetOf, type Sheet, type SheetRow } from './sheet.js';
import { textOf } from './text.js';

const MOST_COLUMNS = 200;

function unread(cause: Refusal | Doubt): Reading {
  const nothing = { rows: [], origins: [], doubts: [], header: 0, columns: [] };
  return typeof cause === 'string'
    ? { ...nothing, refusal: cause }
    : { ...nothing, doubts: [cause] };
}

/** Takes off the `'` that stops a cell from being a spreadsheet's formula, or a comment. */
const unguarded = (cell: string, use: Use): string =>
  cell.replace(use === 'word' ? /^'(?='*[=+@#-])/ : /^'(?='*[=+@-])/, '');

const wordCellsOf = (row: SheetRow, uses: Use[]): WordCell[] =>
  row.cells
    .filter((cell, index) => cell && uses[index] === 'word')
    .map((cell) => ({ cell: withoutComment(cell), row }));

/** All of a row but its word. Cells that have one use are joined. */
function otherCells({ cells }: SheetRow, uses: Use[], separator: string): ListRow {
  const row = { ...BLANK_ROW };
  cells.forEach((cell, index) => {
    const use = uses[index];
    if (!cell || !use || use === 'word') return;
    if (row[use]) row[use] += `${separator.trim()} `;
    row[use] += unguarded(cell, use);
  });
  return { ...row, issue: figureIn(row.issue) ?? row.issue, link: linkOf(row.link) ?? row.link };
}

function addRows(reading: Reading, layout: Layout, separator: string): void {
  const { spaces } = reading;
  for (const row of layout.rows) {
    const { line } = row;
    const cells = wordCellsOf(row, layout.uses);
    const words = cells.flatMap((word) => (spaces ? answersIn(word, spaces) : word.cell));
    const [first = '', ...more] = words.map((word) => unguarded(word, 'word'));
    const fault = row.hasOpenQuote ? 'quote' : layout.faultOf?.(row);
    reading.rows.push({
      ...otherCells(row, layout.uses, separator),
      word: fault ? placeOf(row).text : first,
    });
    reading.origins.push(fault ? { line, fault } : { line });
    for (const word of fault ? [] : more) {
      reading.rows.push({ ...BLANK_ROW, word });
      reading.origins.push({ line });
    }
  }
}

/** Writes each sound date as `YYYY-MM-DD`, unless the order of day and month is in doubt. */
function settleDates({ rows, origins, doubts }: Reading, { answers, alphabet }: ReadOptions): void {
  const cells = rows.map(({ date }) => date);
  const { days, inDoubt = [] } = readDates(cells, answers?.dateOrder, alphabet.lang);
  days.forEach((day, index) => {
    if (day !== undefined) rows[index].date = isoDate(day);
  });
  const [one, other] = inDoubt.map((index) => ({ line: origins[index].line, text: cells[index] }));
  if (one) doubts.push({ kind: 'dateOrder', ...one, other });
}

function readSheet(sheet: Sheet, options: ReadOptions): Reading {
  const { alphabet, answers = {} } = options;
  const top = findTop(sheet.rows, alphabet, answers.header);
  const layout = layoutOf(sheet, top.index, options);
  if (!layout.rows.length && !top.doubt) return unread('empty');
  if (layout.columns.length > MOST_COLUMNS) return unread('tooWide');

  const reading: Reading = {
    rows: [],
    origins: [],
    doubts: [top.doubt ?? [], layout.doubt ?? []].flat(),
    header: sheet.rows[top.index]?.line ?? 0,
    columns: layout.columns,
  };
  if (layout.isLoose && answers.spaces) {
    reading.spaces = answers.spaces;
  } else if (layout.isLoose) {
    const { uses, faultOf } = layout;
    const cells = layout.rows.flatMap((row) => wordCellsOf(row, uses));
    const { spaces, doubt } = readSpaces(cells, alphabet);
    const remarks = new Set(cells.filter((cell) => isRemark(cell, spaces)).map(({ row }) => row));
    layout.faultOf = (row) => (remarks.has(row) ? 'run' : faultOf?.(row));
    reading.spaces = spaces;
    if (doubt) reading.doubts.push(doubt);
  }
  addRows(reading, layout, sheet.separator);
  settleDates(reading, options);
  reading.doubts.push(...layout.leftOut);
  return reading;
}

export function read(source: Source, options: ReadOptions): Reading {
  const opened = Array.isArray(source)
    ? { text: source, isVeiled: false }
    : textOf(source, options);
  if (typeof opened === 'string' || 'kind' in opened) return unread(opened);
  const mostRows = options.limits?.rows ?? MAX_WORDS;
  const sheet = sheetOf(opened.text, mostRows);
  if (!sheet) return unread('tooMany');
  const reading = sheet.rows.length ? readSheet(sheet, options) : unread('empty');
  if (reading.rows.length > mostRows) return unread('tooMany');
  return { ...reading, settings: sheet.settings, isVeiled: opened.isVeiled };
}
