// Reads a writer's own list into rows, and says what is wrong with any of them.
import { isoDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import { decode, requireText } from './decode.js';
import { excerpt, WordFileFault } from './fault.js';
import { isDate, readDates } from './old-dates.js';
import type { ListSentences } from './en.js';
import { readTable, type Table, type WrittenRow } from './table.js';
import { isVeiled, unveil } from '../engine/veil.js';
import { isWebLink, WITHHELD, wordFault } from './word.js';

export { veil } from '../engine/veil.js';

export const MAX_BYTES = 1_048_576;
export const MAX_WORDS = 10_000;

/** A veil makes a list a third longer, so this is the most that is worth fetching. */
export const MAX_VEILED_BYTES = 1.5 * MAX_BYTES;

export interface ListRow {
  /** Counted from 1. */
  line: number;
  /** Folded. It is empty if the row is withheld or has a fault. */
  word: string;
  /** As written. */
  spelling: string;
  definition?: string;
  clue?: string;
  message?: string;
  /** Always http or https. */
  link?: string;
  /** From the date column, if dates are asked for. A row whose date is unreadable has none. */
  day?: number;
  isWithheld?: boolean;
  /** A sentence for the writer, which names the line. The row keeps its place. */
  fault?: string;
}

export interface WriterList {
  rows: ListRow[];
  hasDateColumn: boolean;
  /** Sentences about what was left out or assumed. None of it stops a row from being played. */
  warnings: string[];
}

/** The text of a list, unveiled if need be. Throws a sentence or a `WordFileFault`. */
export function textOf(source: string | Uint8Array, sentences: ListSentences): string {
  if (source.length > MAX_VEILED_BYTES) throw new Error(sentences.tooLarge);
  const text = typeof source === 'string' ? source : decode(source);
  if (!isVeiled(text)) {
    const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
    if (bytes.length > MAX_BYTES) throw new Error(sentences.tooLarge);
    return text;
  }
  const bytes = unveil(text);
  if (!bytes) throw new Error(sentences.damaged);
  if (bytes.length > MAX_BYTES) throw new Error(sentences.tooLarge);
  return new TextDecoder().decode(bytes);
}

const explain = (fault: WordFileFault, sentences: ListSentences): string =>
  sentences[fault.code](fault.line, excerpt(fault.text));

function tableOf(source: string | Uint8Array, sentences: ListSentences): Table {
  try {
    const text = textOf(source, sentences);
    requireText(text);
    return readTable(text, sentences);
  } catch (error) {
    if (!(error instanceof WordFileFault)) throw error;
    throw new Error(explain(error, sentences), { cause: error });
  }
}

/** The day of each row. Throws if the order of day and month is in doubt, or a day comes twice. */
function daysOf(
  rows: WrittenRow[],
  sentences: ListSentences,
  warnings: string[],
): (number | undefined)[] {
  const cells = rows.map(({ date = '' }) => date);
  const place = (index: number): [number, string] => [rows[index].line, cells[index]];
  const column = readDates(cells);
  const { mixed, ambiguous, likely } = column;
  if (mixed) throw new Error(sentences.mixedDates(...place(mixed[0]), ...place(mixed[1])));

  const { days } = likely ? readDates(cells, likely) : column;
  if (ambiguous !== undefined) {
    if (!likely) throw new Error(sentences.ambiguousDate(...place(ambiguous)));
    warnings.push(sentences.assumedDate(...place(ambiguous), isoDate(days[ambiguous]!)));
  }

  const lineOfDay = new Map<number, number>();
  days.forEach((day, index) => {
    if (day === undefined) return;
    const earlier = lineOfDay.get(day);
    if (earlier) throw new Error(sentences.repeatedDate(...place(index), earlier));
    lineOfDay.set(day, rows[index].line);
  });
  return days;
}

function toRow(written: WrittenRow, sentences: ListSentences): ListRow {
  const { line, text } = written;
  const row: ListRow = { line, word: '', spelling: text };
  if (written.fault) return { ...row, fault: explain(written.fault, sentences) };

  for (const column of ['definition', 'clue', 'message'] as const) {
    if (written[column]) row[column] = written[column];
  }
  if (written.link && isWebLink(written.link)) row.link = written.link;
  if (text === WITHHELD) return { ...row, isWithheld: true };
  const fault = wordFault(text, line, sentences);
  return fault ? { ...row, fault } : { ...row, word: fold(text) };
}

/**
 * The rows of a list in the file's order, from text, a file's bytes or a veil.
 * Throws only if the list as a whole cannot be used. The message is a sentence for the writer.
 */
export function readRows(
  source: string | Uint8Array,
  sentences: ListSentences,
  { withDates = false } = {},
): WriterList {
  const { rows: written, warnings, hasDates } = tableOf(source, sentences);
  if (!written.length) throw new Error(sentences.empty);
  if (written.length > MAX_WORDS) throw new Error(sentences.tooMany);

  const rows = written.map((row) => toRow(row, sentences));
  for (const { line, link } of written) {
    if (link && !isWebLink(link)) warnings.push(sentences.badLink(line, excerpt(link)));
  }

  if (withDates) {
    if (!written.some(({ date }) => date)) throw new Error(sentences.noDateColumn);
    daysOf(written, sentences, warnings).forEach((day, index) => {
      const row = rows[index];
      if (day !== undefined) {
        row.day = day;
      } else if (!row.fault) {
        row.word = '';
        row.fault = sentences.badDate(row.line, excerpt(written[index].date ?? ''));
      }
    });
  } else if (hasDates) {
    warnings.push(sentences.ignoredDates);
  }

  if (rows.every(({ fault }) => fault)) throw new Error(rows[0].fault);
  return { rows, hasDateColumn: written.some(({ date }) => date && isDate(date)), warnings };
}
