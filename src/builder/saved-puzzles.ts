// The writer's puzzles in localStorage and in a saved file. docs/storage.md describes the records.
import { FORMAT, readRecord } from '../engine/save.js';
import { DEFAULT_GAME } from '../games/catalogue.js';
import { plainText, veil } from '../engine/veil.js';
import { BLANK_ROW, COLUMNS, listWith, WITHHELD } from '../lists/model.js';
import type { List, Settings } from '../lists/model.js';
import { toSavedFile } from '../lists/write.js';
import { asIssues } from './issues.js';
import { fieldsFrom, newPuzzle, today, USUAL_FIELDS } from './puzzle.js';
import type { FieldName, Puzzle, PuzzleRow } from './puzzle.js';

export const PREFIX = 'five.builder.';
const CURRENT = `${PREFIX}current`;
/** Rows and fields are two records, so that typing in a field never writes the rows out. */
const ROWS = `${PREFIX}puzzle.`;
const FIELDS = `${PREFIX}fields.`;

type Stored = Record<string, unknown>;

/** The platform for each form that version 1 offered under "Anywhere". */
const PLATFORM_FOR: Stored = { script: 'static', iframe: 'wix', email: 'email' };

/** Version 1 knew only whole lists. A weekly or dated one carries on issue by issue. */
function fromVersion1(puzzle: Puzzle, stored: Stored): Puzzle {
  const { platform = 'other', form = 'script' } = stored;
  const fields = { ...puzzle.fields, 'post-url': '' };
  if (platform === 'other') fields.platform = `${PLATFORM_FOR[`${form}`]}`;
  if (fields.target === 'other') fields.target = `${stored['own-target'] ?? ''}`;
  if (fields.game !== DEFAULT_GAME) fields.source = '';
  const hasIssues = ['weekly', 'dates'].includes(puzzle.list.schedule);
  const carriesOn = fields.source === 'words' && hasIssues && !fields.hosted;
  return carriesOn ? asIssues({ ...puzzle, fields }, today()) : { ...puzzle, fields };
}

function rowFrom(stored: Stored | null): PuzzleRow {
  const row: PuzzleRow = { ...BLANK_ROW };
  for (const column of COLUMNS) {
    const cell = stored?.[column];
    if (typeof cell === 'string') row[column] = cell;
  }
  if (stored?.isHidden) row.isHidden = true;
  if (stored?.isDraft) row.isDraft = true;
  if (typeof stored?.notBefore === 'number') row.notBefore = stored.notBefore;
  return row;
}

const withoutBlanks = (row: PuzzleRow): Stored =>
  Object.fromEntries(Object.entries(row).filter(([, cell]) => cell));

/** Each puzzle has keys of its own, so two tabs on two puzzles never overwrite each other. */
export class SavedPuzzles {
  /** A function, because a browser that blocks storage throws as soon as it is named. */
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Nothing for a record that is damaged or of a later format. Such a record is left as it is. */
  read(key: string): Puzzle | undefined {
    const record = this.#record(ROWS + key);
    const { rows, past, schedule, from, firstIssue } = record;
    if (!Array.isArray(rows) || typeof from !== 'string') return undefined;
    const timing = { schedule: `${schedule}`, from, 'first-issue': `${firstIssue}` };
    const list = listWith(rows.map(rowFrom), timing, from);
    if (!Array.isArray(past)) {
      const stored = { source: '', ...(record.fields as Stored) };
      return fromVersion1({ key, fields: fieldsFrom(stored), past: [], list }, stored);
    }
    const latest = this.#record(FIELDS + key);
    const fields = fieldsFrom({ ...((latest.fields ?? record.fields) as Stored) });
    return { key, fields, past: past.map(rowFrom), list, isInFile: latest.isInFile === true };
  }

  all(): Puzzle[] {
    const keys = this.#keys().filter((key) => key.startsWith(ROWS));
    return keys.flatMap((key) => this.read(key.slice(ROWS.length)) ?? []);
  }

  /** That of the puzzle that was written last. */
  get currentKey(): string {
    return `${this.#record(CURRENT).key}`;
  }

  /** `stored` is the version that was last written, if any. Says whether it worked. */
  write({ key, fields, past, list, isInFile }: Puzzle, stored?: Puzzle): boolean {
    try {
      if (list !== stored?.list || past !== stored.past) {
        const rows = { rows: list.rows.map(withoutBlanks), past: past.map(withoutBlanks) };
        this.#set(ROWS + key, { fields, ...list, ...rows });
      }
      this.#set(FIELDS + key, { fields, isInFile });
      this.#set(CURRENT, { key });
      return true;
    } catch {
      return false;
    }
  }

  forget(key: string): void {
    for (const name of this.#keys()) {
      if (name === ROWS + key || name === FIELDS + key) this.#storage().removeItem(name);
    }
  }

  #set(name: string, record: Stored): void {
    this.#storage().setItem(name, JSON.stringify({ v: FORMAT, ...record }));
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

/** The rows and the settings of a puzzle's saved file. A hidden row is `?`, and travels veiled. */
export function savedParts({ fields, past, list }: Puzzle): [List, Settings] {
  const isUnusual = ([name, value]: [string, string]): boolean =>
    name === 'source' || name === 'lang' || value !== USUAL_FIELDS[name as FieldName];
  const settings = Object.fromEntries(Object.entries(fields).filter(isUnusual));
  const all = [...past, ...list.rows];
  const hidden = all.flatMap((row, index) => (row.isHidden ? [[index, withoutBlanks(row)]] : []));
  const drafts = past.filter((row) => row.isDraft).map((row) => row.issue);
  if (past.length) settings.past = `${past.length}`;
  if (drafts.length) settings.drafts = drafts.join(' ');
  if (hidden.length) settings.hidden = veil(JSON.stringify(Object.fromEntries(hidden)));
  const rows = all.map((row) =>
    row.isHidden ? { ...BLANK_ROW, word: WITHHELD, issue: row.issue, date: row.date } : row,
  );
  return [{ ...list, rows }, settings];
}

export const savedFile = (puzzle: Puzzle, delimiter: string): string =>
  toSavedFile(...savedParts(puzzle), delimiter);

/** The puzzle in a saved file. Only this version's files name their `source`. */
export function fromSavedFile(list: List, settings: Settings, address: string): Puzzle {
  const puzzle = newPuzzle({ address, source: 'words', ...settings });
  if (settings.source === undefined) return fromVersion1({ ...puzzle, list }, settings);
  const hidden: Stored[] = JSON.parse(plainText(settings.hidden ?? '') || '{}');
  const drafts = settings.drafts?.split(' ') ?? [];
  const all = list.rows.map((row, index) =>
    hidden[index] && row.word === WITHHELD ? rowFrom({ ...hidden[index], isHidden: true }) : row,
  );
  const count = Number(settings.past ?? 0);
  const past = all
    .slice(0, count)
    .map((row) => rowFrom({ ...row, isDraft: drafts.includes(row.issue) }));
  return { ...puzzle, past, list: { ...list, rows: all.slice(count) }, isInFile: true };
}

/** What a writer would miss of a puzzle: its rows, its reward and which issues have gone out. */
function contentsOf({ past, fields, list }: Puzzle): string[] {
  const rows = [...past, fields, ...list.rows]
    .filter((row) => row.word.trim() && row.word !== WITHHELD)
    .map((row) => [row.word, row.clue, row.definition, row.message, row.link].join('\t'));
  const numbers = past.filter((row) => !row.isDraft).map((row) => row.issue);
  return [...rows, ...numbers, fields['won-text'], fields['won-link']].filter(Boolean);
}

/** Whether one version of a puzzle can replace another with nothing lost. */
export function hasAllOf(puzzle: Puzzle, other: Puzzle): boolean {
  const contents = new Set(contentsOf(puzzle));
  return contentsOf(other).every((each) => contents.has(each));
}
