// Recording results and reading summaries, over HTTP on workerd.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSquares, playSquares, result, serviceFor, today } from './client.js';

const EMPTY = { plays: 0, lost: 0, average: 0, distribution: {}, top: [] };

test('one request records a result and gives the summary and the rank', async (t) => {
  const { post, summary } = await serviceFor(t);
  assert.deepEqual(await summary(), { today: EMPTY, month: EMPTY, overall: EMPTY });

  const ranks = [];
  let answer;
  for (const score of [null, 4, 2, 4, 6, 3, null, 5]) {
    answer = await post(result({ score }));
    ranks.push(answer.body.rank);
  }
  const period = {
    plays: 8,
    lost: 2,
    average: 4,
    distribution: { 2: 1, 3: 1, 4: 2, 5: 1, 6: 1 },
    top: [2, 3, 4, 4, 5],
  };
  assert.deepEqual(ranks, [1, 1, 1, 2, 4, 2, 6, 5]);
  assert.equal(answer.status, 200);
  assert.equal(answer.headers.get('access-control-allow-origin'), '*');
  assert.equal(answer.headers.get('set-cookie'), null);
  assert.deepEqual(answer.body, { today: period, month: period, overall: period, rank: 5 });
  assert.deepEqual(await summary(), { today: period, month: period, overall: period });
});

test('games, languages and days are counted apart', async (t) => {
  const { post, summary } = await serviceFor(t);
  await post(result({ score: 1 }));
  await post(result({ score: 2, day: today - 1 }));
  await post(result({ score: 3, lang: 'fr' }));
  await post(result({ score: 0, game: 'ladder' }));
  await post(result({ score: null, game: 'ladder' }));
  assert.deepEqual((await summary()).today.top, [1]);
  assert.deepEqual((await summary()).overall.top, [1, 2]);
  assert.deepEqual((await summary('guess', 'en', today - 1)).today.top, [2]);
  assert.deepEqual((await summary('guess', 'fr')).overall.top, [3]);
  assert.deepEqual((await summary('ladder')).overall, {
    plays: 2,
    lost: 1,
    average: 0,
    distribution: { 0: 1 },
    top: [0],
  });
});

test('an id counts once: sent again, sent together, in capitals, or with other fields', async (t) => {
  const { post, summary } = await serviceFor(t);
  const results = Array.from({ length: 20 }, () => result());
  const answers = await Promise.all(results.flatMap((one) => [post(one), post(one), post(one)]));
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200]));

  const [first] = results;
  for (const change of [{}, { id: first.id.toUpperCase() }, { score: 6 }, { day: today - 1 }]) {
    const { body } = await post({ ...first, ...change });
    assert.deepEqual(body.overall.distribution, { 3: 20 });
  }
  assert.equal((await summary()).today.plays, 20);
});

test('Squares played by the widget’s own game counts in each language, and more points rank higher', async (t) => {
  const { post } = await serviceFor(t);
  for (const lang of ['en', 'fr']) {
    const game = await openSquares(lang, today);
    const scores = [];
    for (let seed = 0; seed < 30; seed++) {
      const { moves, score } = playSquares(game, today, seed);
      const { body } = await post(result({ game: 'squares', lang, moves, score }));
      scores.push(score);
      assert.equal(body.rank, 1 + scores.filter((other) => other > score).length, body.error);
      assert.deepEqual(body.today.top, scores.sort((a, b) => b - a).slice(0, 5));
    }
    assert.ok(scores[0] > scores.at(-1));
  }
});

test('JSON may come as application/json after a preflight, with a byte-order mark, or with fields of a newer widget', async (t) => {
  const { ask, post, summary } = await serviceFor(t);
  const preflight = await ask('/v1/results', {
    method: 'OPTIONS',
    headers: { Origin: 'https://blog.example' },
  });
  assert.equal(preflight.status, 204);
  assert.equal(preflight.headers.get('access-control-allow-origin'), '*');
  assert.match(preflight.headers.get('access-control-allow-headers'), /content-type/i);

  await post(result(), { 'Content-Type': 'Application/JSON; charset=utf-8' });
  await ask('/v1/results', {
    method: 'POST',
    body: `\uFEFF${JSON.stringify(result(), null, 2)}\r\n`,
  });
  await post(result({ hard: true }));
  assert.equal((await summary()).today.plays, 3);
});

test('a database that fails gives a 503 that a page can read, and the retry counts once', async (t) => {
  const { post, database } = await serviceFor(t);
  const sent = result();
  // The last write fails, so the counts before it must be rolled back.
  await database.exec(
    "CREATE TRIGGER full BEFORE INSERT ON counted BEGIN SELECT RAISE(ABORT, 'a failure staged by a test'); END",
  );
  const { status, headers, body } = await post(sent);
  assert.deepEqual([status, headers.get('access-control-allow-origin')], [503, '*']);
  assert.match(body.error, /try again later/);

  await database.exec('DROP TRIGGER full');
  const { today, overall } = (await post(sent)).body;
  assert.deepEqual([today.plays, overall.plays], [1, 1]);
});
