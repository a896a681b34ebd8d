// Reads a table of new answers: a word, its part of speech and its definition on each line.
import { fold, isPlain } from '../../src/engine/fold.js';
import { excerpt } from '../../src/lists/open.js';
import { placeOf, sheetOf, type SheetRow } from '../../src/lists/sheet.js';
import { Problem } from './command.js';
import { lineIn, readText } from './files.js';

const MOST_MEGABYTES = 2;

export interface Answer {
  /** Counted from 1. */
  line: number;
  /** Folded. */
  word: string;
  partOfSpeech: string;
  meaning: string;
  /** In lower case, with its accents. */
  spelling: string;
}

type Column = 'word' | 'partOfSpeech' | 'meaning' | 'spelling';

/** What a header may call each column, folded. Without a header, the columns are in this order. */
const COLUMN_NAMES: Record<Column, string[]> = {
  word: ['word', 'answer', 'mot', 'reponse'],
  partOfSpeech: ['part of speech', 'pos', 'nature', 'categorie'],
  meaning: ['definition', 'meaning', 'sens'],
  spelling: ['spelling', 'orthographe', 'graphie'],
};
const COLUMNS = Object.keys(COLUMN_NAMES) as Column[];

/** An abbreviation such as `n.`, `adj.` or `n. f. pl.`, or a few joined by commas. */
const PART_OF_SPEECH = /^\p{L}{1,6}\.(,? ?(et |and |ou |or )?\p{L}{1,6}\.)*$/u;

const columnNamed = (name: string): Column | undefined =>
  COLUMNS.find((column) => COLUMN_NAMES[column].includes(fold(name).replace(/[_-]/g, ' ')));

function isHeader({ cells }: SheetRow): boolean {
  const columns = cells.map(columnNamed);
  return columns.includes('word') && columns.includes('meaning');
}

/** A row's answer, or what is wrong with the row. */
function answerOf(row: SheetRow, columns: (Column | undefined)[]): Answer | string {
  const { line, cells } = row;
  if (row.hasOpenQuote) return 'opens a quotation mark that is never closed';
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const word = fold(cell('word'));
  const partOfSpeech = cell('partOfSpeech').toLowerCase();
  const meaning = cell('meaning');
  const spelling = (cell('spelling') || cell('word')).toLowerCase();
  if (!partOfSpeech || !meaning) {
    return 'needs a word, a part of speech and a definition. If it is a title, put # before it';
  }
  if (!isPlain(word)) return 'must begin with one word, made of letters only';
  if (!PART_OF_SPEECH.test(partOfSpeech)) {
    return `has “${excerpt(partOfSpeech)}” for a part of speech. Abbreviate it, as in n. or adj.`;
  }
  if (cells.slice(columns.length).some(Boolean) || fold(spelling) !== word) {
    const remedy = 'Put double quotation marks round a definition with a separator in it';
    return `has something after its definition that is not the word’s spelling. ${remedy}`;
  }
  return { line, word, partOfSpeech, meaning, spelling };
}

/** The answers in a file. Anything above a header is its title. Every bad line is named at once. */
export function readAnswers(path: string, encoding?: string): Answer[] {
  const { rows } = sheetOf(readText(path, MOST_MEGABYTES, encoding), Infinity)!;
  const header = rows.find(isHeader);
  const columns = header?.cells.map(columnNamed) ?? COLUMNS;
  const isTitle = (row: SheetRow): boolean =>
    header !== undefined && row.line < header.line && typeof answerOf(row, columns) === 'string';

  const answers: Answer[] = [];
  const faults: string[] = [];
  for (const row of rows) {
    if (isHeader(row) || isTitle(row)) continue;
    const answer = answerOf(row, columns);
    if (typeof answer !== 'string') answers.push(answer);
    else faults.push(faultAt(path, row.line, placeOf(row).text, answer));
  }
  refuseLines(faults);
  if (!answers.length) throw new Problem(`${path} has no words.`);
  return answers;
}

export const faultAt = (path: string, line: number, text: string, cause: string): string =>
  `${lineIn(path, line, text)} ${cause.replace(/\.$/, '')}.`;

const MOST_SHOWN = 20;

/** Stops the command if any line of the file is at fault. */
export function refuseLines(faults: readonly string[]): void {
  if (!faults.length) return;
  const more = faults.length > MOST_SHOWN ? [`… and ${faults.length - MOST_SHOWN} more.`] : [];
  throw new Problem([...faults.slice(0, MOST_SHOWN), ...more, 'Nothing was changed.'].join('\n'));
}
