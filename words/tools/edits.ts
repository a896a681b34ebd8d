// What the commands that add to the lists share: the date, the new lines, and a checked write.
import { dirname } from 'node:path';
import { isoDate, newestDay, parseDate } from '../../src/engine/calendar.js';
import { refuse, releaseFaults } from './check/faults.js';
import { Problem } from './command.js';
import { writeAll } from './files.js';
import { frozenText, NOTICE_DAYS } from './frozen.js';
import { DATED_LENGTHS, isEntry, sourcesOf, textOf, type Edits, type Sources } from './lists.js';

/** A line to be added to one of the lists' files. */
export interface NewLine {
  file: string;
  columns: string[];
}

/** The date from which a change holds: the one given with `--from`, or the usual notice ahead. */
export function firstDate(from: string | undefined, now: number): string {
  const today = newestDay(now);
  const day = from === undefined ? today + NOTICE_DAYS : parseDate(from);
  if (day === undefined) {
    throw new Problem(`--from takes a date in the form YYYY-MM-DD, not “${from}”.`);
  }
  if (day <= today) {
    const reason = 'which has begun somewhere: released days may not change';
    throw new Problem(`--from must be after ${isoDate(today)}, ${reason}.`);
  }
  return isoDate(day);
}

/** The lines that make some words accepted from a date. */
export const linesAccepting = (words: readonly string[], date: string): NewLine[] =>
  words.flatMap((word) => {
    const list = `allowed-${word.length}`;
    const entry = { file: `${list}.txt`, columns: [word] };
    const change = { file: 'changes.tsv', columns: [date, list, 'add', word] };
    return DATED_LENGTHS.includes(word.length) ? [entry, change] : [entry];
  });

/**
 * Sorts new rows into a file by their first column, each after any old row with the same one.
 * The file's heading stays on top, and any other comment stays above its entry.
 */
function merged(lines: readonly string[], rows: readonly string[][]): string {
  const heading: string[] = [];
  const entries: { key: string; lines: string[] }[] = [];
  let comments: string[] = [];
  for (const line of lines.filter(Boolean)) {
    if (isEntry(line)) {
      entries.push({ key: line.split('\t')[0], lines: [...comments, line] });
      comments = [];
    } else if (entries.length) {
      comments.push(line);
    } else {
      heading.push(line);
    }
  }
  for (const row of rows) entries.push({ key: row[0], lines: [row.join('\t')] });
  entries.sort((a, b) => a.key.localeCompare(b.key, 'en'));
  return textOf([...heading, ...entries.flatMap((entry) => entry.lines), ...comments]);
}

/** The new text of each file that gains a line. */
export function withLines(sources: Sources, lines: readonly NewLine[]): Edits {
  const edits: Edits = {};
  for (const file of new Set(lines.map((line) => line.file))) {
    const rows = lines.filter((line) => line.file === file).map(({ columns }) => columns);
    edits[file] = merged(sources.lines(file), rows);
  }
  return edits;
}

/** Checks the lists as they would be, then writes and freezes them. Gives the edited lists. */
export function applyEdits(
  sources: Sources,
  edits: Edits,
  { now, isDryRun }: { now: number; isDryRun: boolean },
): Sources {
  const after = sourcesOf(sources.lang, dirname(sources.folder), edits);
  refuse(after, releaseFaults(after, now));
  if (!isDryRun) writeAll(sources.folder, { ...edits, 'frozen.tsv': frozenText(after) });
  return after;
}
