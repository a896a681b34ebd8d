// Counts results and reads them back. A result writes two rows: its puzzle's counts, and its id.
import { dateOf, utcDay } from '../engine/calendar.js';
import { openDays, RETRY_DAYS } from '../engine/open-days.js';
import { MANIFESTS } from '../games/catalogue.js';
import type { Database, Statement } from './bindings.js';
import type { Puzzle, Result, Series } from './result.js';
import { figuresOf, periodOf, type Counts, type IssuePage, type Summary } from './summary.js';

const PAGE_SIZE = 100;
/** A series' issues come after its days, from this position on. Stored rows depend on it. */
const ISSUE_ZERO = 1_000_000;
/** When more puzzles than this follow a series' subtotal, it takes in the older half of them. */
const MOST_RECENT = 32;
/** The ids of a week's list results are deleted together. */
const WEEK = 7;

interface Row {
  /** Null in the subtotal's row. */
  position: number | null;
  counts: string;
  /** 1 for a puzzle that the subtotal holds too, and else 0. */
  isInSubtotal: number;
}

// In every statement ?1 is the series. In those that count, ?2 is the id and ?3 the score.

export const IS_UNCOUNTED = `NOT EXISTS (
  SELECT 1 FROM counted WHERE ending = substr(?2, -2) AND instr(ids, ?2))`;
const ADD_ONE = `
  counts = json_set(counts, '$.' || ?3, ifnull(json_extract(counts, '$.' || ?3), 0) + 1)`;
const SUBTOTAL_END = 'ifnull((SELECT ends_before FROM subtotals WHERE series = ?1), 0)';

const COUNT_IN_PUZZLE = `
  INSERT INTO puzzles SELECT ?1, ?4, ?5, json_object(?3, 1) WHERE ${IS_UNCOUNTED}
  ON CONFLICT DO UPDATE SET ${ADD_ONE}`;
/** Only a result of an old puzzle writes this third row. */
const COUNT_IN_SUBTOTAL = `
  UPDATE subtotals SET ${ADD_ONE}
  WHERE series = ?1 AND CASE WHEN ?4 < ends_before THEN ${IS_UNCOUNTED} END`;
const KEEP_ID = `
  INSERT INTO counted SELECT substr(?2, -2), ?3, ?2 WHERE ${IS_UNCOUNTED}
  ON CONFLICT DO UPDATE SET ids = ids || ' ' || ?2`;

/** The subtotal, the puzzles after it, and those in it from position ?2 to ?3. */
const READ_SUMMARY = `
  SELECT NULL AS position, counts, 0 AS isInSubtotal FROM subtotals WHERE series = ?1
  UNION ALL
  SELECT position, counts, 0 FROM puzzles WHERE series = ?1 AND position >= ${SUBTOTAL_END}
  UNION ALL
  SELECT position, counts, 1 FROM puzzles
  WHERE series = ?1 AND position BETWEEN ?2 AND min(?3, ${SUBTOTAL_END} - 1)`;

/** Moves the subtotal's end up to position ?2, unless another request has. */
const EXTEND_SUBTOTAL = `
  WITH parts AS (
    SELECT counts FROM subtotals WHERE series = ?1
    UNION ALL
    SELECT counts FROM puzzles WHERE series = ?1 AND position >= ${SUBTOTAL_END} AND position < ?2
  ), sums AS (SELECT key, sum(value) AS total FROM parts, json_each(counts) GROUP BY key)
  REPLACE INTO subtotals SELECT ?1, ?2, (SELECT json_group_object(key, total) FROM sums)
  WHERE ?2 > ${SUBTOTAL_END}`;

const READ_PAGE = `
  SELECT position, day, counts FROM puzzles WHERE series = ?1 AND position < ?2
  ORDER BY position DESC LIMIT ?3`;

export const keyOf = ({ game, lang, list }: Series): string =>
  list === undefined ? `game:${game}:${lang}` : `list:${list}`;

const positionOf = (puzzle: Puzzle): number =>
  puzzle.issue === undefined ? puzzle.day : ISSUE_ZERO + puzzle.issue;

/** The first and last position of a day's calendar month. An issue stands alone. */
function monthOf(puzzle: Puzzle): [number, number] {
  if (puzzle.issue !== undefined) return [positionOf(puzzle), positionOf(puzzle)];
  const date = dateOf(puzzle.day);
  const first = puzzle.day - date.getUTCDate() + 1;
  date.setUTCMonth(date.getUTCMonth() + 1, 0);
  return [first, first + date.getUTCDate() - 1];
}

const countsIn = ({ counts }: { counts: string }): Counts => JSON.parse(counts);

function summaryOf(rows: Row[], puzzle: Puzzle): Summary {
  const { game, list, issue } = puzzle;
  const [first, last] = monthOf(puzzle);
  const period = (holds: (row: Row) => boolean): Summary['today'] =>
    periodOf(rows.filter(holds).map(countsIn), MANIFESTS[game].scale);
  return {
    list,
    issue,
    today: period(({ position }) => position === positionOf(puzzle)),
    month: period(({ position }) => position !== null && position >= first && position <= last),
    overall: period(({ isInSubtotal }) => !isInSubtotal),
  };
}

/** Runs any writes and then reads a puzzle's summary, as one transaction. */
async function rowsAfter(database: Database, writes: Statement[], puzzle: Puzzle): Promise<Row[]> {
  const read = database.prepare(READ_SUMMARY).bind(keyOf(puzzle), ...monthOf(puzzle));
  const answers = await database.batch<Row>([...writes, read]);
  return answers.at(-1)!.results;
}

export const summarise = async (database: Database, puzzle: Puzzle): Promise<Summary> =>
  summaryOf(await rowsAfter(database, [], puzzle), puzzle);

/** Keeps a summary to a few rows, however long its series runs. */
async function extendSubtotal(database: Database, series: Series, rows: Row[]): Promise<void> {
  const recent = rows.filter(({ position, isInSubtotal }) => position !== null && !isInSubtotal);
  if (recent.length <= MOST_RECENT) return;
  const positions = recent.map(({ position }) => position!).sort((a, b) => a - b);
  const end = positions.at(-MOST_RECENT / 2)!;
  await database.batch([database.prepare(EXTEND_SUBTOTAL).bind(keyOf(series), end)]);
}

/** Counts a result unless its id has been counted. `first` runs in the same transaction. */
export async function record(
  database: Database,
  result: Result,
  now: number,
  first: Statement[] = [],
): Promise<Summary> {
  const key = [keyOf(result), result.id];
  const count = [...key, `${result.score ?? 'lost'}`, positionOf(result)];
  const day = result.issue === undefined ? result.day : utcDay(now);
  const lastWeek = Math.ceil((openDays(now).last + RETRY_DAYS) / WEEK);
  const writes = [
    ...first,
    database.prepare(COUNT_IN_PUZZLE).bind(...count, day),
    database.prepare(COUNT_IN_SUBTOTAL).bind(...count),
    database.prepare(KEEP_ID).bind(...key, result.list === undefined ? day : WEEK * lastWeek),
  ];
  const rows = await rowsAfter(database, writes, result);
  await extendSubtotal(database, result, rows);
  return summaryOf(rows, result);
}

/** The puzzles of a series that have results and come before a position. */
export async function readIssues(
  database: Database,
  series: Series,
  before: number,
): Promise<IssuePage> {
  // One row more than a page tells whether another page follows.
  const [{ results }] = await database.batch<{ position: number; day: number; counts: string }>([
    database.prepare(READ_PAGE).bind(keyOf(series), before, PAGE_SIZE + 1),
  ]);
  const page = results.slice(0, PAGE_SIZE);
  return {
    issues: page.map((row) => ({
      issue: row.position > ISSUE_ZERO ? row.position - ISSUE_ZERO : undefined,
      day: row.day,
      ...figuresOf([countsIn(row)]),
    })),
    next: results.length > PAGE_SIZE ? page.at(-1)!.position : undefined,
  };
}

/** Deletes the ids that can no longer be sent again. */
export async function forgetIds(database: Database, now: number): Promise<void> {
  const forget = database.prepare('DELETE FROM counted WHERE last_day < ?');
  await database.batch([forget.bind(openDays(now).first)]);
}
