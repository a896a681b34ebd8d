// What the database keeps, for how long, and how many rows that takes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCron } from '../../scripts/tally-server.js';
import { mulberry32 } from '../../src/engine/random.js';
import { dayAt, parseDate, startOf } from '../../src/engine/calendar.js';
import { openDays } from '../../src/engine/open-days.js';
import { forgetIds, summarise } from '../../src/tally/store.js';
import { count, fillDays, metered, ofIssue, result, serviceFor, TABLES, today } from './client.js';

const HOUR = 3_600_000;
const idsIn = async (database) =>
  (await rowsOf(database, 'counted')).flatMap(({ ids }) => ids.split(' '));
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
  assert.deepEqual(await Promise.all(TABLES.map((table) => rowsOf(database, table))), [
    [{ series: 'game:guess:en', position: today, day: today, counts: '{"3":1}' }],
    [],
    [{ ending: sent.id.slice(-2), last_day: today, ids: sent.id }],
    [],
    [],
  ]);
});

test('the scheduled job deletes ids as their day closes, and keeps the counts', async (t) => {
  const { miniflare, database, summary } = await serviceFor(t);
  const day = parseDate('2026-03-10');
  for (const digit of '0123456789abcdef')
    await count(database, result({ id: digit + result().id.slice(1), day }));
  const later = result({ day: day + 1 });
  await count(database, later);

  await runCron(miniflare, new Date('2026-03-12T11:59:59Z'));
  assert.equal((await idsIn(database)).length, 17);
  await runCron(miniflare, new Date('2026-03-12T12:00:00Z'));
  assert.deepEqual(await idsIn(database), [later.id]);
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
    await count(database, result({ day: parseDate(date) }));
  const { month, overall } = await summarise(database, {
    game: 'guess',
    lang: 'en',
    day: parseDate('2026-02-10'),
  });
  assert.deepEqual([month.plays, overall.plays], [2, 4]);
});

test('the id of a list’s result outlives the 60 days in which it may be sent again', async (t) => {
  const { database } = await serviceFor(t);
  for (let day = 700; day < 707; day++) {
    const sent = ofIssue('orchard', 1);
    await count(database, sent, startOf(day, 'Pacific/Kiritimati'));
    await forgetIds(database, startOf(day + 62, 'UTC') + 12 * HOUR - 1);
    assert.deepEqual(await idsIn(database), [sent.id]);
    await forgetIds(database, startOf(day + 69, 'UTC'));
    assert.deepEqual(await idsIn(database), []);
  }
});

test('after ten years a result writes two rows, a retry none, and each reads at most 60', async (t) => {
  const { database } = await serviceFor(t);
  await fillDays(database, 0, 3650);
  const ofToday = () => result({ game: 'squares', day: 3650 });
  for (const next of [ofToday, () => ofIssue('orchard', 7)]) {
    await count(database, next());
    const sent = next();
    const [first, retry] = [metered(database), metered(database)];
    await count(first, sent);
    await count(retry, sent);
    assert.deepEqual([first.written, retry.written], [2, 0]);
    for (const { read } of [first, retry]) assert.ok(read <= 60, `${read} rows read`);
  }
  assert.equal((await count(database, ofToday())).overall.plays, 3651 * 51 + 3);
});

test('one deletion serves all the ids that have the same ending and last day', async (t) => {
  const { database } = await serviceFor(t);
  const sent = Array.from({ length: 10 }, () => result({ id: `${result().id.slice(0, -2)}0f` }));
  for (const each of [...sent, ...sent]) await count(database, each);
  assert.equal((await summarise(database, sent[0])).today.plays, 10);
  const expiry = metered(database);
  await forgetIds(expiry, startOf(today + 3, 'UTC'));
  assert.deepEqual([expiry.written, await idsIn(database)], [1, []]);
});

test('the total stays exact as old and new issues are played together, with retries', async (t) => {
  const { post, ofList, database } = await serviceFor(t);
  const random = mulberry32(3);
  const sent = Array.from({ length: 160 }, (_, index) =>
    ofIssue('orchard', 1 + Math.floor(random() * index), { score: index % 4 || null }),
  );
  for (let from = 0; from < sent.length; from += 20) {
    await Promise.all(sent.slice(Math.max(0, from - 5), from + 20).map((each) => post(each)));
  }
  const { today, overall } = await ofList('orchard', { issue: 1 });
  assert.deepEqual([overall.lost, overall.distribution], [40, { 1: 40, 2: 40, 3: 40 }]);
  assert.equal(today.plays, sent.filter(({ issue }) => issue === 1).length);
  assert.equal((await rowsOf(database, 'subtotals')).length, 1);
});
