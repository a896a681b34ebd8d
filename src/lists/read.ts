// The one reader of lists. It gives rows, and a doubt wherever they could as well be other rows.
import { isoDate } from '../engine/calendar.js';
import { answersIn, columnsOf, isRemark, kindOf, readSpaces, type WordCell } from './cells.js';
import { linkOf } from './check.js';
import { readDates } from './dates.js';
import { findTop, type Top } from './header.js';
import { exactHeading, headingOf } from './headings.js';
import {
  bareLayout,
  figureIn,
  namedLayout,
  withoutComment,
  type Body,
  type Layout,
} from './layout.js';
import { BLANK_ROW, MAX_WORDS, type ListRow } from './model.js';
import type { Doubt, Place, Reading, ReadOptions, Refusal, Source, Use } from './reading.js';
import { filled, placeOf, sheetOf, type Sheet, type SheetRow } from './sheet.js';
import { textOf } from './text.js';

const MOST_COLUMNS = 200;
const MOST_SAMPLES = 3;

const unread = (cause: Refusal | Doubt): Reading => ({
  rows: [],
  origins: [],
  header: 0,
  columns: [],
  ...(typeof cause === 'string' ? { doubts: [], refusal: cause } : { doubts: [cause] }),
});

/** Takes off the `'` that stops a spreadsheet from running a cell as a formula. */
const unguarded = (cell: string, use: Use): string =>
  cell.replace(use === 'word' ? /^'(?='*[=+@#-])/ : /^'(?='*[=+@-])/, '');

/** In a list without columns, a comment after the first word hides any separator. */
const uncommented = (row: SheetRow): SheetRow =>
  row.cells[0]?.includes(' #') ? { ...row, cells: [withoutComment(row.cells[0])] } : row;

const wordCellsOf = (row: SheetRow, uses: Use[]): WordCell[] =>
  row.cells
    .filter((cell, index) => cell && uses[index] === 'word')
    .map((cell) => ({ cell: withoutComment(cell), row }));

/** All of a row but its word. */
function otherCells({ cells }: SheetRow, uses: Use[], separator: string): ListRow {
  const row = { ...BLANK_ROW };
  cells.forEach((cell, index) => {
    const use = uses[index];
    if (!cell || !use || use === 'word') return;
    row[use] += (row[use] && `${separator.trim()} `) + unguarded(cell, use);
  });
  return { ...row, issue: figureIn(row.issue) ?? row.issue, link: linkOf(row.link) ?? row.link };
}

/** Writes each sound date as `YYYY-MM-DD`, unless the order of day and month is in doubt. */
function settleDates({ rows, origins, doubts }: Reading, { answers, alphabet }: ReadOptions): void {
  const cells = rows.map(({ date }) => date);
  const { days, inDoubt } = readDates(cells, answers?.dateOrder, alphabet.lang);
  days.forEach((day, index) => {
    if (day !== undefined) rows[index].date = isoDate(day);
  });
  if (!inDoubt) return;
  const place = (index: number): Place => ({ line: origins[index].line, text: cells[index] });
  const [one, other] = inDoubt;
  doubts.push({
    kind: 'dateOrder',
    ...place(one),
    other: other === undefined ? other : place(other),
  });
}

/** The columns that hold something and are left out, of which the writer has said nothing. */
function leftOut(
  { uses }: Layout,
  body: Body,
  header: SheetRow | undefined,
  options: ReadOptions,
): Doubt[] {
  return uses.flatMap((use, column): Doubt | [] => {
    const [sample] = body.columns[column] ?? [];
    if (use || !sample || options.answers?.columns?.[column] !== undefined) return [];
    const heading = header?.cells[column];
    const kind = heading && headingOf(heading) === 'notes' ? 'notes' : 'unusedColumn';
    const { line } = heading ? header : body.rows.find(({ cells }) => cells[column])!;
    return { kind, column, line, text: heading || sample, isMinor: true };
  });
}

function readSheet({ rows: all, separator }: Sheet, options: ReadOptions): Reading {
  const { alphabet, answers = {}, unnamedText = 'definition' } = options;
  const top: Top =
    answers.header === undefined
      ? findTop(all, alphabet)
      : { index: all.findLastIndex(({ line }) => line <= answers.header!) };
  const header: SheetRow | undefined = all[top.index];
  const headings = header?.cells ?? [];
  // A title, or a lone `Words`, names no columns. The list below it may be laid out in any way.
  const isNamed =
    !!header &&
    (filled(header).length > 1
      ? headings.some(headingOf)
      : headings.length > 1 && headings.some((cell) => exactHeading(cell) === 'word'));
  const below = all.slice(top.index + 1);
  // The header comes again where two files were joined.
  const rows = isNamed
    ? below.filter(({ cells }) => cells.join() !== headings.join())
    : below.map(uncommented);
  if (!rows.length && !top.doubt) return unread('empty');

  const columns = columnsOf(rows);
  const body: Body = {
    rows,
    separator,
    columns,
    kinds: columns.map((cells) => kindOf(cells, alphabet.lang)),
  };
  const layout = isNamed ? namedLayout(headings, body) : bareLayout(body, unnamedText);
  if (!layout.isRun && columns.length > MOST_COLUMNS) return unread('tooWide');
  const uses = (layout.uses = layout.uses.map((use, index) => answers.columns?.[index] ?? use));
  const isAnswered = (index: number): boolean => answers.columns?.[index] !== undefined;
  const doubts: Doubt[] = top.doubt ? [top.doubt] : [];
  if (!uses.includes('word') || layout.inDoubt?.some(isAnswered) === false) {
    const row = isNamed ? header : (rows.find((row) => filled(row).length > 1) ?? rows[0]);
    doubts.push({ kind: 'columns', ...placeOf(row), columns: layout.inDoubt ?? [...uses.keys()] });
  }

  // Spaces part words only where nothing says that each cell holds one answer.
  const isLoose =
    !isNamed &&
    uses.every((use) => !use || use === 'word') &&
    !/^word$|^mot$/i.test(headings[0] ?? '') &&
    !(exactHeading(headings[0] ?? '') === 'word' && !/(s|list) ?:?$/i.test(headings[0]));
  const spacing =
    isLoose && !answers.spaces
      ? readSpaces(
          rows.flatMap((row) => wordCellsOf(row, uses)),
          alphabet,
        )
      : { spaces: answers.spaces };
  if (spacing.doubt) doubts.push(spacing.doubt);

  const reading: Reading = {
    rows: [],
    origins: [],
    doubts,
    header: header?.line ?? 0,
    columns: (layout.isRun ? [] : uses).map((use, index) => ({
      heading:
        (header && filled(header).length > 1 && headings[index]) ||
        (columns.length === 1 && headings[0]) ||
        '',
      use,
      samples: columns[index]?.slice(0, MOST_SAMPLES) ?? [],
    })),
  };
  for (const row of rows) {
    const cells = wordCellsOf(row, uses);
    const hasRemark =
      isLoose && !answers.spaces && cells.some((word) => isRemark(word, spacing.spaces));
    const fault = row.hasOpenQuote ? 'quote' : hasRemark ? 'run' : layout.faultOf?.(row);
    const words = cells.flatMap((word) => (isLoose ? answersIn(word, spacing.spaces) : word.cell));
    const [word = '', ...more] = fault
      ? [placeOf(row).text]
      : words.map((word) => unguarded(word, 'word'));
    reading.rows.push({ ...otherCells(row, uses, separator), word });
    reading.origins.push(fault ? { line: row.line, fault } : { line: row.line });
    for (const word of more) {
      reading.rows.push({ ...BLANK_ROW, word });
      reading.origins.push({ line: row.line });
    }
  }
  settleDates(reading, options);
  doubts.push(
    ...leftOut(layout, body, header && filled(header).length > 1 ? header : undefined, options),
  );
  return reading;
}

export function read(source: Source, options: ReadOptions): Reading {
  const text = Array.isArray(source) ? undefined : textOf(source, options);
  if (typeof text === 'string' || (text && 'kind' in text)) return unread(text);
  const mostRows = options.limits?.rows ?? MAX_WORDS;
  const sheet = sheetOf(text?.text ?? (source as string[][]), mostRows);
  if (!sheet) return unread('tooMany');
  const reading = sheet.rows.length ? readSheet(sheet, options) : unread('empty');
  if (reading.rows.length > mostRows) return unread('tooMany');
  return { ...reading, settings: sheet.settings, isVeiled: text?.isVeiled };
}

// Until their importers have moved.
export { readRows, textOf, veil, type ListRow, type WriterList } from './old-read.js';
export { MAX_BYTES, MAX_VEILED_BYTES, MAX_WORDS } from './model.js';
