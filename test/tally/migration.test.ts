// A database that the first release wrote opens whole. The files in release-1/ are never edited.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Miniflare } from 'miniflare';
import { migrate } from '../../scripts/tally-server.js';
import { record } from '../../src/tally/store.js';
import { result, serviceFor } from './client.js';

const fixture = (name) => readFileSync(new URL(`release-1/${name}`, import.meta.url), 'utf8');
const { counted, summaries } = JSON.parse(fixture('answers.json'));

async function contentsOf(database) {
  const reads = ['days', 'totals', 'ids'].map((table) =>
    database.prepare(`SELECT * FROM ${table}`),
  );
  return (await database.batch(reads)).map(({ results }) => results);
}

test('the migration keeps every row, every answer and every counted id', async (t) => {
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
    await database.prepare(fixture('database.sql')).run();
    const before = await contentsOf(database);
    assert.deepEqual(
      before.map((rows) => rows.length),
      [6, 4, 15],
    );
    await migrate(bare);
    await record(database, counted);
    assert.deepEqual(await contentsOf(database), before);
  } finally {
    await bare.dispose();
  }

  const { ask, post, issues } = await serviceFor(t, { data });
  t.after(() => rmSync(data, { recursive: true }));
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
