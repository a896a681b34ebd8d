// The community service on loopback: whether a crowd is counted exactly, and what a result costs.
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { startTally } from '../../scripts/tally-server.js';
import { parseDate } from '../../src/engine/calendar.js';
import { RETRY_DAYS } from '../../src/engine/open-days.js';
import { mulberry32 } from '../../src/engine/random.js';
import { distributionOf } from '../../src/engine/statistics.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { readResult } from '../../src/tally/result.js';
import { forgetIds, record, recordIssue, summarise } from '../../src/tally/store.js';
import {
  clientOf,
  fillDays,
  metered,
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
/** The scheduled job reads an id twice a day for as long as it is kept: 74 hours at most. */
const SCANS = 7;
const LIST_SCANS = SCANS + 2 * RETRY_DAYS;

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

/** The rows that D1 reports for a result, from its arrival in a full month until its id goes. */
async function rowsPerResult(database) {
  const day = parseDate('2026-01-31');
  await fillDays(database, 0, day);
  const [recording, expiry] = [metered(database), metered(database)];
  for (let count = 0; count < METERED; count++)
    await record(recording, result({ game: 'squares', day }));
  await forgetIds(expiry, Date.UTC(2026, 2));
  return {
    written: (recording.written + expiry.written) / METERED,
    read: (recording.read + SCANS * expiry.read) / METERED,
  };
}

/** The same for a daily list, with the summary that the widget asks for before it sends. */
async function rowsPerListResult(database) {
  const day = parseDate('2026-01-31');
  const options = { bound: 1, now: Date.UTC(2026, 0, 31) };
  const ofList = (day): any => result({ list: 'orchard', day });
  for (let each = 0; each <= day; each++) await recordIssue(database, ofList(each), options);
  await forgetIds(database, Date.UTC(2026, 5));
  const [recording, expiry] = [metered(database), metered(database)];
  for (let count = 0; count < METERED; count++) {
    await summarise(recording, ofList(day));
    await recordIssue(recording, ofList(day), options);
  }
  await forgetIds(expiry, Date.UTC(2026, 5));
  return {
    written: (recording.written + expiry.written) / METERED,
    read: (recording.read + LIST_SCANS * expiry.read) / METERED,
  };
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
  const { written, read } = await withService(async ({ miniflare }) =>
    rowsPerResult(await miniflare.getD1Database('DB')),
  );
  const ofList = await withService(async ({ miniflare }) =>
    rowsPerListResult(await miniflare.getD1Database('DB')),
  );
  const carried = Math.floor(Math.min(FREE.requests, FREE.written / written, FREE.read / read));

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
    { figure: 'Community: rows written for a result', value: written, unit: 'rows' },
    { figure: 'Community: rows read for a result, at most', value: Math.ceil(read), unit: 'rows' },
    {
      figure: 'Community: rows written for a result of a list',
      value: ofList.written,
      unit: 'rows',
    },
    {
      figure: 'Community: rows read for a result of a list, at most',
      value: Math.ceil(ofList.read),
      unit: 'rows',
    },
    { figure: 'Community: results that the free plan carries', value: carried, unit: 'a day' },
  ];
}
