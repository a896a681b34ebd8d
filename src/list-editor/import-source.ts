// A text or file on its way into the list, and how it reads with the writer's answers so far.
import type { Alphabet } from '../languages/letters.js';
import { read } from '../lists/read.js';
import type { Answers, Reading, Source, Use } from '../lists/reading.js';
import type { Sheet, SheetCell, WorkbookProblem } from './workbook.js';

export interface ImportAnswers extends Answers {
  sheet?: number;
  hidden?: 'include' | 'leave out';
  /** What was typed in the cells that a spreadsheet made into true, and into false. */
  booleans?: [string, string];
  placing?: 'append' | 'replace';
}

export interface ImportSource {
  /** Only a file has one. */
  name?: string;
  content: string | Uint8Array | Workbook;
}

interface Workbook {
  sheets: Sheet[];
  /** The likely answers to `booleans`. */
  booleans: [string, string][];
}

export type FileProblem = WorkbookProblem | 'unreadable' | 'notLoaded';

/** Pictures and other sheets make a workbook far larger than its list. */
const MAX_FILE_BYTES = 30_000_000;

export function workbookOf({ content }: ImportSource): Workbook | undefined {
  return typeof content === 'object' && 'sheets' in content ? content : undefined;
}

/** `lang` is the writer's own language, which need not be that of the words. */
export async function sourceOfFile(
  file: File,
  alphabet: Alphabet,
  lang: string,
): Promise<ImportSource | FileProblem> {
  if (file.size > MAX_FILE_BYTES) return 'largeWorkbook';
  const { name } = file;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return 'unreadable';
  if (!/\.(xl[st][xmb]?|numbers|ods)$/i.test(name))
    return { name, content: new Uint8Array(buffer) };

  const reader = await import('./workbook.js').catch(() => undefined);
  if (!reader) return 'notLoaded';
  const sheets = await reader.readWorkbook(buffer, lang);
  if (typeof sheets === 'string') return sheets;
  const names = [alphabet.lang, lang, 'fr', 'en'].map(reader.booleanNames);
  const booleans = [...new Map(names)];
  return { name, content: { sheets, booleans } };
}

/** The cells of the chosen sheet that count. A text has none. */
export function cellsOf(source: ImportSource, answers: ImportAnswers): SheetCell[] {
  const cells = workbookOf(source)?.sheets[answers.sheet ?? 0]?.cells ?? [];
  return answers.hidden === 'leave out' ? cells.filter(({ isHidden }) => !isHidden) : cells;
}

/** A date or an address takes the place of what a cell shows only where its column calls for one. */
function textOf(cell: SheetCell, use: Use | undefined, { booleans }: ImportAnswers): string {
  if (booleans && cell.boolean !== undefined) return booleans[cell.boolean ? 0 : 1];
  if (cell.link && (use === 'link' || use === '')) return cell.link;
  if (cell.date && (use === 'date' || !use)) return cell.date;
  return cell.text;
}

function gridOf(cells: SheetCell[], columns: Reading['columns'], answers: ImportAnswers): Source {
  const grid: string[][] = [];
  for (const cell of cells) {
    grid[cell.row] ??= [];
    grid[cell.row][cell.column] = textOf(cell, columns[cell.column]?.use, answers);
  }
  return Array.from(grid, (row = []) => Array.from(row, (text = '') => text));
}

export function readSource(
  source: ImportSource,
  alphabet: Alphabet,
  answers: ImportAnswers,
): Reading {
  const options = { alphabet, answers, unnamedText: 'clue' } as const;
  if (!workbookOf(source)) return read(source.content as Source, options);
  const cells = cellsOf(source, answers);
  const { columns } = read(gridOf(cells, [], answers), options);
  return read(gridOf(cells, columns, answers), options);
}
