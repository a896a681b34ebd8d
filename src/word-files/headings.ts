// Finds what stands above the words: a header that names the columns, or a title.
import { isDetail, isProse, namesDefinition, namesDetail, namesList, namesWord } from './clues.js';
import { faultAt, filled, type Row } from './rows.js';

/** How far down a header or title is looked for. */
export const TOP = 20;

const isLetters = (cell: string): boolean => /^[\p{L} ]*$/u.test(cell);
const isCapitalised = (row: Row): boolean => !/^\p{Ll}/u.test(filled(row)[0]);
const speaksOfList = (text: string): boolean =>
  /\b(words?|lists?|mots|liste|vocab\w+|diction\w+|lexi\w+)\b/i.test(text);
const readsAsDefinition = (cell: string): boolean =>
  /^(an?|the|to|une?|l[ae]|les) /i.test(cell) || (isProse(cell) && cell.split(' ').length > 2);

/** `APPLE`, a blank line and `WORD` begin a double-spaced list, or are a title and a header. Throws a fault if either could be. */
function isSecondWord(row: Row, [first, ...others]: Row[], below: Row[]): boolean {
  if (
    !first ||
    others.length ||
    !/^\p{L}+$/u.test(filled(first).join(' ')) ||
    !below.every(isCapitalised)
  )
    return false;
  if (row.apart || !below.length) return true;
  throw faultAt('title', first);
}

/** Since `word` and `answer` may be words of the list, a row that has one is a header only if more says so. */
function isHeader(row: Row, index: number, rows: Row[]): boolean {
  const column = row.cells.findIndex(namesWord);
  if (column < 0) return false;
  const beside = (cells: string[]): string[] => cells.filter((cell, at) => cell && at !== column);
  const names = beside(row.cells);
  const above = rows.slice(0, index);
  const below = rows.slice(index + 1);
  if (
    names.some(namesDefinition) ||
    (names.some(namesDetail) && (below.length || names.every(namesDetail)))
  ) {
    return above.every(
      (other) =>
        isCapitalised(other) || filled(other)[0].includes(' ') || other.cells.some(isDetail),
    );
  }
  const isCaption = (other: Row): boolean =>
    isProse(filled(other)[0]) || (filled(other)[0].includes(' ') && speaksOfList(filled(other)[0]));
  const setApart =
    above.at(-1)?.apart &&
    above.every(isCapitalised) &&
    (index === 1 || !above.every(({ cells }) => isLetters(cells.join(''))));
  if (
    !(setApart || above.every(isCaption)) ||
    names.some((name) => isDetail(name) || readsAsDefinition(name))
  )
    return false;
  if (!names.length) return namesList(row.cells[column]) && !isSecondWord(row, above, below);
  // `Short reply` could be a column's name, or a definition like those below it.
  if (names.some(isProse) && below.some(({ cells }) => beside(cells).some(isProse))) {
    if (names.some((name) => /[.!?]$/.test(name))) return false;
    throw faultAt('columns', row);
  }
  if (below.some(({ cells }) => beside(cells).some((cell) => !isLetters(cell) || isProse(cell)))) {
    return !names.some((name) => /[.!?]$/.test(name));
  }
  if (below.length && below.every(({ cells }) => cells.length === row.cells.length))
    throw faultAt('columns', row);
  return false;
}

/** The index of the header row, or -1. */
export const findHeader = (rows: Row[]): number =>
  rows.slice(0, TOP).findIndex((row, index) => isHeader(row, index, rows));

/** Whether a row is a title to the rows below it. Throws a fault if it could as well be words. */
function isTitle(row: Row, below: Row[]): boolean {
  const [text, ...others] = filled(row);
  if (!below.length || (others.length && !row.apart)) return false;
  if (!others.length && (/^\d+$|:$/.test(text) || namesList(text)))
    return text.includes(' ') || !isLetters(text) || row.line === 1;
  const leading = below.slice(0, TOP).map((other) => filled(other)[0]);
  const unlike = isCapitalised(row) && !below.slice(0, TOP).some(isCapitalised);
  if (!text.includes(' ')) {
    const standsOut = row.apart || below.every((other) => filled(other).length > 1);
    if (standsOut && unlike && !others.length && below.length > 1 && isLetters(text))
      throw faultAt('title', row);
    return false;
  }
  const alone = leading.filter((cell) => cell.includes(' ')).length < leading.length / 4;
  const isSentence = isProse(text) || / \d+\b/.test(text);
  if (
    speaksOfList(text) &&
    (isSentence || /word list/i.test(text) || (alone && isCapitalised(row)))
  )
    return true;
  // `Apple: a fruit` is a word with its definition, however badly set out.
  if (!isCapitalised(row) || !alone || /^\S+( ?[:=]| [-–—(])/.test(text)) return false;
  if (row.apart || (unlike && / \d+\b|( .+){2}/.test(text) && isSentence)) return true;
  if (below.length > 1) throw faultAt('title', row);
  return false;
}

/** The rows below any title. */
export function dropTitles(rows: Row[]): Row[] {
  let first = 0;
  while (first < TOP && first < rows.length && isTitle(rows[first], rows.slice(first + 1))) first++;
  return rows.slice(first);
}
