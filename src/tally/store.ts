// Everything that the service asks of its database.
import { dateOf } from '../engine/calendar.js';
import { MANIFESTS } from '../games/catalogue.js';
import type { Database, Statement } from './bindings.js';
import { openDays, RETRY_DAYS } from '../engine/open-days.js';
import { noRoomFor } from './lists.js';
import type { Puzzle, Result, Series } from './result.js';
import { figuresOf, periodOf, type Counts, type IssuePage, type Summary } from './summary.js';

const PAGE_SIZE = 100;

/** `day` is null in the row of counts over all days. */
interface Row {
  day: number | null;
  counts: string;
}

/** Where a series is kept: a table by day, a table of totals, and the key of its rows in both. */
interface Place {
  byDay: string;
  totals: string;
  where: string;
  key: string[];
}

function placeOf(series: Series): Place {
  if (series.list !== undefined) {
    return { byDay: 'issues', totals: 'lists', where: 'list = ?', key: [series.list] };
  }
  const key = [series.game, series.lang];
  return { byDay: 'days', totals: 'totals', where: 'game = ? AND lang = ?', key };
}

/**
 * Adds one to the score ?1 in the row that has a key, if a condition holds and the id ?2 has not
 * been counted.
 */
const countIn = (table: string, key: string, condition = 'true'): string => `
  INSERT INTO ${table} SELECT ${key}, json_object(?1, 1)
  WHERE NOT EXISTS (SELECT 1 FROM ids WHERE id = ?2) AND ${condition}
  ON CONFLICT DO UPDATE SET
    counts = json_set(counts, '$.' || ?1, ifnull(json_extract(counts, '$.' || ?1), 0) + 1)`;

const COUNT_IN_DAY = countIn('days', '?3, ?4, ?5');
const COUNT_IN_TOTAL = countIn('totals', '?3, ?4');
const KEEP_ID = 'INSERT INTO ids VALUES (?1, ?2) ON CONFLICT DO NOTHING';

// ?3 is the list. CASE ensures that the lists are counted only when this one is new.
const IS_HELD = 'EXISTS (SELECT 1 FROM lists WHERE list = ?3)';
const HAS_ROOM = `CASE WHEN ${IS_HELD} THEN true ELSE (SELECT count(*) FROM lists) < ?4 END`;
const COUNT_IN_LIST = countIn('lists', '?3', HAS_ROOM);
const COUNT_IN_ISSUE = countIn('issues', '?3, ?4', IS_HELD);
const KEEP_ID_IF_HELD = `INSERT INTO ids SELECT ?1, ?2 WHERE ${IS_HELD} ON CONFLICT DO NOTHING`;
const FIND_ID = 'SELECT day FROM ids WHERE id = ?1';

const FORGET = "DELETE FROM ids WHERE id >= ?1 AND id < ?1 || '~' AND day < ?2";

/** The first and last day of a day's calendar month. */
function monthOf(day: number): [number, number] {
  const date = dateOf(day);
  const first = day - date.getUTCDate() + 1;
  date.setUTCMonth(date.getUTCMonth() + 1, 0);
  return [first, first + date.getUTCDate() - 1];
}

/** Reads a row for each day of the puzzle's month, and one for all time. */
function readSummary(database: Database, puzzle: Puzzle): Statement {
  const { byDay, totals, where, key } = placeOf(puzzle);
  const sql = `
    SELECT day, counts FROM ${byDay} WHERE ${where} AND day BETWEEN ? AND ?
    UNION ALL SELECT NULL, counts FROM ${totals} WHERE ${where}`;
  return database.prepare(sql).bind(...key, ...monthOf(puzzle.day), ...key);
}

const countsIn = (row: Row): Counts => JSON.parse(row.counts);

function summaryOf(rows: Row[], { game, list, day }: Puzzle): Summary {
  const period = (holds: (row: Row) => boolean): Summary['today'] =>
    periodOf(rows.filter(holds).map(countsIn), MANIFESTS[game].scale);
  return {
    list,
    today: period((row) => row.day === day),
    month: period((row) => row.day !== null),
    overall: period((row) => row.day === null),
  };
}

export async function summarise(database: Database, puzzle: Puzzle): Promise<Summary> {
  const [{ results }] = await database.batch<Row>([readSummary(database, puzzle)]);
  return summaryOf(results, puzzle);
}

const columnOf = ({ score }: Result): string => `${score ?? 'lost'}`;

/** Counts an ordinary game's result unless its id has been counted, and gives the summary. */
export async function record(database: Database, result: Result): Promise<Summary> {
  const { id, game, lang, day } = result;
  const answers = await database.batch<Row>([
    database.prepare(COUNT_IN_DAY).bind(columnOf(result), id, game, lang, day),
    database.prepare(COUNT_IN_TOTAL).bind(columnOf(result), id, game, lang),
    database.prepare(KEEP_ID).bind(id, day),
    readSummary(database, result),
  ]);
  return summaryOf(answers.at(-1)!.results, result);
}

/** The same for a list's result. Throws a `Fault` if the list is new and `bound` lists are held. */
export async function recordIssue(
  database: Database,
  result: Result & { list: string },
  { bound, now }: { bound: number; now: number },
): Promise<Summary> {
  const { id, list, day } = result;
  const answers = await database.batch<Row>([
    database.prepare(COUNT_IN_LIST).bind(columnOf(result), id, list, bound),
    database.prepare(COUNT_IN_ISSUE).bind(columnOf(result), id, list, day),
    database.prepare(KEEP_ID_IF_HELD).bind(id, openDays(now).last + RETRY_DAYS, list),
    database.prepare(FIND_ID).bind(id),
    readSummary(database, result),
  ]);
  const [keptId, summary] = answers.slice(-2);
  if (!keptId.results.length) throw noRoomFor(list, bound);
  return summaryOf(summary.results, result);
}

/** The newest days of a series that have results and come before a day. */
export async function readIssues(
  database: Database,
  series: Series,
  before: number,
): Promise<IssuePage> {
  const { byDay, where, key } = placeOf(series);
  const sql = `
    SELECT day, counts FROM ${byDay} WHERE ${where} AND day < ? ORDER BY day DESC LIMIT ?`;
  // One row more than a page tells whether another page follows.
  const read = database.prepare(sql).bind(...key, before, PAGE_SIZE + 1);
  const [{ results }] = await database.batch<Row>([read]);
  const issues = results
    .slice(0, PAGE_SIZE)
    .map((row) => ({ day: row.day!, ...figuresOf([countsIn(row)]) }));
  return { issues, next: results.length > PAGE_SIZE ? issues.at(-1)!.day : undefined };
}

/**
 * Deletes the ids that can no longer be sent again. It takes one first digit at a time, so that
 * results never wait for the whole table.
 */
export async function forgetIds(database: Database, now: number): Promise<void> {
  for (const digit of '0123456789abcdef') {
    await database.batch([database.prepare(FORGET).bind(digit, openDays(now).first)]);
  }
}
