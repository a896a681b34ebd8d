// A database that an earlier release wrote opens whole. The files in release-*/ are never edited.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Miniflare } from 'miniflare';
import { migrate } from '../../scripts/tally-server.js';
import { count, ofIssue, result, rowsIn, serviceFor } from './client.js';

const fixture = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The service on a release's database, once it has been sent again what that release counted. */
async function serviceAfter(t, release, counted) {
  const data = mkdtempSync(join(tmpdir(), 'tally-'));
  const bare = new Miniflare({
    cf: false,
    telemetry: { enabled: false },
    modules: true,
    script: 'export default {}',
    d1Databases: ['DB'],
    d1Persist: data,
  });
  try {
    const database: any = await bare.getD1Database('DB');
    await database.prepare(fixture(`${release}/database.sql`)).run();
    await migrate(bare);
    for (const sent of counted) await count(database, sent);
  } finally {
    await bare.dispose();
  }
  const service = await serviceFor(t, { data });
  t.after(() => rmSync(data, { recursive: true }));
  return service;
}

test('the first release’s database gives every answer, and knows a counted id', async (t) => {
  const { counted, summaries } = JSON.parse(fixture('release-1/answers.json'));
  const { ask, post, issues } = await serviceAfter(t, 'release-1', [counted]);
  assert.equal((await post(result({ list: 'orchard' }))).body.overall.plays, 1);
  for (const [query, summary] of Object.entries(summaries)) {
    assert.deepEqual((await ask(`/v1/summary?${query}`)).body, summary);
  }
  assert.deepEqual((await issues({ game: 'guess', lang: 'en' })).issues, [
    { day: 358, plays: 3, lost: 0, average: 3, distribution: { 2: 1, 3: 1, 4: 1 } },
    { day: 357, plays: 3, lost: 1, average: 5, distribution: { 4: 1, 6: 1 } },
  ]);
  assert.equal((await post(result())).body.overall.plays, 7);
});

test('lists that were counted by day keep every answer and id, and go on by issue', async (t) => {
  const { counted, answers } = JSON.parse(fixture('release-2/answers.json'));
  const { ask, post, issues, database } = await serviceAfter(t, 'release-2', counted);
  for (const [route, answer] of Object.entries(answers)) {
    assert.deepEqual((await ask(`/v1/${route}`)).body, answer);
  }
  assert.equal(await rowsIn(database, 'kept_lists'), 2);
  assert.equal((await post(ofIssue('orchard', 12))).body.overall.plays, 6);
  const rows = (await issues({ list: 'orchard' })).issues.map(({ issue, day }) => issue ?? day);
  assert.deepEqual(rows, [12, 366, 359, 296]);
});
