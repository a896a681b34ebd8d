// Everything that the service asks of its database.
import { dateOf } from '../engine/calendar.js';
import type { Database, Statement } from './bindings.js';
import { openDays } from './days.js';
import { GAMES } from './games.js';
import type { Puzzle, Result } from './result.js';
import { periodOf, type Counts, type Summary } from './summary.js';

/** Adds one to the score ?4 in a row of counts, unless the id ?5 has been counted. */
const countIn = (table: string, key: string): string => `
  INSERT INTO ${table} SELECT ${key}, json_object(?4, 1) WHERE NOT EXISTS (SELECT 1 FROM ids WHERE id = ?5)
  ON CONFLICT DO UPDATE SET counts = json_set(counts, '$.' || ?4, ifnull(json_extract(counts, '$.' || ?4), 0) + 1)`;

const COUNT_IN_DAY = countIn('days', '?1, ?2, ?3');
const COUNT_IN_TOTAL = countIn('totals', '?1, ?2');
const KEEP_ID = 'INSERT INTO ids VALUES (?1, ?2) ON CONFLICT DO NOTHING';
const READ = `
  SELECT day, counts FROM days WHERE game = ?1 AND lang = ?2 AND day BETWEEN ?3 AND ?4
  UNION ALL SELECT NULL, counts FROM totals WHERE game = ?1 AND lang = ?2`;
const FORGET = "DELETE FROM ids WHERE id >= ?1 AND id < ?1 || '~' AND day < ?2";

/** The first and last day of a day's calendar month. */
function monthOf(day: number): [number, number] {
  const date = dateOf(day);
  const first = day - date.getUTCDate() + 1;
  date.setUTCMonth(date.getUTCMonth() + 1, 0);
  return [first, first + date.getUTCDate() - 1];
}

/** A puzzle's summary, from a row for each day of its month and one for all time. Any `writes` go first, in the same transaction. */
export async function summarise(
  database: Database,
  { game, lang, day }: Puzzle,
  writes: Statement[] = [],
): Promise<Summary> {
  const read = database.prepare(READ).bind(game, lang, ...monthOf(day));
  const answers = await database.batch<{ day: number | null; counts: string }>([...writes, read]);
  const rows = answers.at(-1)!.results;
  const period = (holds: (day: number | null) => boolean): Summary['today'] =>
    periodOf(
      rows.filter((row) => holds(row.day)).map((row): Counts => JSON.parse(row.counts)),
      GAMES[game],
    );
  return {
    today: period((other) => other === day),
    month: period((other) => other !== null),
    overall: period((other) => other === null),
  };
}

/** Counts a result unless its id has been counted, and gives the summary that includes it. */
export function record(database: Database, result: Result): Promise<Summary> {
  const { id, game, lang, day, score } = result;
  const counts = [COUNT_IN_DAY, COUNT_IN_TOTAL].map((sql) =>
    database.prepare(sql).bind(game, lang, day, `${score ?? 'lost'}`, id),
  );
  return summarise(database, result, [...counts, database.prepare(KEEP_ID).bind(id, day)]);
}

/** Deletes the ids of days that have closed. It takes one first digit at a time, so that results never wait for the whole table. */
export async function forgetIds(database: Database, now: number): Promise<void> {
  for (const digit of '0123456789abcdef')
    await database.batch([database.prepare(FORGET).bind(digit, openDays(now).first)]);
}
