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

/** The separator that a `sep=` line names, else the header's, else the one that comes first in most lines. */
export function separatorOf(text: string): string {
  const named = /^"?sep=([\t;,|])/.exec(text);
  if (named) return named[1];
  const lines = text.split('\n').filter((line) => line.trim() && !isComment(line));
  const firsts = lines.map((line) => SEPARATORS.exec(line.trim().replace(/"[^"]*"/g, ''))?.[0]);
  const header = firsts.slice(0, 20).find((first, index) => first && hasWordColumn(lines[index]));
  if (header) return header;
  if (
    lines.filter((line) => /^ ?([^\s;,]+ [\d.]+|\d+ [^\s;,]+) ?$/.test(line)).length >
    lines.length / 2
  )
    return ' ';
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
  for (let line = 1, position = 0; position < text.length; line++) {
    nextLine.lastIndex = nextCell.lastIndex = position;
    const [whole] = nextLine.exec(text)!;
    const row: Row = { line, cells: [] };
    if (isComment(whole)) {
      position += whole.length + 1;
      continue;
    }
    for (let end = separator; end === separator; position = nextCell.lastIndex) {
      const [, quoted, bare, after] = nextCell.exec(text)!;
      const isUnclosed = bare !== undefined && /^ ?"[^"]*$/.test(bare);
      if (isUnclosed && !row.fault) row.fault = new WordFileFault('quote', line, bare.trim());
      line += quoted?.match(/\n/g)?.length ?? 0;
      row.cells.push((bare ?? quoted.replaceAll('""', '"')).replace(/\s+/g, ' ').trim());
      end = after;
    }
    if (!row.cells.some(Boolean)) {
      if (rows.length) rows[rows.length - 1].apart = true;
    } else if (row.fault || !isComment(row.cells.join(separator))) rows.push(row);
  }
  return { rows, separator };
}

/** The cells that hold something. */
export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** The fault of a whole row. */
export const faultAt = (code: WordFileFault['code'], row: Row): WordFileFault =>
  new WordFileFault(code, row.line, filled(row).join(', '));
