// The backups' gzip, which works in pieces, against Node's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { mulberry32 } from '../../src/engine/random.js';
import { gunzip, gzip } from '../../src/platform/backup/gzip.js';

/** On both sides of a piece's end, and of the library's buffer. */
const LENGTHS = [0, 1, 1024, 32_767, 32_768, 32_769, 98_304, 98_305, 300_000];

/** The fewer the kinds of byte, the better they zip. */
function bytesOf(length, kinds) {
  const random = mulberry32(length + kinds);
  return Buffer.from(Array.from({ length }, () => Math.floor(random() * kinds)));
}

const samples = LENGTHS.flatMap((length) => [1, 4, 256].map((kinds) => bytesOf(length, kinds)));

test('Node unzips what is zipped here', async () => {
  for (const bytes of samples) {
    assert.ok(bytes.equals(gunzipSync(await gzip(bytes))), `${bytes.length} bytes`);
  }
});

test('what Node zips is unzipped here, up to the limit exactly', async () => {
  for (const bytes of samples) {
    const zipped = gzipSync(bytes);
    assert.ok(bytes.equals(await gunzip(zipped, bytes.length)), `${bytes.length} bytes`);
    assert.equal(await gunzip(zipped, bytes.length - 1), undefined);
  }
});

test('a file that is cut short anywhere is refused', async () => {
  const zipped = gzipSync(bytesOf(500, 4));
  for (let length = 0; length < zipped.length; length++) {
    await assert.rejects(gunzip(zipped.subarray(0, length), 1_000_000), `${length} bytes`);
  }
});
