// Publishers' lists: counted apart, bounded in number, and read a page at a time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startOf } from '../../src/engine/calendar.js';
import { openDays, RETRY_DAYS } from '../../src/engine/open-days.js';
import { boundFor } from '../../src/tally/lists.js';
import { readResult } from '../../src/tally/result.js';
import { forgetIds, readIssues, recordIssue } from '../../src/tally/store.js';
import { fillDays, metered, result, serviceFor, today } from './client.js';

const rowsIn = (database, table) => database.prepare(`SELECT count(*) n FROM ${table}`).first('n');

test('lists', async (t) => {
  const { ask, post, summary, issue, issues, database } = await serviceFor(t);

  await t.test('are counted apart from the game and each other, in any language', async () => {
    await post(result({ score: 1 }));
    await post(result({ list: 'Orchard', score: 6 }));
    await post(result({ list: 'orchard', score: 5, day: today - 60 }));
    await post(result({ list: 'orchard', score: 2 }));
    await post(result({ list: 'orchard', score: null }));
    const { body } = await post(result({ list: 'orchard', score: 4, lang: 'fr' }));

    const { rank, ...figures } = body;
    assert.deepEqual([figures.list, rank, figures.overall.top], ['orchard', 2, [2, 4, 5]]);
    assert.deepEqual(await issue('orchard'), figures);
    assert.deepEqual((await summary()).overall.top, [1]);
    assert.deepEqual(await issues({ list: 'orchard' }), {
      issues: [
        { day: today, plays: 3, lost: 1, average: 3, distribution: { 2: 1, 4: 1 } },
        { day: today - 60, plays: 1, lost: 0, average: 5, distribution: { 5: 1 } },
      ],
    });
    assert.deepEqual(await issues({ game: 'guess', lang: 'en' }), {
      issues: [{ day: today, plays: 1, lost: 0, average: 1, distribution: { 1: 1 } }],
    });
    assert.deepEqual(await issues({ list: 'unheard of' }), { issues: [] });
  });

  await t.test('take any text as an id', async () => {
    for (const list of ["l'été & co?#%", '0', '__proto__', '🍎'.repeat(100)]) {
      await post(result({ list }));
      assert.equal((await issue(list)).today.plays, 1, list);
    }
  });

  await t.test('count an id once, also when it comes with another list or none', async () => {
    const sent = result({ list: 'once' });
    await Promise.all([post(sent), post(sent), post(sent)]);
    assert.equal((await post({ ...sent, list: 'twice' })).body.overall.plays, 0);
    assert.equal((await post({ ...sent, list: undefined })).body.overall.plays, 1);
    assert.equal((await issue('once')).overall.plays, 1);
  });

  await t.test('name a wrong field, and store nothing for it', async () => {
    const before = await rowsIn(database, 'ids');
    const refusals: [any, string][] = [
      [await post(result({ list: 'a', game: 'ladder' })), 'game'],
      [await post(result({ list: 'a', day: today + 2 })), 'day'],
      [await post(result({ list: 'a', day: today - 370 })), 'day'],
      [await ask('/v1/summary?game=guess&lang=en&day=1&list='), 'list'],
      [await ask('/v1/issues'), 'list'],
      [await ask('/v1/issues?game=guess'), 'lang'],
      [await ask('/v1/issues?list=a&before=soon'), 'before'],
    ];
    for (const list of ['', 'x'.repeat(101), 'a\0b', '\ud800', 7, null, ['a']]) {
      refusals.push([await post(result({ list })), 'list']);
    }
    for (const [{ status, body }, field] of refusals) {
      assert.deepEqual([status, body.error.split('"')[1]], [400, field]);
    }
    assert.equal(await rowsIn(database, 'ids'), before);
  });

  await t.test('are read 100 days at a time, and reading writes nothing', async () => {
    await fillDays(database, 1, 300);
    const pages = [await issues({ game: 'squares', lang: 'en' })];
    while (pages.at(-1).next) {
      pages.push(await issues({ game: 'squares', lang: 'en', before: pages.at(-1).next }));
    }
    const days = pages.flatMap((page) => page.issues.map(({ day }) => day));
    assert.equal(pages.length, 3);
    assert.deepEqual(
      days,
      Array.from({ length: 300 }, (_, index) => 300 - index),
    );

    const meter = metered(database);
    await readIssues(meter, { game: 'squares', lang: 'en' }, 250);
    assert.deepEqual([meter.read, meter.written], [101, 0]);
  });
});

test('an issue takes results for a year after it opened', () => {
  const now = Date.UTC(2030, 5, 1, 13);
  const oldest = openDays(now).first - 366;
  assert.equal(readResult(result({ list: 'a', day: oldest }), now).day, oldest);
  assert.throws(() => readResult(result({ list: 'a', day: oldest - 1 }), now), /within a year/);
});

test('invented lists stop at 100, even when they race, and the rest go on counting', async (t) => {
  const { post, issue, database } = await serviceFor(t, { vars: { LISTS: ['named'] } });
  await post(result({ list: 'early' }));
  const invented = Array.from({ length: 110 }, (_, index) => result({ list: `invented ${index}` }));
  const refusals = (await Promise.all(invented.map((each) => post(each)))).filter(
    ({ status }) => status !== 200,
  );
  assert.deepEqual(
    refusals.map(({ status }) => status),
    Array(11).fill(409),
  );
  assert.match(refusals[0].body.error, /"invented \d+" is new.* limit of 100 lists.*LISTS/);
  for (const table of ['lists', 'issues', 'ids']) assert.equal(await rowsIn(database, table), 100);

  await post(result({ list: 'early', day: today - 7 }));
  await post(result({ list: 'named' }));
  assert.equal((await issue('early')).overall.plays, 2);
  assert.equal((await issue('named')).overall.plays, 1);

  const now = Date.now();
  const sent: any = result({ list: 'early' });
  const [first, retry, refused] = [metered(database), metered(database), metered(database)];
  await recordIssue(first, sent, { bound: 100, now });
  await recordIssue(retry, sent, { bound: 100, now });
  await assert.rejects(
    recordIssue(refused, { ...sent, ...result({ list: 'late' }) }, { bound: 100, now }),
  );
  assert.deepEqual([first.written, retry.written, refused.written], [3, 0, 0]);
  assert.ok(first.read < 20 && refused.read < 120, `${first.read} and ${refused.read} rows read`);

  // The id outlives the last moment at which a widget may send it again.
  const lastRetryDay = openDays(now).last + RETRY_DAYS;
  await forgetIds(database, startOf(lastRetryDay + 2, 'UTC'));
  const isKept = () => database.prepare('SELECT 1 FROM ids WHERE id = ?').bind(sent.id).first();
  assert.ok(await isKept());
  await forgetIds(database, startOf(lastRetryDay + 3, 'UTC'));
  assert.equal(await isKept(), null);
});

test('the bound is a setting, and a malformed one is named', () => {
  assert.equal(boundFor('a', { MAX_LISTS: '0', LISTS: ['b'] }), 0);
  assert.equal(boundFor('a', { MAX_LISTS: 500 }), 500);
  assert.throws(() => boundFor('a', { MAX_LISTS: 'many' }), /MAX_LISTS must be a whole number/);
  assert.throws(() => boundFor('a', { LISTS: 'a, b' }), /LISTS must be an array/);
});
