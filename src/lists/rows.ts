// Splits a text into rows of cells, leaving out comments and blank lines.
import { namesWord } from './clues.js';
import { WordFileFault } from './fault.js';

export interface Row {
  /** Counted from 1. */
  line: number;
  cells: string[];
  /** A blank line follows it. */
  apart?: boolean;
  /** Why its cells cannot be trusted. */
  fault?: WordFileFault;
}

export interface Sheet {
  rows: Row[];
  separator: string;
}

const SEPARATORS = /[\t;,]/;

/** A spreadsheet's `#N/A` or `#REF!` stands where a word should be, so it is no comment. */
const COMMENT = /^\s*(#(?!N\/A|[A-Z]+[?!])|```|"?sep=)/;

const hasWordColumn = (line: string): boolean =>
  line.split(SEPARATORS).some((cell) => namesWord(cell.replaceAll('"', '').trim()));

/** A header may begin with `#`, as the name of its numbering column. */
export const isComment = (line: string): boolean =>
  COMMENT.test(line) && !(/^# ?[\t;,]/.test(line) && hasWordColumn(line));

/** A word and a number with only a space between them, as in a list of frequencies. */
const WORD_AND_NUMBER = /^ ?([^\s;,]+ [\d.]+|\d+ [^\s;,]+) ?$/;

/** The separator that a `sep=` line names, else the header's, else the first in most lines. */
export function separatorOf(text: string): string {
  const named = /^"?sep=([\t;,|])/.exec(text);
  if (named) return named[1];
  const lines = text.split('\n').filter((line) => line.trim() && !isComment(line));
  const firsts = lines.map((line) => SEPARATORS.exec(line.trim().replace(/"[^"]*"/g, ''))?.[0]);
  const header = firsts.slice(0, 20).find((first, index) => first && hasWordColumn(lines[index]));
  if (header) return header;
  if (lines.filter((line) => WORD_AND_NUMBER.test(line)).length > lines.length / 2) return ' ';
  const votes = (separator: string): number => firsts.filter((first) => first === separator).length;
  return [',', ';', '\t'].reduce((best, separator) =>
    votes(separator) > votes(best) ? separator : best,
  );
}

/** Reads CSV and its kin. Lines must end in `\n`, and runs of spaces be single. */
export function readSheet(text: string): Sheet {
  const separator = separatorOf(text);
  const nextLine = /.*/y;
  const nextCell = new RegExp(
    `(?: ?"([^"]*(?:""[^"]*)*)" ?|([^${separator}\n]*))([${separator}]|\n|$)`,
    'y',
  );
  const rows: Row[] = [];
  let line = 1;
  let position = 0;

  /** Reads to the end of a row, which is on a later line if a quoted cell has line breaks. */
  function readRow(): Row {
    const row: Row = { line, cells: [] };
    nextCell.lastIndex = position;
    for (let end = separator; end === separator;) {
      const [, quoted, bare, after] = nextCell.exec(text)!;
      const isUnclosed = bare !== undefined && /^ ?"[^"]*$/.test(bare);
      if (isUnclosed && !row.fault) row.fault = new WordFileFault('quote', line, bare.trim());
      line += quoted?.match(/\n/g)?.length ?? 0;
      row.cells.push((bare ?? quoted.replaceAll('""', '"')).replace(/\s+/g, ' ').trim());
      end = after;
    }
    position = nextCell.lastIndex;
    return row;
  }

  for (; position < text.length; line++) {
    nextLine.lastIndex = position;
    const [whole] = nextLine.exec(text)!;
    if (isComment(whole)) {
      position += whole.length + 1;
      continue;
    }
    const row = readRow();
    const isBlank = !row.cells.some(Boolean);
    // A spreadsheet puts quotation marks round a comment that has a comma in it.
    const isQuotedComment = !row.fault && isComment(row.cells.join(separator));
    if (!isBlank && !isQuotedComment) rows.push(row);
    if (isBlank && rows.length) rows[rows.length - 1].apart = true;
  }
  return { rows, separator };
}

/** The cells that hold something. */
export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** The fault of a whole row. */
export const faultAt = (code: WordFileFault['code'], row: Row): WordFileFault =>
  new WordFileFault(code, row.line, filled(row).join(', '));
