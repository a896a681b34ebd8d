// Finds what stands above the words: a header that names the columns, or a title.
import type { Alphabet } from '../languages/letters.js';
import {
  columnsOf,
  hasSpace,
  isAnswer,
  isCapitalised,
  isNumber,
  isProse,
  kindOf,
} from './cells.js';
import { isDate } from './dates.js';
import { exactHeading, headingOf, looseHeading } from './headings.js';
import type { Doubt } from './reading.js';
import { filled, isQuoted, placeOf, TOP, type SheetRow } from './sheet.js';

export interface Top {
  /** The index of the header or the last title, or -1. */
  index: number;
  doubt?: Doubt;
}

/** A row is `likely` or `unlikely` to be a header where the manual says how it is taken. */
type Verdict = 'yes' | 'likely' | 'unclear' | 'unlikely' | 'no';

const first = (row: SheetRow): string => filled(row)[0];

const speaksOfList = (text: string): boolean =>
  /\b(words?|lists?|mots|liste|vocab\w+|diction\w+|lexi\w+)\b/i.test(text);

/** Whether a row names the words and one more column. */
function namesColumns(row: SheetRow, hasRowsBelow: boolean): boolean {
  const headings = filled(row).map(headingOf);
  const isBareName = (cell: string): boolean => !/^(an?|the|une?|l[ae]) /i.test(cell);
  const hasOther = filled(row).some(
    (cell, at) => headings[at] && headings[at] !== 'word' && isBareName(cell),
  );
  return headings.includes('word') && hasOther && (hasRowsBelow || headings.every(Boolean));
}

function isTitle(row: SheetRow, below: SheetRow[], alphabet: Alphabet): Verdict {
  const text = filled(row).join(' ');
  if (!below.length || (filled(row).length > 1 && !row.isApart)) return 'no';
  if (/^\d+$|:$/.test(text)) return 'likely';
  if (!hasSpace(first(row)) || /^\S+( ?[:=]| [-–—(])/.test(text)) return 'no';
  if (row.typed && isQuoted(text, row) && isAnswer(text, alphabet)) return 'no';

  const arePhrasesRare = below.map(first).filter(hasSpace).length < below.length / 4;
  const standsOut = arePhrasesRare && isCapitalised(text);
  const isSentence = isProse(text) || / \d+\b/.test(text);
  if ((standsOut || isSentence) && speaksOfList(text)) return 'likely';
  if (!standsOut) return 'no';
  if (row.isApart && !(below[0].isApart && isAnswer(text, alphabet))) return 'likely';
  if (isSentence && !isAnswer(text, alphabet)) return 'likely';
  return below.length > 1 ? 'unclear' : 'no';
}

/** One cell, such as `Word` or `Fruit`. */
function isLoneHeader(row: SheetRow, below: SheetRow[], lang: string): Verdict {
  if (exactHeading(first(row), lang) === 'word') return 'yes';
  const hasOnlyCapital = isCapitalised(first(row)) && !below.map(first).some(isCapitalised);
  const standsAlone = row.isApart || below.every((other) => filled(other).length > 1);
  if (hasOnlyCapital && standsAlone && below.length > 1 && !hasSpace(first(row))) return 'unclear';
  const mayName =
    headingOf(first(row)) === 'word' || (hasOnlyCapital && /^\p{L}+$/u.test(first(row)));
  return mayName && below.length ? 'unlikely' : 'no';
}

/** Several cells, of which at most one kind is a known heading. */
function isHeader(row: SheetRow, below: SheetRow[], lang: string): Verdict {
  const cells = filled(row);
  if (!below.length || cells.some((cell) => isNumber(cell) || isDate(cell, lang))) return 'no';
  const columns = columnsOf(below);
  const under = (index: number): string[] => columns[index] ?? [];
  const holdsFigures = (index: number): boolean =>
    ['date', 'number', 'link'].includes(kindOf(under(index), lang));
  const holdsText = (index: number): boolean =>
    under(index).some((cell) => /[./?]/.test(cell) || (index ? hasSpace(cell) : isProse(cell)));
  const places = [...row.cells.keys()].filter((index) => row.cells[index]);

  if (cells.some((cell) => headingOf(cell) === 'word')) {
    const others = places.filter((index) => headingOf(row.cells[index]) !== 'word');
    const isDefinition = (cell: string): boolean =>
      /^(an?|the|to|une?|l[ae]|les) |[.!]$/i.test(cell);
    if (cells.some(isDefinition)) return 'unlikely';
    if (others.some((index) => isProse(row.cells[index]) && under(index).some(isProse)))
      return 'unclear';
    if (places.some((index) => holdsText(index) || holdsFigures(index))) return 'yes';
    return below.every((other) => other.cells.length === row.cells.length) ? 'unclear' : 'no';
  }

  // As in `Fruit,Clue`, a column holds what its name promises.
  const isBorneOut = (index: number): boolean => {
    const heading = exactHeading(row.cells[index], lang) ?? looseHeading(row.cells[index]);
    if (heading === 'date' || heading === 'issue') return holdsFigures(index);
    return heading !== undefined && heading !== 'detail' && holdsText(index);
  };
  if (places.some(isBorneOut)) return 'likely';
  if (places.some((index) => holdsFigures(index) && !/\d|\//.test(row.cells[index])))
    return 'unclear';
  const isAboveTexts = (index: number): boolean =>
    !hasSpace(row.cells[index]) && under(index).length > 0 && under(index).every(hasSpace);
  const hasOnlyCapital = isCapitalised(cells[0]) && !below.map(first).some(isCapitalised);
  const isNamed = cells.some((cell) => exactHeading(cell));
  return places.some(isAboveTexts) || hasOnlyCapital || isNamed ? 'unlikely' : 'no';
}

function topAt(rows: SheetRow[], index: number, verdict: Verdict): Top {
  const isTaken = verdict === 'yes' || verdict === 'likely';
  const top: Top = { index: isTaken ? index : index - 1 };
  if (verdict === 'yes' || verdict === 'no') return top;
  return {
    ...top,
    doubt: { kind: 'header', ...placeOf(rows[index]), isMinor: verdict !== 'unclear' },
  };
}

export function findTop(rows: SheetRow[], alphabet: Alphabet): Top {
  const below = (index: number): SheetRow[] => rows.slice(index + 1, index + 1 + TOP);
  const named = rows
    .slice(0, TOP)
    .findIndex((row, index) => namesColumns(row, index < rows.length - 1));
  const mayPrecede = (row: SheetRow): boolean => isCapitalised(first(row)) || hasSpace(first(row));
  if (named >= 0 && rows.slice(0, named).every(mayPrecede)) return { index: named };

  const verdictOn = (index: number): Verdict =>
    (filled(rows[index]).length > 1 ? isHeader : isLoneHeader)(
      rows[index],
      below(index),
      alphabet.lang,
    );
  // A line that stands apart above a plain header is its title, even if it is one word.
  const hasCaption = rows[0].isApart && filled(rows[0]).length === 1 && mayPrecede(rows[0]);
  if (hasCaption && rows.length > 2 && !rows[1].isApart && verdictOn(1) === 'yes') {
    return topAt(rows, 1, below(1).map(first).every(isCapitalised) ? 'unclear' : 'yes');
  }

  let index = 0;
  while (
    index < TOP &&
    verdictOn(index) !== 'yes' &&
    isTitle(rows[index], below(index), alphabet) === 'likely'
  )
    index++;
  const verdict = verdictOn(index);
  if (verdict !== 'yes' && isTitle(rows[index], below(index), alphabet) === 'unclear')
    return topAt(rows, index, 'unclear');
  return verdict === 'no' && index ? topAt(rows, index - 1, 'likely') : topAt(rows, index, verdict);
}
export { findListHeader } from './old-header.js';
