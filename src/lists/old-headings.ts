// Finds what stands above the words: a header that names the columns, or a title.
import {
  isDetail,
  isPhrase,
  isProse,
  namesDefinition,
  namesDetail,
  namesList,
  namesWord,
} from './clues.js';
import { faultAt, filled, type Row } from './rows.js';

/** How far down a header or title is looked for. */
export const TOP = 20;

const isLetters = (cell: string): boolean => /^[\p{L} ]*$/u.test(cell);
/** Something other than a word that could be played. */
const isText = (cell: string): boolean => !isLetters(cell) || isProse(cell);
const firstCell = (row: Row): string => filled(row)[0];
const isCapitalised = (row: Row): boolean => !/^\p{Ll}/u.test(firstCell(row));
const endsSentence = (cell: string): boolean => /[.!?]$/.test(cell);

const speaksOfList = (text: string): boolean =>
  /\b(words?|lists?|mots|liste|vocab\w+|diction\w+|lexi\w+)\b/i.test(text);

const readsAsDefinition = (cell: string): boolean =>
  /^(an?|the|to|une?|l[ae]|les) /i.test(cell) || (isProse(cell) && cell.split(' ').length > 2);

/**
 * `APPLE`, a blank line and `WORD` begin a double-spaced list, or are a title and a header.
 * Throws a fault if they could be either.
 */
function isSecondWord(row: Row, above: Row[], below: Row[]): boolean {
  const followsOneWord = above.length === 1 && /^\p{L}+$/u.test(filled(above[0]).join(' '));
  if (!followsOneWord || !below.every(isCapitalised)) return false;
  if (row.apart || !below.length) return true;
  throw faultAt('title', above[0]);
}

/** Whether a row above a plain header can be something other than a word of the list. */
const mayPrecedeHeader = (row: Row): boolean =>
  isCapitalised(row) || isPhrase(firstCell(row)) || row.cells.some(isDetail);

/** Whether the rows above a doubtful header are clearly no words of the list. */
function arePreamble(above: Row[]): boolean {
  const isCaption = (text: string): boolean =>
    isProse(text) || (isPhrase(text) && speaksOfList(text));
  if (above.map(firstCell).every(isCaption)) return true;
  if (!above.at(-1)?.apart || !above.every(isCapitalised)) return false;
  return above.length === 1 || !above.every(({ cells }) => isLetters(cells.join('')));
}

/** `word` and `answer` may be words of the list, so a row needs more than that to be a header. */
function isHeader(row: Row, index: number, rows: Row[]): boolean {
  const column = row.cells.findIndex(namesWord);
  if (column < 0) return false;
  const besideWord = ({ cells }: Row): string[] =>
    cells.filter((cell, at) => cell && at !== column);
  const names = besideWord(row);
  const above = rows.slice(0, index);
  const below = rows.slice(index + 1);

  const hasDetails = names.some(namesDetail) && (below.length > 0 || names.every(namesDetail));
  if (hasDetails || names.some(namesDefinition)) return above.every(mayPrecedeHeader);
  if (!arePreamble(above)) return false;
  if (names.some(isDetail) || names.some(readsAsDefinition)) return false;
  if (!names.length) return namesList(row.cells[column]) && !isSecondWord(row, above, below);

  const cellsBelow = below.flatMap(besideWord);
  if (names.some(endsSentence) && cellsBelow.some(isText)) return false;
  // `Short reply` could be a column's name, or a definition like those below it.
  if (names.some(isProse) && cellsBelow.some(isProse)) throw faultAt('columns', row);
  if (cellsBelow.some(isText)) return true;
  const isGrid = below.length > 0 && below.every(({ cells }) => cells.length === row.cells.length);
  if (isGrid) throw faultAt('columns', row);
  return false;
}

/** The index of the header row, or -1. */
export const findHeader = (rows: Row[]): number =>
  rows.slice(0, TOP).findIndex((row, index) => isHeader(row, index, rows));

/** Whether a row is a title to the rows below it. Throws a fault if it could as well be words. */
function isTitle(row: Row, below: Row[]): boolean {
  const [text, ...others] = filled(row);
  const isOneCell = !others.length;
  if (!below.length || !(isOneCell || row.apart)) return false;
  const isLabel = /^\d+$|:$/.test(text) || namesList(text);
  if (isOneCell && isLabel) return isPhrase(text) || !isLetters(text) || row.line === 1;

  const next = below.slice(0, TOP);
  const hasOnlyCapital = isCapitalised(row) && !next.some(isCapitalised);
  if (!isPhrase(text)) {
    const standsOut = row.apart || below.every((other) => filled(other).length > 1);
    const isLoneWord = isOneCell && isLetters(text) && below.length > 1;
    if (isLoneWord && standsOut && hasOnlyCapital) throw faultAt('title', row);
    return false;
  }

  const arePhrasesRare = next.map(firstCell).filter(isPhrase).length < next.length / 4;
  const looksLikeTitle = arePhrasesRare && isCapitalised(row);
  const hasNumber = / \d+\b/.test(text);
  const isSentence = isProse(text) || hasNumber;
  const isHeading = isSentence || looksLikeTitle || /word list/i.test(text);
  if (isHeading && speaksOfList(text)) return true;

  // `Apple: a fruit` is a word with its definition, however badly set out.
  if (!looksLikeTitle || /^\S+( ?[:=]| [-–—(])/.test(text)) return false;
  const isLong = hasNumber || /( .+){2}/.test(text);
  if (row.apart || (hasOnlyCapital && isLong && isSentence)) return true;
  if (below.length > 1) throw faultAt('title', row);
  return false;
}

/** The rows below any title. */
export function dropTitles(rows: Row[]): Row[] {
  const most = Math.min(TOP, rows.length);
  let first = 0;
  while (first < most && isTitle(rows[first], rows.slice(first + 1))) first++;
  return rows.slice(first);
}
