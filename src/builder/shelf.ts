// The writer's puzzles in localStorage. docs/storage.md describes the records.
import { FORMAT, readRecord } from '../engine/save.js';
import { fieldsFrom, type Puzzle } from './puzzle.js';
import { BLANK_ROW, COLUMNS, type Row } from '../lists/model.js';
import { listWith } from '../lists/saved-file.js';

const CURRENT = 'five.builder.current';
const PUZZLE = 'five.builder.puzzle.';

type Stored = Record<string, unknown>;

export const storageKey = (key: string): string => PUZZLE + key;

function rowFrom(stored: Stored | null): Row {
  const row = { ...BLANK_ROW };
  for (const column of COLUMNS) {
    const cell = stored?.[column];
    if (typeof cell === 'string') row[column] = cell;
  }
  return row;
}

const withoutEmptyCells = (row: Row): Stored =>
  Object.fromEntries(Object.entries(row).filter(([, cell]) => cell));

/** Each puzzle has a key of its own, so two tabs on two puzzles never overwrite each other. */
export class Shelf {
  /** A function, because a browser that blocks storage throws as soon as it is named. */
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Nothing for a record that is damaged or of a later format. Such a record is left as it is. */
  read(key: string): Puzzle | undefined {
    const { fields, rows, schedule, from, firstIssue } = this.#record(storageKey(key));
    if (!Array.isArray(rows) || typeof from !== 'string') return undefined;
    const timing = { schedule: `${schedule}`, from, 'first-issue': `${firstIssue}` };
    return {
      key,
      fields: fieldsFrom((fields ?? {}) as Stored),
      list: listWith(rows.map(rowFrom), timing, from),
    };
  }

  all(): Puzzle[] {
    return this.#keys()
      .filter((key) => key.startsWith(PUZZLE))
      .sort()
      .flatMap((key) => this.read(key.slice(PUZZLE.length)) ?? []);
  }

  /** The puzzle that was written or opened last. */
  current(): Puzzle | undefined {
    return this.read(`${this.#record(CURRENT).key}`);
  }

  /** Says whether it worked. */
  write({ key, fields, list }: Puzzle): boolean {
    const record = { v: FORMAT, fields, ...list, rows: list.rows.map(withoutEmptyCells) };
    try {
      this.#storage().setItem(storageKey(key), JSON.stringify(record));
      this.#storage().setItem(CURRENT, JSON.stringify({ v: FORMAT, key }));
      return true;
    } catch {
      return false;
    }
  }

  forget(key: string): void {
    if (this.read(key)) this.#storage().removeItem(storageKey(key));
  }

  #keys(): string[] {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index)!);
    } catch {
      return [];
    }
  }

  #record(name: string): Stored {
    try {
      const record = readRecord(this.#storage().getItem(name));
      return typeof record === 'object' ? record : {};
    } catch {
      return {};
    }
  }
}
