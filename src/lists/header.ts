// Finds what stands above the words: a header that names the columns, or a title.
import type { Alphabet } from '../languages/letters.js';
import { columnsOf, hasSpace, isAnswer, isCapitalised, isProse, kindOf } from './cells.js';
import { exactHeading, headingOf, looseHeading } from './headings.js';
import type { Doubt } from './reading.js';
import { filled, isQuoted, placeOf, TOP, type SheetRow } from './sheet.js';

/** Whether a row stands above the words. `likely` and `unlikely` are minor doubts. */
type Verdict = 'yes' | 'likely' | 'unclear' | 'unlikely' | 'no';

const ARTICLE = /^(an?|the|to|une?|l[ae]|les) /i;
const SPEAKS_OF_LIST = /\b(words?|lists?|mots|liste|vocab\w+|diction\w+|lexi\w+)\b/i;

const first = (row: SheetRow): string => filled(row)[0];

const hasOnlyCapital = (row: SheetRow, below: SheetRow[]): boolean =>
  below.length > 0 && /^\p{Lu}/u.test(first(row)) && !below.map(first).some(isCapitalised);

/** Whether a row names the words and one more column. */
function namesColumns(row: SheetRow, hasRowsBelow: boolean): boolean {
  const headings = filled(row).map((cell) => (ARTICLE.test(cell) ? undefined : headingOf(cell)));
  if (!headings.includes('word')) return false;
  if (headings.every(Boolean)) return headings.some((heading) => heading !== 'word');
  // Beside unknown cells, another language's heading could as well be a word to play.
  const isTelling = (cell: string, index: number): boolean =>
    (headings[index] ?? 'word') !== 'word' && exactHeading(cell) === exactHeading(cell, 'en');
  return hasRowsBelow && filled(row).some(isTelling);
}

/** A phrase above single words may be their title, or the first answer. */
function isTitle(row: SheetRow, below: SheetRow[], alphabet: Alphabet): Verdict {
  const text = filled(row).join(' ');
  if (!below.length || (filled(row).length > 1 && !row.isApart)) return 'no';
  if (/^\d+$|:$/.test(text)) return 'likely';
  // `Apple: a fruit` is a word with its text, however badly set out.
  if (!hasSpace(first(row)) || /^\S+( ?[:=]| [-–—(])/.test(text)) return 'no';
  const couldPlay = isAnswer(text, alphabet);
  if (couldPlay && row.typed && isQuoted(text, row)) return 'no';

  const standsOut =
    isCapitalised(text) && below.map(first).filter(hasSpace).length < below.length / 4;
  const isSentence = isProse(text) || / \d+\b/.test(text);
  if ((standsOut || isSentence) && SPEAKS_OF_LIST.test(text)) return 'likely';
  if (!standsOut) return 'no';
  if (couldPlay ? row.isApart && !below[0].isApart : row.isApart || isSentence) return 'likely';
  return below.length > 1 ? 'unclear' : 'unlikely';
}

/** One cell, such as `Word` or `Fruit`. */
function isLoneHeader(row: SheetRow, below: SheetRow[], lang: string): Verdict {
  if (exactHeading(first(row), lang) === 'word') return 'yes';
  if (!below.length || hasSpace(first(row))) return 'no';
  if (!hasOnlyCapital(row, below)) return headingOf(first(row)) === 'word' ? 'unlikely' : 'no';
  const standsAlone = row.isApart || below.every((other) => filled(other).length > 1);
  return standsAlone && below.length > 1 ? 'unclear' : 'unlikely';
}

/** Several cells that do not plainly name the words and another column. */
function isHeader(row: SheetRow, below: SheetRow[], lang: string): Verdict {
  const columns = columnsOf(below);
  const cells = row.cells.flatMap((text, index) => {
    const under = columns[index] ?? [];
    const hasFigures = ['date', 'number'].includes(kindOf(under, lang));
    // Several words at the start of a line could all be answers.
    const hasText = under.some((cell) => /.[./?]/.test(cell) || (index ? hasSpace : isProse)(cell));
    return text ? { text, under, hasFigures, hasText } : [];
  });
  if (!below.length || cells.some(({ text }) => kindOf([text], lang) !== 'text')) return 'no';

  if (cells.some(({ text }) => headingOf(text) === 'word')) {
    const isPlain = cells.some(({ text }) => /^(word|mot)$/i.test(text));
    const isDefinition = (text: string): boolean =>
      ARTICLE.test(text) ||
      /[.!]$/.test(text) ||
      (!isPlain && isProse(text) && / .* /.test(text) && !headingOf(text));
    if (cells.some(({ text }) => isDefinition(text))) return 'unlikely';
    // `Short reply` could be a column's name, or a text like those below it.
    const texts = cells.filter(({ text }) => isProse(text) && headingOf(text) !== 'word');
    if (texts.some(({ under }) => under.some(isProse))) return 'unclear';
    if (cells.some(({ hasText, hasFigures }) => hasText || hasFigures)) return 'yes';
    return below.every((other) => other.cells.length === row.cells.length) ? 'unclear' : 'no';
  }

  // As in `Fruit,Clue`, a column holds what its name promises.
  const isBorneOut = cells.some(({ text, hasText, hasFigures }) => {
    const heading = exactHeading(text, lang) ?? looseHeading(text) ?? 'detail';
    return heading === 'date' || heading === 'issue' ? hasFigures : heading !== 'detail' && hasText;
  });
  if (isBorneOut) return 'likely';
  if (cells.some(({ text, hasFigures }) => hasFigures && !/\d/.test(text))) return 'unclear';
  if (cells.filter(({ text }) => exactHeading(text, lang)).length > 1) return 'unclear';
  const standsOut = cells.some(
    ({ text, under }) =>
      exactHeading(text) || (!hasSpace(text) && under.length && under.every(hasSpace)),
  );
  return standsOut || hasOnlyCapital(row, below) ? 'unlikely' : 'no';
}

/** The index of the header or of the last title, or -1. `answer` is a line that the writer chose. */
export function findTop(
  rows: SheetRow[],
  alphabet: Alphabet,
  answer?: number,
): { index: number; doubt?: Doubt } {
  if (answer !== undefined) return { index: rows.findLastIndex(({ line }) => line <= answer) };
  const top = rows.slice(0, TOP);
  const mayPrecede = (row: SheetRow): boolean => isCapitalised(first(row)) || hasSpace(first(row));
  const named = top.findIndex((row, index) => namesColumns(row, index < rows.length - 1));
  if (named >= 0 && top.slice(0, named).every(mayPrecede)) return { index: named };

  let [index, verdict]: [number, Verdict] = [0, 'no'];
  for (const at of top.keys()) {
    const row = top[at];
    const below = rows.slice(at + 1, at + 1 + TOP);
    const asHeader = (filled(row).length > 1 ? isHeader : isLoneHeader)(row, below, alphabet.lang);
    const asTitle = asHeader === 'yes' ? 'no' : isTitle(row, below, alphabet);
    const found = asTitle === 'no' ? asHeader : asTitle;
    if (found !== 'no') [index, verdict] = [at, found];
    if (asTitle !== 'likely') break;
  }
  // A word that stands apart above a lone `Word` may be its title.
  const isCaption = rows[0].isApart && mayPrecede(rows[0]) && rows.length > 2 && !rows[1].isApart;
  if (verdict !== 'yes' && isCaption && exactHeading(first(rows[1])) === 'word') {
    [index, verdict] = [1, isCapitalised(first(rows[2])) ? 'unclear' : 'yes'];
  }

  if (verdict === 'yes' || verdict === 'no') return { index: verdict === 'yes' ? index : -1 };
  const doubt: Doubt = { kind: 'header', ...placeOf(rows[index]), isMinor: verdict !== 'unclear' };
  return { index: verdict === 'likely' ? index : index - 1, doubt };
}
