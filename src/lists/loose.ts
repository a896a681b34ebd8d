// Reads a list that names no columns, without letting a clue pass for a run of words.
import { hasLittleWord, isPhrase } from './clues.js';
import { faultyEntry, readBare, type Entry } from './layouts.js';
import { faultAt, filled, type Row, type Sheet } from './rows.js';
import { checkWord, WITHHELD } from './word.js';

/** A row, and the entries that were read from it. */
interface Line {
  row: Row;
  entries: Entry[];
}

const isMost = (lines: Line[], test: (line: Line) => boolean): boolean =>
  lines.filter(test).length > lines.length / 2;

const hasBadWord = ({ entries }: Line): boolean =>
  entries.some(({ text }) => text !== WITHHELD && checkWord(text));

/** As in `apple,round fruit`: a word alone in its cell, and several words in a later one. */
function hasLaterPhrase({ row, entries }: Line): boolean {
  const cells = filled(row);
  const first = cells.indexOf(entries[0].text);
  const words = new Set(entries.map(({ text }) => text));
  const wasSplit = (cell: string): boolean =>
    isPhrase(cell) && cell.split(' ').every((word) => words.has(word));
  return first >= 0 && cells.slice(first + 1).some(wasSplit);
}

/** As in `apple: round fruit` or `apple is a fruit`. */
function isSentence({ entries }: Line): boolean {
  const text = entries.map((entry) => entry.text).join(' ');
  return hasLittleWord(text) || /[:=(]| [-–—] /.test(text);
}

/** Whether the lines that were split into several words are in fact columns. */
const areColumns = (split: Line[]): boolean =>
  split.length > 1 && (isMost(split, hasLaterPhrase) || isMost(split, hasBadWord));

/** Throws a fault if the list has columns that only a header could tell apart. */
export function readLoose(sheet: Sheet): Entry[] {
  const byNumber = new Map<number, Line>(sheet.rows.map((row) => [row.line, { row, entries: [] }]));
  for (const entry of readBare(sheet)) byNumber.get(entry.line)!.entries.push(entry);
  const lines = [...byNumber.values()];

  const split = lines.filter(({ row, entries }) => entries.length > 1 && !row.fault);
  if (areColumns(split)) throw faultAt('columns', split[0].row);

  return lines.flatMap((line) => {
    const { row, entries } = line;
    if (row.fault) return faultyEntry(row.fault);
    if (entries.length < 2) return entries;
    const isOnlyPair = lines.length > 1 && split.length === 1 && filled(row).length === 2;
    const hasClue = isSentence(line) || (isOnlyPair && hasLaterPhrase(line));
    return hasClue ? faultyEntry(faultAt('columns', row)) : entries;
  });
}
