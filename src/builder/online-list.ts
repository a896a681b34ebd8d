// A list that is read from a file online, as the table shows it.
import type { Sentences } from './en.js';
import type { Fetched } from './fetch-file.js';
import { fault, warning, type Note } from './notes.js';
import { fieldsFrom, type Puzzle } from './puzzle.js';
import { readPublished, settingsOfFile } from './read-list.js';
import { inOrder } from '../list-editor/edits.js';
import type { RowFaults } from '../list-editor/faults.js';
import type { List } from '../lists/model.js';
import { listWith } from '../lists/saved-file.js';

export interface OnlineFile {
  address: string;
  /** Nothing while it is on its way. */
  fetched?: Fetched;
}

export interface OnlineList {
  list: List;
  faults: RowFaults[];
  note?: Note;
}

/** The file's rows under the schedule of `timing`. A row that cannot be played is a fault. */
export function onlineList(
  file: OnlineFile | undefined,
  timing: List,
  strings: Sentences,
): OnlineList {
  const failure = (text: string): OnlineList => ({
    list: { ...timing, rows: [] },
    faults: [],
    note: fault(text),
  });
  if (!file) return failure(strings.notLoaded);
  if (!file.fetched) return failure(strings.loading);
  const { bytes, status } = file.fetched;
  if (!bytes) {
    const reason = strings.table.list.unreadable(file.address, status);
    return failure(status ? reason : `${reason} ${strings.mayNeedCors}`);
  }
  try {
    const read = readPublished(bytes, timing.schedule, strings.table);
    const list = inOrder({ ...timing, rows: read.rows });
    const faults = list.rows.map((row) => read.faults.get(row) ?? {});
    if (read.faults.size)
      return { list, faults, note: fault(strings.listFaults(read.faults.size)) };
    return { list, faults, note: read.warnings.length ? warning(read.warnings[0]) : undefined };
  } catch (error) {
    return failure((error as Error).message);
  }
}

/** The puzzle under the schedule that its file asks for, by its saved settings or its dates. */
export function timingOfFile(puzzle: Puzzle, bytes: Uint8Array, strings: Sentences): Puzzle {
  const settings = settingsOfFile(bytes, strings.table);
  if (settings?.['list-id']) {
    const { address, platform, source, 'words-src': wordsSrc } = puzzle.fields;
    const fields = fieldsFrom({ ...settings, address, platform, source, 'words-src': wordsSrc });
    return { ...puzzle, fields, list: listWith(puzzle.list.rows, settings, puzzle.list.from) };
  }
  try {
    if (!readPublished(bytes, undefined, strings.table).hasDateColumn) return puzzle;
    return { ...puzzle, list: { ...puzzle.list, schedule: 'dates' } };
  } catch {
    // The note beside the address says what is wrong with the file.
    return puzzle;
  }
}
