// What the rate limiter is told about a caller.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bucketOf, checkRate } from '../../src/tally/gate.js';

const NOW = Date.UTC(2026, 5, 1);

test('the limiter gets a 16-bit bucket, never an address', async () => {
  const keys = [];
  const limiter = { limit: async ({ key }) => ({ success: keys.push(key) > 0 }) };
  const addresses = Array.from({ length: 200 }, (_, host) => `192.0.2.${host}`);
  for (const address of addresses)
    await checkRate(
      { headers: new Headers({ 'CF-Connecting-IP': address }) } as Request,
      limiter,
      NOW,
    );
  assert.ok(keys.every((key) => /^\d+$/.test(key) && +key < 65_536));
  assert.ok(new Set(keys).size > 195, 'neighbours have buckets of their own');
});

test('a bucket lasts a day', () => {
  assert.equal(bucketOf('192.0.2.1', NOW), bucketOf('192.0.2.1', NOW + 60_000));
  assert.notEqual(bucketOf('192.0.2.1', NOW), bucketOf('192.0.2.1', NOW + 86_400_000));
});

test('an IPv6 network is one caller, however it is written', () => {
  const bucket = bucketOf('2001:db8:0:0:1:2:3:4', NOW);
  for (const address of ['2001:db8::', '2001:db8::9', '2001:db8::a:b:c:d'])
    assert.equal(bucketOf(address, NOW), bucket);
  assert.notEqual(bucketOf('2001:db8::1:a:b:c:d', NOW), bucket);
  assert.notEqual(bucketOf('::ffff:192.0.2.1', NOW), bucketOf('::ffff:192.0.2.2', NOW));
});
