// What the service's tests and benchmark share: a caller, and results worth sending.
import { randomUUID } from 'node:crypto';
import { startTally } from '../../scripts/tally-server.js';
import { dayAt } from '../../src/engine/calendar.js';
import { begin, press } from '../../src/engine/player.js';
import { mulberry32, shuffle } from '../../src/engine/random.js';
import { makeRoomFor } from '../../src/tally/lists.js';
import { record } from '../../src/tally/store.js';
import { open } from '../games/support.js';

export const today = dayAt(Date.now(), 'UTC');

export const result = (fields = {}): any => ({
  id: randomUUID(),
  game: 'guess',
  lang: 'en',
  day: today,
  score: 3,
  ...fields,
});

export const ofIssue = (list, issue, fields = {}) =>
  result({ list, issue, day: undefined, ...fields });

/** workerd may drop a connection whose body it refused unread, so none is used twice. */
export function clientOf(url) {
  async function ask(path, init: any = {}) {
    const response = await fetch(url + path, {
      ...init,
      headers: { connection: 'close', ...init.headers },
    });
    return {
      status: response.status,
      headers: response.headers,
      body: response.status === 204 ? undefined : await response.json(),
    };
  }
  return {
    ask,
    post: (body, headers = {}) =>
      ask('/v1/results', { method: 'POST', body: JSON.stringify(body), headers }),
    summary: async (game = 'guess', lang = 'en', day = today) =>
      (await ask(`/v1/summary?game=${game}&lang=${lang}&day=${day}`)).body,
    /** `puzzle` has a `day` or an `issue`. */
    ofList: async (list, puzzle: any = { day: today }) =>
      (await ask(`/v1/summary?game=guess&lang=en&${new URLSearchParams({ list, ...puzzle })}`))
        .body,
    issues: async (query) => (await ask(`/v1/issues?${new URLSearchParams(query)}`)).body,
  };
}

/** A service that stops when the test ends. */
export async function serviceFor(t, options = {}) {
  const tally = await startTally(options);
  t.after(tally.stop);
  return { ...tally, ...clientOf(tally.url), database: await tally.miniflare.getD1Database('DB') };
}

/** A database that adds up the rows which D1 would charge for. */
export function metered(database) {
  const meter = {
    read: 0,
    written: 0,
    prepare: (sql) => database.prepare(sql),
    async batch(statements) {
      const answers = await database.batch(statements);
      for (const { meta } of answers) {
        meter.read += meta.rows_read;
        meter.written += meta.rows_written;
      }
      return answers;
    },
  };
  return meter;
}

/** Gives Squares in English a count of every score on each of these days. */
export async function fillDays(database, first, last) {
  const counts = JSON.stringify(
    Object.fromEntries(Array.from({ length: 51 }, (_, score) => [score, 1])),
  );
  const days =
    'WITH RECURSIVE run (day) AS (SELECT ?1 UNION ALL SELECT day + 1 FROM run WHERE day < ?2)';
  await database
    .prepare(`${days} INSERT INTO puzzles SELECT 'game:squares:en', day, day, ?3 FROM run`)
    .bind(first, last, counts)
    .run();
}

/** Five Squares as the widget loads it. */
export const openSquares = (lang, day) => open('squares', lang, day);

/** Fills a day's grid through the player loop, with common letters in seeded places. */
export function playSquares(rules, day, seed) {
  const random = mulberry32(seed);
  let play: any = begin(rules, rules.deal(day));
  for (const [turn, cell] of shuffle([...Array(25).keys()], seed).entries()) {
    for (const input of [turn % 2 ? 'draw' : 'aeerstlo'[Math.floor(random() * 8)], cell])
      play = press(rules, play, input, false)!.play;
  }
  return { moves: play.board.moves, score: rules.result(play.board) };
}

export const TABLES = ['puzzles', 'subtotals', 'counted', 'kept_lists', 'new_lists'];

export const emptyDatabase = (database) =>
  database.exec(TABLES.map((table) => `DELETE FROM ${table}`).join('; '));

export const rowsIn = (database, table) =>
  database.prepare(`SELECT count(*) n FROM ${table}`).first('n');

/** Counts a result as the Worker does, on a database that may be metered. */
export async function count(DB, result, now = Date.now(), settings = {}) {
  return record(DB, result, now, await makeRoomFor(result, { DB, ...settings }));
}

/** Words of both languages. */
const MISSES = ['table', 'route', 'image', 'place', 'train', 'piano', 'radio'];

/** The words that win in a number of guesses, or with `null` lose. */
export function guessesFor(answer, guesses) {
  const misses = MISSES.filter((word) => word !== answer);
  return guesses ? [...misses.slice(0, guesses - 1), answer] : misses.slice(0, 6);
}
