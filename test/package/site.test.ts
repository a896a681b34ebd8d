// The built module and its extras: their sizes, their names and their independence.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { filesIn } from '../../scripts/paths.js';
import { IMPORTS } from '../../src/generated/imports.js';
import { IN_SPLIT_BUILD } from '../../src/platform/preload.js';
import { SITE } from '../support/serve.js';

const files = readdirSync(SITE);
const stamp = files
  .find((file) => file.startsWith('ladder-en-'))!
  .slice('ladder-en-'.length, -'.js'.length);
const read = (file: string) => readFileSync(join(SITE, file), 'utf8');

const CAPS = {
  'five-letters.js': 72_000,
  'loader.js': 2_000,
  [`start-${stamp}.js`]: 56_000,
  [`ladder-en-${stamp}.js`]: 28_000,
  [`ladder-fr-${stamp}.js`]: 28_000,
  [`squares-en-${stamp}.js`]: 28_000,
  [`squares-fr-${stamp}.js`]: 28_000,
};

for (const [file, cap] of Object.entries(CAPS)) {
  test(`${file.replace(`-${stamp}`, '')} is at most ${cap} bytes gzipped`, (t) => {
    const { length } = gzipSync(read(file), { level: 9 });
    t.diagnostic(`${length} bytes`);
    assert.ok(length <= cap, `${length} bytes`);
  });
}

test("the module carries the extras' stamp, and Lit's notice once", () => {
  const module = read('five-letters.js');
  assert.match(stamp, /^[0-9a-f]{8}$/);
  assert.ok(module.includes(stamp));
  assert.equal(module.match(/Google LLC/g)?.length, 1);
  assert.match(read('licences.txt'), /^lit-html\s+BSD 3-Clause License/m);
  assert.match(read('licences.txt'), /^fflate\s+MIT License/m);
});

test('every extra loads with no other file in reach', async () => {
  for (const id of Object.keys(IMPORTS).filter((name) => !IN_SPLIT_BUILD.includes(name))) {
    const file = `${id}-${stamp}.js`;
    // A module at a data: address can resolve no relative path and no package.
    const extra = await import(`data:text/javascript,${encodeURIComponent(read(file))}`).catch(() =>
      assert.fail(`${file} does not load`),
    );
    assert.ok(extra.default, file);
  }
});

test('files.json accounts for every file of the site', () => {
  const list = JSON.parse(read('files.json'));
  assert.equal(list.release, stamp);
  assert.deepEqual([...list.files, ...Object.keys(list.unserved)].sort(), filesIn(SITE));
  assert.equal(list.unserved._headers, read('_headers'));
});

test('_headers gives stamped files a long life, and has entry files checked each time', () => {
  const rules = [...read('_headers').matchAll(/^(\S+)\n {2}Cache-Control: (.+)$/gm)];
  const cachingOf = (file) =>
    rules
      .filter(([, path]) => new RegExp(`^${path.replace('*', '.*')}$`).test(`/${file}`))
      .map(([, , value]) => value);
  for (const file of filesIn(SITE).filter((name) => /\.(js|css|html|json)$/.test(name))) {
    const expected = file.includes(stamp) ? 'public, max-age=31536000, immutable' : 'no-cache';
    assert.deepEqual(cachingOf(file), [expected], file);
  }
});

test('every script of every page opts out of Rocket Loader', () => {
  for (const page of files.filter((file) => file.endsWith('.html') && file !== '404.html')) {
    const tags = [...read(page).matchAll(/(<script\b[^>]*>).*?<\/script>/gs)].map(([, tag]) => tag);
    assert.ok(tags.length, page);
    for (const tag of tags) assert.match(tag, /^<script data-cfasync="false"/, page);
  }
});
