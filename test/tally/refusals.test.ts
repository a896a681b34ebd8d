// A bad request counts for nothing, and gets a 4xx that names its cause and that a page can read.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import config from '../../src/tally/wrangler.json';
import {
  ofIssue,
  openSquares,
  playSquares,
  result,
  rowsIn,
  serviceFor,
  TABLES,
  today,
} from './client.js';

function assertRefused({ status, headers, body }, wanted, cause) {
  assert.match(body.error ?? 'accepted', cause);
  assert.equal(status, wanted);
  assert.equal(headers.get('access-control-allow-origin'), '*');
}

test('bad requests', async (t) => {
  const { ask, post, database } = await serviceFor(t);
  const send = (body) =>
    ask('/v1/results', {
      method: 'POST',
      body,
      duplex: 'half',
      headers: { 'Content-Type': 'text/plain' },
    });
  const squares = result({
    game: 'squares',
    ...playSquares(await openSquares('en', today), today, 1),
  });

  await t.test('a field that is missing or wrong', async () => {
    const wrong = {
      id: [undefined, '', 'abc', 7, [result().id], `${result().id}\n`, "' OR 1=1 --"],
      game: [undefined, 'chess', 'Guess', 'constructor', ['guess']],
      lang: [undefined, 'de', 'fr-CA', null],
      day: [undefined, `${today}`, today + 0.5, today + 2, today - 3, -1, 1e300],
      score: [undefined, 0, 7, 2.5, '3', 'lost', true],
    };
    for (const [field, values] of Object.entries(wrong)) {
      for (const value of values)
        assertRefused(
          await post(result({ [field]: value })),
          400,
          new RegExp(`^"${field}" must be`),
        );
    }
    for (const score of [-1, 201])
      assertRefused(await post(result({ game: 'ladder', score })), 400, /"score" .* 0 to 200/);
    for (const score of [null, 51])
      assertRefused(await post({ ...squares, score }), 400, /"score" .* 0 to 50/);
  });

  await t.test('a Squares score that its moves do not earn', async () => {
    const { moves, score } = squares as any;
    const otherLetter = (moves[1][0] === 'z' ? 'y' : 'z') + moves[1].slice(1);
    assertRefused(
      await post({ ...squares, score: score + 1 }),
      422,
      new RegExp(`these moves earn ${score} `),
    );
    assertRefused(await post({ ...squares, day: today - 1 }), 422, /letter dealt/);
    assertRefused(
      await post({ ...squares, moves: moves.with(1, otherLetter) }),
      422,
      /^Move 2 .* letter dealt/,
    );
    for (const move of [moves[0], 'a25', [moves[2]], null]) {
      assertRefused(
        await post({ ...squares, moves: moves.with(2, move) }),
        422,
        /^Move 3 .* empty cell/,
      );
    }
    for (const list of [undefined, moves.slice(1), [...moves, 'a0'], 'x'.repeat(25)]) {
      assertRefused(await post({ ...squares, moves: list }), 400, /^"moves" must be a list of 25/);
    }
  });

  await t.test('a body that is no JSON object', async () => {
    for (const body of [undefined, '', '{"id":', new Uint8Array([0xff, 0xfe])])
      assertRefused(await send(body), 400, /not JSON/);
    for (const body of ['null', '[]', '3', '['.repeat(1000) + ']'.repeat(1000)])
      assertRefused(await send(body), 400, /JSON object/);
    assertRefused(
      await post(result(), { 'Content-Type': 'application/x-www-form-urlencoded' }),
      415,
      /Content-Type must be/,
    );
  });

  await t.test('a body over 2,048 bytes, whether or not it declares its length', async () => {
    assertRefused(await send('{}'.padEnd(2048)), 400, /^"id"/);
    for (const body of [
      '{}'.padEnd(2049),
      'é'.repeat(1025),
      new Blob(['{}'.padEnd(2049)]).stream(),
      ' '.repeat(50_000),
    ]) {
      assertRefused(await send(body), 413, /2048 bytes/);
    }
  });

  await t.test('a wrong query, route or method', async () => {
    assertRefused(await ask('/v1/summary'), 400, /^"game" .* missing/);
    assertRefused(await ask('/v1/summary?game=guess&lang=xx&day=1'), 400, /^"lang"/);
    for (const day of ['', '-1', '1.5', '1e2', 'today', today + 2]) {
      assertRefused(await ask(`/v1/summary?game=guess&lang=en&day=${day}`), 400, /^"day"/);
    }
    assertRefused(await ask('/'), 404, /no route/);
    assertRefused(await ask('/v1/results'), 405, /POST, not GET/);
    assertRefused(await ask('/v1/summary', { method: 'DELETE' }), 405, /GET, not DELETE/);
  });

  await t.test('any JSON in place of a Squares field', async () => {
    const changed = fc.tuple(
      fc.constantFrom('id', 'game', 'lang', 'moves'),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const isRefused = fc.asyncProperty(changed, async ([field, value]) => {
      assertRefused(
        await post({ ...squares, [field]: value }),
        400,
        new RegExp(`^"${field}".{1,150}$`, 's'),
      );
    });
    await fc.assert(isRefused, { seed: 9, numRuns: 60 });
  });

  await t.test('leave no trace', async () => {
    for (const table of TABLES) assert.equal(await rowsIn(database, table), 0);
  });
});

test('only listed origins are served', async (t) => {
  const { ask, post, summary } = await serviceFor(t, {
    origins: 'HTTPS://Blog.example:443/games/, http://localhost:8000',
  });
  for (const Origin of ['https://blog.example', 'http://localhost:8000'])
    assert.equal((await post(result(), { Origin })).status, 200);
  for (const Origin of [
    'http://blog.example',
    'https://blog.example.other.example',
    'https://www.blog.example',
    'null',
  ]) {
    assertRefused(await post(result(), { Origin }), 403, /ORIGINS/);
    assertRefused(
      await ask('/v1/summary?game=guess&lang=en&day=1', { headers: { Origin } }),
      403,
      /ORIGINS/,
    );
  }
  assertRefused(await post(result()), 403, /Origin .* missing/);
  assert.equal((await summary()).today.plays, 2);
});

test('a service with no origins listed takes no result', async (t) => {
  const { post } = await serviceFor(t, { origins: [] });
  assertRefused(await post(result(), { Origin: 'https://blog.example' }), 403, /ORIGINS/);
});

test('a caller past the rate limit is told to wait, and others are not', async (t) => {
  const { post } = await serviceFor(t, { rateLimit: 3 });
  const from = (address) => post(result(), { 'CF-Connecting-IP': address });
  // Seven requests pass the limit even if a new minute begins among them.
  const answers = [];
  for (let count = 0; count < 7; count++) answers.push(await from('192.0.2.1'));
  const refusal = answers.find(({ status }) => status !== 200);
  assert.ok(answers.indexOf(refusal) >= 3);
  assertRefused(refusal, 429, /Too many requests/);
  assert.equal(refusal.headers.get('retry-after'), '60');
  assert.equal(refusal.headers.get('access-control-expose-headers'), 'Retry-After');

  // Two addresses share a bucket on one day in 65,536.
  const other = await from('192.0.2.2');
  assert.equal(other.body.today.plays, answers.filter(({ status }) => status === 200).length + 1);
});

test('under the shipped limit, a class of 60 at one address finishes and reloads', async (t) => {
  const { ask, post } = await serviceFor(t, { rateLimit: config.ratelimits[0].simple.limit });
  const headers = { 'CF-Connecting-IP': '192.0.2.1' };
  async function pupil() {
    const sent = await post(ofIssue('class', 1), headers);
    const reloaded = await ask('/v1/summary?list=class&issue=1', { headers });
    return [sent.status, reloaded.status];
  }
  const statuses = await Promise.all(Array.from({ length: 60 }, pupil));
  assert.deepEqual(new Set(statuses.flat()), new Set([200]));
  assert.equal((await ask('/v1/issues?list=class', { headers })).body.issues[0].plays, 60);
});
