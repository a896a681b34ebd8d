// What the database keeps, for how long, and how many rows that takes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCron } from '../../scripts/tally-server.js';
import { dayAt, parseDate } from '../../src/engine/calendar.js';
import { openDays } from '../../src/engine/open-days.js';
import { forgetIds, record, summarise } from '../../src/tally/store.js';
import { fillDays, metered, result, serviceFor, today } from './client.js';

const HOUR = 3_600_000;
const rowsOf = async (database, table) =>
  (await database.prepare(`SELECT * FROM ${table}`).all()).results;

test('a day is open from its first midnight on Earth until 24 hours after its last', () => {
  for (let now = Date.UTC(2026, 2, 7); now < Date.UTC(2026, 2, 10); now += HOUR) {
    for (const instant of [now - 1, now]) {
      assert.deepEqual(openDays(instant), {
        first: dayAt(instant, 'Etc/GMT+12') - 1,
        last: dayAt(instant, 'Pacific/Kiritimati'),
      });
    }
  }
});

test('the database holds counts, and an id with its day: nothing else about a caller', async (t) => {
  const { post, database } = await serviceFor(t);
  const sent = result({ name: 'left out' });
  await post(sent, { Origin: 'https://blog.example', Cookie: 'a=b' });
  assert.deepEqual(await rowsOf(database, 'days'), [
    { game: 'guess', lang: 'en', day: today, counts: '{"3":1}' },
  ]);
  assert.deepEqual(await rowsOf(database, 'totals'), [
    { game: 'guess', lang: 'en', counts: '{"3":1}' },
  ]);
  assert.deepEqual(await rowsOf(database, 'ids'), [{ id: sent.id, day: today }]);
});

test('the scheduled job deletes ids as their day closes, and keeps the counts', async (t) => {
  const { miniflare, database, summary } = await serviceFor(t);
  const day = parseDate('2026-03-10');
  for (const digit of '0123456789abcdef')
    await record(database, result({ id: digit + result().id.slice(1), day }));
  const later = result({ day: day + 1 });
  await record(database, later);

  await runCron(miniflare, new Date('2026-03-12T11:59:59Z'));
  assert.equal((await rowsOf(database, 'ids')).length, 17);
  await runCron(miniflare, new Date('2026-03-12T12:00:00Z'));
  assert.deepEqual(await rowsOf(database, 'ids'), [{ id: later.id, day: day + 1 }]);
  assert.equal((await summary('guess', 'en', day)).today.plays, 16);
});

test('a month is the calendar month of the day that is asked for', async (t) => {
  const { database } = await serviceFor(t);
  await fillDays(database, 0, 1000);
  for (const [date, days] of Object.entries({
    '2026-01-31': 31,
    '2026-02-01': 28,
    '2026-04-30': 30,
    '2026-12-31': 31,
    '2028-02-15': 29,
  })) {
    const { today, month } = await summarise(database, {
      game: 'squares',
      lang: 'en',
      day: parseDate(date),
    });
    assert.deepEqual([today.plays, month.plays, month.top], [51, 51 * days, [50, 50, 50, 50, 50]]);
  }
  for (const date of ['2026-01-31', '2026-02-01', '2026-02-28', '2026-03-01'])
    await record(database, result({ day: parseDate(date) }));
  const { month, overall } = await summarise(database, {
    game: 'guess',
    lang: 'en',
    day: parseDate('2026-02-10'),
  });
  assert.deepEqual([month.plays, overall.plays], [2, 4]);
});

test('after ten years a result still writes four rows in all, a retry none, and each reads at most 40', async (t) => {
  const { database } = await serviceFor(t);
  await fillDays(database, 0, 3650);
  const sent = result({ game: 'squares', day: parseDate('2030-01-15') });
  await record(database, { ...sent, id: result().id });
  await forgetIds(database, Date.UTC(2031, 0));

  const [first, retry, expiry] = [metered(database), metered(database), metered(database)];
  await record(first, sent);
  await record(retry, sent);
  await forgetIds(expiry, Date.UTC(2031, 0));
  assert.deepEqual([first.written, retry.written, expiry.written], [3, 0, 1]);
  for (const { read } of [first, retry]) assert.ok(read > 31 && read <= 40, `${read} rows read`);
});
