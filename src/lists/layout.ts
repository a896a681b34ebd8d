// Says what each column is for: by its heading, or by what it holds.
import { columnsOf, hasSpace, isAnswer, isProse, kindOf, type Kind } from './cells.js';
import { exactHeading, headingOf, looseHeading } from './headings.js';
import { COLUMNS, type Column } from './model.js';
import type { Doubt, LineFault, Reading, ReadOptions, Use } from './reading.js';
import { filled, isQuoted, placeOf, type Sheet, type SheetRow } from './sheet.js';

/** The rows below any header, and the same by column. */
interface Body extends Sheet {
  columns: string[][];
  kinds: Kind[];
}

interface Uses {
  /** Several columns of words give several rows. */
  uses: Use[];
  /** The columns that could each hold words, if that cannot be told. */
  inDoubt?: number[];
  faultOf?(row: SheetRow): LineFault | undefined;
}

export interface Layout extends Uses {
  rows: SheetRow[];
  columns: Reading['columns'];
  /** Nothing says that a cell holds one answer, so spaces too may part words. */
  isLoose: boolean;
  doubt?: Doubt;
  leftOut: Doubt[];
}

const TEXTS: Use[] = ['clue', 'definition', 'message'];
const MOST_SAMPLES = 3;

/** `12` from `12`, `12.0`, `#12` or `No. 12`. */
export const figureIn = (cell: string): string | undefined =>
  /^(?:#|n[o°r]?\.?|issue)? ?(\d+)(?:[.,]0{0,2})?$/i.exec(cell.normalize('NFKC'))?.[1];

/** A comment after a word runs to the end of the line. `The #1 fruit` has none. */
export const withoutComment = (cell: string): string => cell.replace(/ #(?!\d+ ).*/, '');

const uncommented = (row: SheetRow): SheetRow =>
  row.cells[0].includes(' #') ? { ...row, cells: [withoutComment(row.cells[0])] } : row;

/** Dates are the dates, whatever their column is called, unless two columns have them. */
function addDates(uses: Use[], kinds: Kind[]): void {
  const found = [...kinds.keys()].filter((index) => kinds[index] === 'date' && !uses[index]);
  if (found.length === 1 && !uses.includes('date')) uses[found[0]] = 'date';
}

/** The column that a header gives to a use. Of two that are named as plainly, it is the first. */
function columnFor(use: Column, headings: string[], { columns, kinds }: Body): number | undefined {
  const named = [...headings.keys()].filter((index) => {
    if (headingOf(headings[index]) !== use) return false;
    if (use === 'issue') return kinds[index] === 'number' || columns[index]?.some(figureIn);
    // A column named `Day` may hold days of the week, or numbers.
    return use !== 'date' || kinds[index] === 'date' || /date/i.test(headings[index]);
  });
  const isPlain = (index: number): boolean =>
    use === 'word' ? !!exactHeading(headings[index]) : !looseHeading(headings[index]);
  return named.find(isPlain) ?? named[0];
}

function namedUses(headings: string[], body: Body): Uses {
  const { kinds, separator } = body;
  const uses = Array<Use>(Math.max(kinds.length, headings.length)).fill('');
  for (const use of COLUMNS) {
    const index = columnFor(use, headings, body);
    if (index !== undefined) uses[index] = use;
  }
  addDates(uses, kinds);

  if (!uses.includes('word')) {
    const texts = [...kinds.keys()].filter((index) => kinds[index] === 'text');
    const unknown = texts.filter((index) => headings[index] && !headingOf(headings[index]));
    // Without a header too, a word is what comes just before its text.
    const leadsText = unknown[0] === 0 && (uses[1] === 'clue' || uses[1] === 'definition');
    if (unknown.length === 1 || leadsText) uses[unknown[0]] = 'word';
    else return { uses, inDoubt: unknown.length ? unknown : texts };
  }
  if (separator === '\t') return { uses };

  // Cells beyond the header are the rest of a text with commas in it, if that text comes last.
  const lastUse = uses[headings.length - 1];
  if (TEXTS.includes(lastUse)) return { uses: uses.fill(lastUse, headings.length) };
  // Otherwise a stray comma may have pushed the word or a text out of its column.
  if (lastUse !== 'word' && !uses.some((use) => TEXTS.includes(use))) return { uses };
  const overflows = ({ cells }: SheetRow): boolean => cells.slice(headings.length).some(Boolean);
  return {
    uses: uses.slice(0, headings.length),
    faultOf: (row) => (overflows(row) ? 'cells' : undefined),
  };
}

const isWordRun = (cells: string[]): boolean =>
  cells.length > 1 && !cells.some((cell) => /[ .]/.test(cell));

/** As in `"ice cream", "fish and chips"` or `fig, "fish and chips", plum`. */
function isPhraseRun(row: SheetRow): boolean {
  const [first, second, third] = filled(row);
  const isPhrase = (cell: string): boolean => /^[^.,]+ [^.,]+$/.test(cell) && isQuoted(cell, row);
  return row.typed !== undefined && isPhrase(second) && (isPhrase(first) || third !== undefined);
}

/** What the cells after each line's first word are. A stray is a line that is unlike the rest. */
function restKind(
  rests: string[][],
  { rows, separator }: Body,
): 'text' | 'words' | 'stray' | 'unclear' {
  const seconds = rests.map(([second]) => withoutComment(second));
  const isEven = rows.every(({ cells }) => cells.length === rows[0].cells.length);
  const arePairs = rests.every((rest) => rest.length === 1);
  if (rows.length === 1 && isPhraseRun(rows[0])) return 'words';
  if (seconds.some(separator === '\t' ? hasSpace : isProse)) return 'text';
  // `Fruit.` is a text, unless its full stop ends a run of words.
  const hasFullStop = seconds.some((cell) => /\p{L}\.$/u.test(cell));
  if (hasFullStop && (isEven || !rests.some(isWordRun))) return 'text';
  if (rows.length === 1) return 'words';

  const arePhrases = arePairs && seconds.every(hasSpace);
  if (arePhrases && (isEven || separator !== ',')) return 'text';
  const isOnlyPhrase =
    arePhrases && rests.length === 1 && !rows.some(({ cells }) => hasSpace(cells[0]));
  if (isOnlyPhrase || (arePairs && rests.length < rows.length / 4)) return 'stray';
  const haveSpaces = rests.filter((rest) => rest.some(hasSpace)).length > rows.length / 2;
  return separator === '\t' || (arePairs && isEven) || haveSpaces ? 'unclear' : 'words';
}

/** Words alone, or on each line a word and then a text. Columns of numbers are left out. */
function bareUses(body: Body, textUse: Column): Uses {
  const { rows, separator, columns, kinds } = body;
  // One number among words is a slip, and keeps its place.
  const isWorded = (index: number): boolean =>
    kinds[index] === 'text' ||
    (kinds[index] === 'number' && index > 0 && columns[index].length === 1);
  const [word = 0, ...later] = [...kinds.keys()].filter(isWorded);
  const uses = kinds.map((_, index): Use => (index === word ? 'word' : ''));
  addDates(uses, kinds);
  if (!later.length) return { uses };

  const restOf = ({ cells }: SheetRow): string[] =>
    cells.filter((cell, index) => cell && index > word && isWorded(index));
  const kind = restKind(
    rows.map(restOf).filter((rest) => rest.length),
    body,
  );
  if (kind === 'unclear') return { uses, inDoubt: [word, ...later] };
  // Nobody types a tab inside a text, so any other cells there are columns of their own.
  const hasOneText = kind === 'text' && separator === '\t';
  const text = later.find((index) => columns[index].some(isProse)) ?? later[0];
  for (const index of hasOneText ? [text] : later)
    uses[index] = kind === 'words' ? 'word' : textUse;

  const isEven = rows.every(({ cells }) => cells.length === rows[0].cells.length);
  const isStray = (rest: string[]): boolean =>
    kind === 'stray' ? rest.length > 0 : kind === 'text' && !isEven && isWordRun(rest);
  return { uses, faultOf: (row) => (isStray(restOf(row)) ? 'run' : undefined) };
}

/** `top` is the index of the header or of the last title. */
export function layoutOf(sheet: Sheet, top: number, options: ReadOptions): Layout {
  const { alphabet, answers, unnamedText = 'definition' } = options;
  const header: SheetRow | undefined = sheet.rows[top];
  const headings = header?.cells ?? [];
  // A title, or a lone `Words`, names no columns. The list below it may be laid out in any way.
  const isPlain = (cell: string): boolean => !isProse(cell) && !!headingOf(cell);
  const mayBeTitle = !header || header.isApart || filled(header).length === 1;
  const known = headings.filter(mayBeTitle ? isPlain : headingOf);
  const isNamed =
    headings.length > 1 && (known.length > 0 || headings.filter(headingOf).length > 1);
  const below = sheet.rows.slice(top + 1);
  // The header comes again where two files were joined.
  const isRepeat = ({ cells }: SheetRow): boolean =>
    cells.length === headings.length && cells.every((cell, index) => cell === headings[index]);
  const rows = isNamed ? below.filter((row) => !isRepeat(row)) : below.map(uncommented);
  const columns = columnsOf(rows);
  const body = {
    ...sheet,
    rows,
    columns,
    kinds: columns.map((cells) => kindOf(cells, alphabet.lang)),
  };

  const found = isNamed ? namedUses(headings, body) : bareUses(body, unnamedText);
  const isAnswered = (index: number): boolean => answers?.columns?.[index] !== undefined;
  const uses = found.uses.map((use, index) => answers?.columns?.[index] ?? use);
  const isRun = found.uses.indexOf('word') !== found.uses.lastIndexOf('word');
  // Under `word`, as against `words`, each cell is one answer, unless a single line holds them all.
  const isSingular =
    exactHeading(headings[0] ?? '') === 'word' && !/(s|list)\W*$/i.test(headings[0]);
  const saysOneWord = isSingular && (rows.length !== 1 || isAnswer(rows[0].cells[0], alphabet));
  const layout: Layout = {
    uses,
    rows,
    faultOf: found.faultOf,
    isLoose: !isNamed && !saysOneWord && uses.every((use) => !TEXTS.includes(use)),
    columns: (isRun ? [] : uses).map((use, index) => ({
      heading: headings[index] ?? '',
      use,
      samples: columns[index]?.slice(0, MOST_SAMPLES) ?? [],
    })),
    leftOut: uses.flatMap((use, column): Doubt | [] => {
      if (use || !columns[column]?.length || isAnswered(column)) return [];
      const row = headings[column] ? header! : rows.find(({ cells }) => cells[column])!;
      const text = row.cells[column];
      const kind = row === header && headingOf(text) === 'notes' ? 'notes' : 'unusedColumn';
      return { kind, column, line: row.line, text, isMinor: true };
    }),
  };
  if (rows.length && (!uses.includes('word') || found.inDoubt?.some(isAnswered) === false)) {
    const row = isNamed ? header! : (rows.find((each) => filled(each).length > 1) ?? rows[0]);
    layout.doubt = { kind: 'columns', ...placeOf(row), columns: found.inDoubt ?? [...uses.keys()] };
  }
  return layout;
}
