// Turns a text, a CSV file or an Excel workbook into cells. Any error is a sentence for the writer.
import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { columnNamed } from '../lists/columns.js';
import { MAX_VEILED_BYTES, MAX_WORDS, textOf } from '../lists/read.js';
import { excerpt, WordFileFault } from '../lists/fault.js';
import { isComment, separatorOf } from '../lists/rows.js';
import { tidy, withoutMarks } from '../lists/tidy.js';
import type { TableSentences } from './en.js';
import { settingsIn, type SavedSettings } from '../lists/saved-file.js';

export interface Sheet {
  name?: string;
  /** Rows of equal length, without the blank ones and the comments. */
  cells: string[][];
  /** What stood between the cells of a text. */
  separator?: string;
  commentCount: number;
  settings?: SavedSettings;
}

/** Room for the longest list, a header and some titles. */
const MAX_LINES = MAX_WORDS + 20;
const MAX_COLUMNS = 50;
const MAX_UNPACKED_BYTES = 20_000_000;

/** Most lines are several words, with only spaces between them, or one line has only commas. */
function isRunOfWords(text: string): boolean {
  const lines = text.trim().split(/ ?\n[\n ]*/);
  if (lines.length === 1 && /^\p{L}+([,;] ?\p{L}+){2,}$/u.test(lines[0])) {
    return !lines[0].split(/[,;] ?/).every(columnNamed);
  }
  const runs = lines.filter((line) => line.includes(' '));
  const hasOnlyWords = lines.every((line) => /^\p{L}{3,}( \p{L}{3,})*$/u.test(line));
  return hasOnlyWords && runs.length > lines.length / 2;
}

/** A row that begins `#12` is numbered, where other cells follow. */
const isNumbered = ([first, ...others]: string[]): boolean =>
  /^# ?\d+$/.test(first) && others.some(Boolean);

function toSheet(lines: string[][], strings: TableSentences): Sheet {
  const written = lines
    .map((cells) => cells.map((cell) => tidy(cell).replace(/\s+/g, ' ').trim()))
    .map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1))
    .filter((cells) => cells.length);
  const rows = written.filter((cells) => isNumbered(cells) || !isComment(cells.join('\t')));
  if (rows.length > MAX_LINES) throw new Error(strings.list.tooMany);
  const width = Math.max(0, ...rows.map((cells) => cells.length));
  if (width > MAX_COLUMNS) throw new Error(strings.import.tooWide(MAX_COLUMNS));

  const settingsCell = written.flat().find((cell) => settingsIn(cell));
  return {
    cells: rows.map((cells) => Array.from({ length: width }, (_, column) => cells[column] ?? '')),
    commentCount: written.length - rows.length - (settingsCell ? 1 : 0),
    settings: settingsCell ? settingsIn(settingsCell) : undefined,
  };
}

function readText(source: string | Uint8Array, strings: TableSentences): string {
  try {
    return textOf(source, strings.list);
  } catch (cause) {
    if (!(cause instanceof WordFileFault)) throw cause;
    const isPage = cause.code === 'html';
    throw new Error(isPage ? strings.import.webPage : strings.import.notWorkbook, { cause });
  }
}

function splitCells(text: string, delimiter: string, strings: TableSentences): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (!errors.length) return data;
  // Cells copied from a spreadsheet come between tabs, with their quotation marks as typed.
  if (delimiter === '\t') return Papa.parse<string[]>(text, { delimiter, fastMode: true }).data;
  const line = text.slice(0, errors[0].index).split('\n').length;
  throw new Error(strings.import.quote(line, excerpt(text.split('\n')[line - 1])));
}

/** Cells from a list's text, or from the bytes of a text file. Either may be veiled. */
export function sheetOfText(source: string | Uint8Array, strings: TableSentences): Sheet {
  const text = withoutMarks(tidy(readText(source, strings)));
  if (isRunOfWords(text)) {
    const words = text.trim().split(/[\s,;]+/);
    return toSheet(
      words.map((word) => [word]),
      strings,
    );
  }
  const separator = separatorOf(text);
  const sheet = toSheet(splitCells(text, separator, strings), strings);
  if (!sheet.cells.length) throw new Error(strings.list.empty);
  return { ...sheet, separator };
}

/**
 * The workbook with its XML uncompressed, and its pictures left out. Given a large compressed part,
 * the Excel reader would start a worker, which a content security policy may forbid.
 */
function unpacked(bytes: Uint8Array): ArrayBuffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError();
      return true;
    },
  });
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : `${value ?? ''}`;
}

async function sheetsOfWorkbook(bytes: Uint8Array, strings: TableSentences): Promise<Sheet[]> {
  let workbook: { sheet: string; data: unknown[][] }[];
  try {
    workbook = await readWorkbook(unpacked(bytes));
  } catch (cause) {
    const isTooLarge = cause instanceof RangeError;
    throw new Error(isTooLarge ? strings.list.tooLarge : strings.import.notWorkbook, { cause });
  }
  const sheets = workbook
    .map(({ sheet, data }) => {
      const lines = data.map((row) => row.map(cellText));
      return { ...toSheet(lines, strings), name: sheet };
    })
    .filter(({ cells }) => cells.length);
  if (!sheets.length) throw new Error(strings.list.empty);
  return sheets;
}

/** Every sheet that holds something. A text file has one. */
export async function sheetsOfFile(file: File, strings: TableSentences): Promise<Sheet[]> {
  if (file.size > MAX_VEILED_BYTES) throw new Error(strings.list.tooLarge);
  const buffer = await file.arrayBuffer().catch((cause) => {
    throw new Error(strings.import.unreadable, { cause });
  });
  const bytes = new Uint8Array(buffer);
  const isWorkbook = /\.(xls[xmb]?|numbers|ods)$/i.test(file.name);
  return isWorkbook ? sheetsOfWorkbook(bytes, strings) : [sheetOfText(bytes, strings)];
}
