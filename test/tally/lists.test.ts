// Writers' lists: counted apart, by day or by issue, bounded in number, and read a page at a time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDays } from '../../src/engine/open-days.js';
import { roomFor } from '../../src/tally/lists.js';
import { readResult } from '../../src/tally/result.js';
import { readIssues } from '../../src/tally/store.js';
import { count, fillDays, metered, ofIssue, result, rowsIn, serviceFor, today } from './client.js';

test('lists', async (t) => {
  const { ask, post, summary, ofList, issues, database } = await serviceFor(t);

  await t.test('are counted apart from the game and each other, in any language', async () => {
    await post(result({ score: 1 }));
    await post(result({ list: 'Orchard', score: 6 }));
    await post(result({ list: 'orchard', score: 5, day: today - 60 }));
    await post(result({ list: 'orchard', score: 2 }));
    await post(result({ list: 'orchard', score: null }));
    const { body } = await post(result({ list: 'orchard', score: 4, lang: 'fr' }));

    const { rank, ...figures } = body;
    assert.deepEqual([figures.list, rank, figures.overall.top], ['orchard', 2, [2, 4, 5]]);
    assert.deepEqual(await ofList('orchard'), figures);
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

  await t.test('count an issue by its number, beside the days that they have', async () => {
    await post(result({ list: 'mixed', score: 1 }));
    await post(ofIssue('mixed', 999_999, { score: null, lang: 'pt-BR' }));
    await post(ofIssue('mixed', today, { score: 2, lang: 'ru' }));
    const { rank, ...figures } = (await post(ofIssue('mixed', today, { score: 4 }))).body;
    assert.deepEqual(
      [figures.issue, rank, figures.today.top, figures.month.top, figures.overall.plays],
      [today, 2, [2, 4], [2, 4], 4],
    );
    assert.deepEqual(await ofList('mixed', { issue: today }), figures);
    assert.deepEqual((await ofList('mixed')).month.top, [1]);
    assert.deepEqual((await issues({ list: 'mixed' })).issues, [
      { issue: 999_999, day: today, plays: 1, lost: 1, average: 0, distribution: {} },
      { issue: today, day: today, plays: 2, lost: 0, average: 3, distribution: { 2: 1, 4: 1 } },
      { day: today, plays: 1, lost: 0, average: 1, distribution: { 1: 1 } },
    ]);
  });

  await t.test('take any text as an id', async () => {
    for (const list of ["l'été & co?#%", '0', '__proto__', 'книга', 'guess:en', '🍎'.repeat(100)]) {
      await post(result({ list }));
      assert.equal((await ofList(list)).today.plays, 1, list);
    }
  });

  await t.test('count an id once, also when it comes with another list or none', async () => {
    const sent = result({ list: 'once' });
    await Promise.all([post(sent), post(sent), post(sent)]);
    assert.equal((await post({ ...sent, list: 'twice' })).body.overall.plays, 0);
    assert.equal((await post({ ...sent, list: undefined })).body.overall.plays, 1);
    assert.equal((await ofList('once')).overall.plays, 1);
  });

  await t.test('name a wrong field, and store nothing for it', async () => {
    const before = await rowsIn(database, 'counted');
    const refusals: [any, string][] = [
      [await post(result({ list: 'a', game: 'ladder' })), 'game'],
      [await post(result({ list: 'a', day: today + 2 })), 'day'],
      [await post(result({ list: 'a', day: today - 370 })), 'day'],
      [await ask('/v1/summary?game=guess&lang=en&day=1&list='), 'list'],
      [await ask('/v1/issues'), 'list'],
      [await ask('/v1/issues?game=guess'), 'lang'],
      [await ask('/v1/issues?list=a&before=soon'), 'before'],
    ];
    for (const issue of [0, 1_000_000, 1.5, '7', null]) {
      refusals.push([await post(ofIssue('a', issue)), 'issue']);
    }
    refusals.push(
      [await ask('/v1/summary?list=a&issue=seven'), 'issue'],
      [await post(ofIssue(undefined, 7)), 'day'],
      [await post(ofIssue('a', 7, { lang: '<b>' })), 'lang'],
    );
    for (const list of ['', 'x'.repeat(101), 'a\0b', '\ud800', 7, null, ['a']]) {
      refusals.push([await post(result({ list })), 'list']);
    }
    for (const [{ status, body }, field] of refusals) {
      assert.deepEqual([status, body.error.split('"')[1]], [400, field]);
    }
    assert.equal(await rowsIn(database, 'counted'), before);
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

  await t.test('go on from their issues to their days, page after page', async () => {
    await post(result({ list: 'long' }));
    await Promise.all(Array.from({ length: 101 }, (_, index) => post(ofIssue('long', index + 1))));
    const { issues: first, next } = await issues({ list: 'long' });
    const last = await issues({ list: 'long', before: next });
    assert.deepEqual(
      [first[0].issue, first.length, last.issues.map(({ issue }) => issue), last.next],
      [101, 100, [1, undefined], undefined],
    );
  });
});

test('a day of a list takes results for a year', () => {
  const now = Date.UTC(2030, 5, 1, 13);
  const oldest = openDays(now).first - 366;
  assert.doesNotThrow(() => readResult(result({ list: 'a', day: oldest }), now));
  assert.throws(() => readResult(result({ list: 'a', day: oldest - 1 }), now), /within a year/);
});

async function invent(post, total, name = 'invented') {
  const queue = Array(total).keys();
  async function caller() {
    for (const index of queue) {
      assert.equal((await post(ofIssue(`${name} ${index}`, 1))).status, 200);
    }
  }
  await Promise.all(Array.from({ length: 10 }, caller));
}

const listsIn = (database) =>
  database.prepare('SELECT count(DISTINCT series) n FROM puzzles').first('n');

test('1,000 invented lists shut out no real one, displace none, and do not pile up', async (t) => {
  const { post, ofList, database } = await serviceFor(t, { vars: { LISTS: ['named'] } });
  await post(ofIssue('early', 1));
  await invent(post, 150);
  const retried = ofIssue('retried', 1);
  for (const sent of [ofIssue('read', 1), ofIssue('read', 1), ofIssue('named', 1)])
    await post(sent);
  for (const sent of [retried, retried]) await post(sent);
  await invent(post, 850, 'later');
  await post(ofIssue('next', 1));

  const plays = [];
  for (const list of ['early', 'read', 'named', 'next', 'retried']) {
    plays.push((await ofList(list, { issue: 1 })).today.plays);
  }
  assert.deepEqual(plays, [1, 2, 1, 1, 0]);
  assert.deepEqual([await listsIn(database), await rowsIn(database, 'new_lists')], [602, 500]);

  const meter = metered(database);
  await count(meter, ofIssue('one more', 1));
  assert.ok(meter.read < 50 && meter.written < 10, `${meter.read} read, ${meter.written} written`);
});

test('when no more lists can be kept, one that is still played is held', async (t) => {
  const { post, database } = await serviceFor(t, { vars: { MAX_LISTS: 1 } });
  for (const list of ['kept', 'played', 'played']) await post(ofIssue(list, 1));
  // As if 300 lists had come between each two of its results.
  const arrive = database.prepare(
    'INSERT INTO new_lists SELECT max(place) + 300, ? FROM new_lists',
  );
  for (const plays of [3, 4, 5]) {
    await arrive.bind(`list:invented ${plays}`).run();
    assert.equal((await post(ofIssue('played', 1))).body.today.plays, plays);
  }
  assert.equal(await rowsIn(database, 'kept_lists'), 1);
});

test('with MAX_LISTS at 0 only named lists are added, and a malformed setting is named', async (t) => {
  const { post, database } = await serviceFor(t, { vars: { MAX_LISTS: '0', LISTS: ['named'] } });
  const { status, body } = await post(ofIssue('other', 1));
  assert.match(`${status} ${body.error}`, /^409 .*"other".*LISTS/);
  await post(ofIssue('named', 1));
  assert.equal(await listsIn(database), 1);
  assert.throws(() => roomFor('a', { MAX_LISTS: 'many' }), /MAX_LISTS must be a whole number/);
  assert.throws(() => roomFor('a', { LISTS: 'a, b' }), /LISTS must be an array/);
});
