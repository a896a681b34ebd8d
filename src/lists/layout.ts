// Says what each column is for: by its heading, or by what it holds.
import { hasSpace, isProse, type Kind } from './cells.js';
import { exactHeading, headingOf, looseHeading } from './headings.js';
import { COLUMNS, type Column } from './model.js';
import type { LineFault, Use } from './reading.js';
import type { SheetRow } from './sheet.js';

/** The rows below any header, and the same by column. */
export interface Body {
  rows: SheetRow[];
  separator: string;
  columns: string[][];
  kinds: Kind[];
}

export interface Layout {
  /** Several columns of words give several rows. Those of any other use are joined. */
  uses: Use[];
  /** The columns that could each hold words, if that cannot be told. */
  inDoubt?: number[];
  /** Words are not in one column, but one after another. */
  isRun?: boolean;
  faultOf?(row: SheetRow): LineFault | undefined;
}

const TEXTS: Use[] = ['clue', 'definition', 'message'];

/** `12` from `12`, `#12` or `No. 12`. */
export const figureIn = (cell: string): string | undefined =>
  /^(?:#|№|n[o°ºr]?\.?|issue)? ?(\d+)\.?$/i.exec(cell)?.[1];

const indexesOf = (kinds: Kind[], ...wanted: Kind[]): number[] =>
  [...kinds.keys()].filter((index) => wanted.includes(kinds[index]));

/** Dates are the dates, whatever their column is called, unless two columns have them. */
function addDates(uses: Use[], kinds: Kind[]): void {
  const [column, another] = indexesOf(kinds, 'date').filter((index) => !uses[index]);
  if (column !== undefined && !another && !uses.includes('date')) uses[column] = 'date';
}

/** The column that a header gives to a use, or -1. Of two that are as plain, the first. */
function columnFor(use: Column, headings: string[], { columns, kinds }: Body): number {
  const named = [...headings.keys()].filter((index) => headingOf(headings[index]) === use);
  const fitting = named.filter((index) => {
    if (use === 'issue') return columns[index]?.some(figureIn);
    // A column named `Day` may hold days of the week, or numbers.
    return use !== 'date' || kinds[index] === 'date' || !looseHeading(headings[index]);
  });
  const isPlain = (index: number): boolean =>
    use === 'word' ? !!exactHeading(headings[index]) : !looseHeading(headings[index]);
  return fitting.find(isPlain) ?? fitting[0] ?? -1;
}

export function namedLayout(headings: string[], body: Body): Layout {
  const { kinds, separator } = body;
  const uses = Array.from({ length: Math.max(kinds.length, headings.length) }, (): Use => '');
  for (const use of COLUMNS) {
    const index = columnFor(use, headings, body);
    if (index >= 0) uses[index] = use;
  }
  addDates(uses, kinds);

  if (!uses.includes('word')) {
    const texts = indexesOf(kinds, 'text', 'grammar');
    const unknown = texts.filter((index) => headings[index] && !headingOf(headings[index]));
    // Without a header too, a word is what comes just before its text.
    const leadsText = unknown[0] === 0 && (uses[1] === 'clue' || uses[1] === 'definition');
    if (unknown.length !== 1 && !leadsText)
      return { uses, inDoubt: unknown.length ? unknown : texts };
    uses[unknown[0]] = 'word';
  }
  if (separator === '\t') return { uses };

  // Cells beyond the header are the rest of a text with commas in it, if that text comes last.
  const lastUse = uses[headings.length - 1];
  if (TEXTS.includes(lastUse)) return { uses: uses.fill(lastUse, headings.length) };
  const mayShift =
    lastUse === 'word' || (!!headings.at(-1) && uses.some((use) => TEXTS.includes(use)));
  if (!mayShift) return { uses };
  const faultOf = ({ cells }: SheetRow): LineFault | undefined =>
    cells.slice(headings.length).some(Boolean) ? 'cells' : undefined;
  return { uses: uses.slice(0, headings.length), faultOf };
}

/** A comment after a word runs to the end of the line. `The #1 fruit` has none. */
export const withoutComment = (cell: string): string => cell.replace(/ #(?!\d+ ).*/, '');

/** Words alone, or on each line a word and then a text. Numbers and the like are left out. */
export function bareLayout({ rows, separator, columns, kinds }: Body, textUse: Column): Layout {
  const uses = kinds.map((): Use => '');
  const isAlone = (index: number): boolean =>
    columns[index].length === 1 && kinds[index] !== 'date' && kinds[index] !== 'link';
  const worded = [...kinds.keys()].filter((index) => kinds[index] === 'text' || isAlone(index));
  // With no other words before them, `noun` and `verb` are the words.
  const [grammar] = indexesOf(kinds, 'grammar');
  if (grammar !== undefined && !(worded[0] <= grammar)) worded.unshift(grammar);
  const [word = 0, ...later] = worded;
  const [link] = indexesOf(kinds, 'link');
  if (link !== undefined) uses[link] = 'link';
  addDates(uses, kinds);
  uses[word] = 'word';
  if (!later.length) return { uses };

  const isLater = new Set(later);
  const restOf = ({ cells }: SheetRow): string[] =>
    cells.filter((cell, at) => cell && isLater.has(at));
  const rests = rows.map(restOf).filter((rest) => rest.length);
  const seconds = rests.map(([second]) => withoutComment(second));
  const isEven = rows.every(({ cells }) => cells.length === rows[0].cells.length);
  const arePairs = rests.every((rest) => rest.length === 1);
  const isWordRun = (rest: string[]): boolean =>
    rest.length > 1 && !rest.some((cell) => /[ .]/.test(cell));
  const isQuotedRun =
    rows.length === 1 &&
    !!rows[0].typed &&
    /^ ?"[^",;]* [^",;]*"|" ?, ?[^ ,]/.test(rows[0].typed) &&
    !/[.!?]"/.test(rows[0].typed);

  const hasTexts =
    seconds.some(separator === '\t' ? hasSpace : isProse) ||
    // `Fruit.` is a text, unless its full stop ends a run of words.
    (seconds.some((cell) => /\p{L}\.$/u.test(cell)) && (isEven || !rests.some(isWordRun))) ||
    (rows.length > 1 && arePairs && (isEven || separator !== ',') && seconds.every(hasSpace));
  if (hasTexts && !isQuotedRun) {
    // Nobody types a tab inside a text, so any other cells there are columns of their own.
    const ofTabs = later.find((index) => columns[index].some(isProse)) ?? later[0];
    for (const index of separator === '\t' ? [ofTabs] : later) uses[index] = textUse;
    return { uses, faultOf: (row) => (!isEven && isWordRun(restOf(row)) ? 'run' : undefined) };
  }

  // In a list of one word to a line, a line with two keeps its one place.
  if (
    arePairs &&
    (rests.length < rows.length / 4 ||
      (rows.length > 1 && rests.length === 1 && hasSpace(seconds[0])))
  ) {
    for (const index of later) uses[index] = textUse;
    return { uses, faultOf: (row) => (restOf(row).length ? 'run' : undefined) };
  }
  const hasTextLater = rests.filter((rest) => rest.some(hasSpace)).length > rows.length / 2;
  const isTable = separator === '\t' || (arePairs && isEven) || hasTextLater;
  if (rows.length > 1 && isTable) return { uses, inDoubt: worded };
  for (const index of later) uses[index] = 'word';
  return { uses, isRun: true };
}
