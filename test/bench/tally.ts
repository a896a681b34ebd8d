// The community service on loopback: whether a crowd is counted exactly, and what a result costs.
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { startTally } from '../../scripts/tally-server.js';
import { parseDate, startOf } from '../../src/engine/calendar.js';
import { mulberry32 } from '../../src/engine/random.js';
import { distributionOf } from '../../src/engine/statistics.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { readResult } from '../../src/tally/result.js';
import { forgetIds } from '../../src/tally/store.js';
import {
  clientOf,
  count,
  fillDays,
  metered,
  ofIssue,
  openSquares,
  playSquares,
  result,
  today,
} from '../tally/client.js';

const SENT = 10_000;
const CLIENTS = 100;
const RETRY_EVERY = 10;
const GAMES = ['guess', 'ladder', 'squares'];
const METERED = 100;

/** Cloudflare's free plan: a day's allowances, and a request's milliseconds of CPU. */
const FREE = { requests: 100_000, written: 100_000, read: 5_000_000, cpu: 10 };
/** The results in a day on which the free plan is full. */
const FULL_DAY = 50_000;
/** Ids share rows by their last two hexadecimal digits. */
const ENDINGS = 256;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const rounded = (value) => Number(value.toPrecision(3));

/**
 * Results of every game and language. Each tenth is a repeat: of the one just before it, so that
 * the two race, or of a much earlier one.
 */
async function crowd() {
  const random = mulberry32(9);
  const below = (limit) => Math.floor(random() * limit);
  const squares = await Promise.all(LANGUAGES.map((lang) => openSquares(lang, today)));
  const results = [];
  for (let index = 1; index <= SENT; index++) {
    if (index % RETRY_EVERY === 0) {
      results.push(below(2) ? results.at(-1) : results[below(results.length)]);
      continue;
    }
    const [game, lang] = [GAMES[below(GAMES.length)], below(LANGUAGES.length)];
    const outcome =
      game === 'squares' ? playSquares(squares[lang], today, index) : { score: below(7) || null };
    results.push(result({ game, lang: LANGUAGES[lang], ...outcome }));
  }
  return results;
}

/** Each client keeps one connection, and sends its next result when the last is answered. */
async function load(url, results) {
  const agent = new Agent({ keepAlive: true });
  const options = { method: 'POST', agent, headers: { 'Content-Type': 'text/plain' } };
  const post = (body) =>
    new Promise((resolve, reject) => {
      const sending = request(`${url}/v1/results`, options, (answer) =>
        answer.resume().on('end', () => resolve(answer.statusCode)),
      );
      sending.on('error', reject).end(JSON.stringify(body));
    });
  const queue = results.values();
  const waits = [];
  let failed = 0;
  async function client() {
    for (const body of queue) {
      const sent = performance.now();
      if ((await post(body)) !== 200) failed++;
      waits.push(performance.now() - sent);
    }
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, client));
  agent.destroy();
  return { seconds: (performance.now() - start) / 1000, waits, failed };
}

/** How many of the service's periods differ from a plain count of the distinct results. */
async function miscounts(url, results) {
  let wrong = 0;
  for (const game of GAMES) {
    for (const lang of LANGUAGES) {
      const scores = [...new Set<any>(results)]
        .filter((one) => one.game === game && one.lang === lang)
        .map(({ score }) => score);
      const wanted = [
        scores.length,
        scores.filter((score) => score === null).length,
        distributionOf(scores),
      ];
      const summary = await clientOf(url).summary(game, lang);
      for (const period of ['today', 'month', 'overall']) {
        const { plays, lost, distribution } = summary[period];
        if (!isDeepStrictEqual([plays, lost, distribution], wanted)) wrong++;
      }
    }
  }
  return wrong;
}

/** Stores the ids of a number of results whose last day is the same. */
function fillIds(database, lastDay, results) {
  const endings = 'WITH RECURSIVE run (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM run LIMIT ?1)';
  const insert = `${endings} INSERT INTO counted SELECT printf('%02x', n), ?2, ?3 FROM run`;
  const ids = `${result().id} `.repeat(results / ENDINGS);
  return database.prepare(insert).bind(ENDINGS, lastDay, ids).run();
}

/**
 * The rows that D1 reports for a result, with its share of the scheduled job. The service has been
 * full for ten weeks, and each series has as many puzzles as a summary ever reads.
 */
async function rowsPerResult(database) {
  const day = parseDate('2026-12-31');
  await fillDays(database, 0, day - 16);
  for (let week = 1; week <= 10; week++) await fillIds(database, day + 7 * week, 7 * FULL_DAY);
  for (const lastDay of [day - 2, day - 1]) await fillIds(database, lastDay, FULL_DAY);
  const now = startOf(day, 'UTC');

  const kinds = {
    'an ordinary game': (age) => result({ game: 'squares', day: day - age }),
    'an issue': (age) => ofIssue('orchard', 49 - age),
  };
  const meters = {};
  for (const [kind, resultAt] of Object.entries(kinds)) {
    const oldest = kind === 'an issue' ? 48 : 16;
    for (let age = oldest; age > 0; age--) await count(database, resultAt(age), now);
    meters[kind] = metered(database);
    for (let each = 0; each < METERED; each++) await count(meters[kind], resultAt(0), now);
  }
  const job = metered(database);
  for (const hours of [0, 12]) await forgetIds(job, now + hours * 3_600_000);
  return Object.entries<any>(meters).map(([kind, { written, read }]) => ({
    kind,
    written: written / METERED + job.written / FULL_DAY,
    read: read / METERED + job.read / FULL_DAY,
  }));
}

/**
 * Milliseconds of CPU, in Node, since a Worker's clock stands still while it computes. The clock
 * overstates them on a busy machine, and the process's own count takes in its other threads, so the
 * smaller of the two is the nearer.
 */
function checkTimes(results) {
  return results
    .filter(({ game }) => game === 'squares')
    .map((body) => {
      const [usage, start] = [process.cpuUsage(), performance.now()];
      readResult(body, Date.now());
      const { user, system } = process.cpuUsage(usage);
      return Math.min(performance.now() - start, (user + system) / 1000);
    });
}

/** Runs `use` on a service with a new database on disk. */
async function withService(use) {
  const data = mkdtempSync(join(tmpdir(), 'tally-'));
  const tally = await startTally({ data });
  try {
    return await use(tally);
  } finally {
    await tally.stop();
    rmSync(data, { recursive: true });
  }
}

export async function benchTally() {
  const results = await crowd();
  const check = percentile(checkTimes(results), 0.99);
  const { seconds, waits, failed, wrong } = await withService(async ({ url }) => ({
    ...(await load(url, results)),
    wrong: await miscounts(url, results),
  }));
  const costs = await withService(async ({ miniflare }) =>
    rowsPerResult(await miniflare.getD1Database('DB')),
  );
  const limits = costs.flatMap(({ written, read }) => [FREE.written / written, FREE.read / read]);
  const carried = Math.floor(Math.min(FREE.requests, ...limits));

  return [
    {
      figure: 'Community: results taken from 100 clients',
      value: rounded(SENT / seconds),
      unit: 'a second',
    },
    {
      figure: 'Community: wait for an answer, median',
      value: rounded(percentile(waits, 0.5)),
      unit: 'ms',
    },
    {
      figure: 'Community: wait for an answer, p99',
      value: rounded(percentile(waits, 0.99)),
      unit: 'ms',
    },
    {
      figure: 'Community: failed requests in 10,000',
      value: failed,
      unit: 'requests',
      reach: 0,
      holds: failed === 0,
    },
    {
      figure: 'Community: wrong counts, a tenth being retries',
      value: wrong,
      unit: 'periods',
      reach: 0,
      holds: wrong === 0,
    },
    {
      figure: 'Community: CPU to check a Squares result, p99',
      value: rounded(check),
      unit: 'ms',
      reach: FREE.cpu,
      holds: check < FREE.cpu,
    },
    ...costs.flatMap(({ kind, written, read }) => [
      { figure: `Community: rows written, ${kind}`, value: rounded(written), unit: 'a result' },
      { figure: `Community: rows read, ${kind}`, value: Math.ceil(read), unit: 'a result' },
    ]),
    { figure: 'Community: results that the free plan carries', value: carried, unit: 'a day' },
  ];
}
