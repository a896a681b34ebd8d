// What cells look like, and how a cell with spaces in it becomes one answer or several.
import { readAnswer, type Alphabet } from '../languages/letters.js';
import { isDate } from './dates.js';
import type { Answers, Doubt } from './reading.js';
import { isQuoted, type SheetRow } from './sheet.js';

export type Kind = 'empty' | 'date' | 'number' | 'text';

const NUMBER = /^(# ?)?\d[\d .,/:%)e+-]*$/i;
const LITTLE_WORD =
  /(^| )((an?|the|of|to|in|on|or|and|for|is|my|our|une?|l[ae]|les|d[eu]|des|à|en|et|ou|qui) |[ld]['’])/;

/** A phrase in quotation marks of any kind, or else a word. */
const PIECE = /["“„«] ?([^"“”«»]+?) ?["”“»]|['‘](\S+ .{1,30}?)['’](?= |$)|[^ ,;]+/g;

export const hasSpace = (cell: string): boolean => cell.includes(' ');

export const isCapitalised = (cell: string): boolean => !/^\p{Ll}/u.test(cell);

const isName = (cell: string): boolean => /^\p{Lu}\p{Ll}/u.test(cell);

export const isAnswer = (cell: string, alphabet: Alphabet): boolean =>
  cell.length < 100 && !('problem' in readAnswer(cell, alphabet));

/** Several words with some mark of a sentence. */
export const isProse = (cell: string): boolean =>
  hasSpace(cell) && (LITTLE_WORD.test(cell) || /^\p{Lu}\p{Ll}* \p{Ll}|[.!?)]$/u.test(cell));

/** The cells that hold something, column by column. */
export function columnsOf(rows: SheetRow[]): string[][] {
  const columns: string[][] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, index) => cell && (columns[index] ??= []).push(cell));
  }
  return [...columns].map((cells) => cells ?? []);
}

export function kindOf(cells: string[], lang: string): Kind {
  if (!cells.length) return 'empty';
  const sample = cells.slice(0, 100);
  if (sample.filter((cell) => isDate(cell, lang)).length * 2 >= sample.length) return 'date';
  return cells.every((cell) => NUMBER.test(cell)) ? 'number' : 'text';
}

const piecesOf = (cell: string): string[] =>
  [...cell.matchAll(PIECE)].map(([piece, quoted, single]) => quoted ?? single ?? piece);

/** A cell of words, and the row that it is in. */
export interface WordCell {
  cell: string;
  row: SheetRow;
}

/** Whether a cell's spaces are outside any quotation marks, with no comma to explain them. */
const hasOpenSpace = ({ cell, row }: WordCell): boolean =>
  hasSpace(cell) && piecesOf(cell).join(' ') === cell && !isQuoted(cell, row);

/**
 * How to take the spaces in a list that has no columns. They part words, unless nearly every line
 * has a word to itself. It is a doubt where the words on each side could as well be a phrase.
 */
export function readSpaces(
  cells: WordCell[],
  alphabet: Alphabet,
): { spaces: Answers['spaces']; doubt?: Doubt } {
  const spaced = cells.filter(hasOpenSpace);
  const share = spaced.length / cells.length;
  const isOneToALine = cells.every(({ row }, index) => row !== cells[index + 1]?.row);
  const hasShortWord = ({ cell }: WordCell): boolean => /(^| )\S{1,3}( |$)/.test(cell);
  if (isOneToALine && (share < 1 / 4 || (share <= 1 / 2 && spaced.every(hasShortWord)))) {
    return { spaces: 'phrases' };
  }

  const isPair = (cell: string): boolean => cell.split(' ').length === 2;
  const phrases = spaced.filter(
    ({ cell }) =>
      isAnswer(cell, alphabet) && (isPair(cell) || isName(cell) || LITTLE_WORD.test(cell)),
  );
  if (!phrases.length) return { spaces: 'words' };
  // Other separators beside the spaces suggest that the spaces are there for something else.
  const arePhrasesUsual = phrases.length === spaced.length && share > 1 / 2;
  const likely = phrases.find(
    ({ cell }) =>
      LITTLE_WORD.test(cell) ||
      (cells.length > 1 && (arePhrasesUsual || (isPair(cell) && isName(cell)))),
  );
  const { cell, row } = likely ?? phrases[0];
  return {
    spaces: 'words',
    doubt: { kind: 'spaces', line: row.line, text: cell, isMinor: !likely },
  };
}

/** As in `fig: a fruit`, or `fig is a fruit` where spaces part words. It must not be played. */
export const isRemark = (word: WordCell, spaces: Answers['spaces']): boolean =>
  hasOpenSpace(word) &&
  (/[:=(]| [-–—] /.test(word.cell) || (spaces === 'words' && LITTLE_WORD.test(word.cell)));

/** The answers in a cell of a list that has no columns. */
export function answersIn(word: WordCell, spaces: Answers['spaces']): string[] {
  if (!/[ ,;]/.test(word.cell)) return [word.cell];
  const isWhole = hasOpenSpace(word) ? spaces === 'phrases' : isQuoted(word.cell, word.row);
  return isWhole ? [word.cell] : piecesOf(word.cell);
}
