// Seeded order, and edits to a list that leave released days alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { hash, mulberry32, shuffle } from '../../src/engine/random.js';
import { answersFrom } from '../../src/engine/schedule.js';
import { runs } from '../games/support.js';

const launch = [...'abcdefghij'];
const played = (amendments, from, to) =>
  Array.from(
    { length: to - from },
    (_, index) => answersFrom({ launch, seed: 7, amendments }, from + index)[0],
  );

test('draws the standard mulberry32 and FNV-1a numbers', () => {
  const random = mulberry32(1);
  assert.deepEqual(
    [random(), random(), random()],
    [0.6270739405881613, 0.002735721180215478, 0.5274470399599522],
  );
  assert.deepEqual(['', 'a', 'foobar'].map(hash), [0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test('shuffles a copy, into every order about as often', () => {
  const counts = {};
  const items = Object.freeze([...'abc']);
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffle(items, seed).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  assert.deepEqual(Object.keys(counts).sort(), ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  for (const count of Object.values<number>(counts))
    assert.ok(Math.abs(count - 1000) < 100, `${count}`);
});

test('plays the shuffled list round and round, before the first day too', () => {
  const order = shuffle(launch, 7);
  assert.deepEqual(played([], -10, 20), [...order, ...order, ...order]);
});

test('plays new answers at the end of the round under way', () => {
  const order = shuffle(launch, 7);
  assert.deepEqual(played([{ turn: 14, add: ['x'] }], 10, 32), [...order, 'x', ...order, 'x']);
});

test("puts a replacement in the old answer's place from its turn on", () => {
  const [first, ...rest] = shuffle(launch, 7);
  assert.deepEqual(played([{ turn: 10, replace: first, with: 'x' }], 0, 20), [
    first,
    ...rest,
    'x',
    ...rest,
  ]);
});

test('lets no amendment change an earlier turn, lose an answer or bring one back early', () => {
  const edits = fc.array(fc.record({ gap: fc.nat(15), added: fc.nat(3) }), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.property(edits, (steps) => {
    const amendments = [];
    const answers = [...launch];
    let turn = 0;
    for (const [index, { gap, added }] of steps.entries()) {
      turn += gap;
      const before = played(amendments, -3, turn);
      const add = Array.from({ length: added || 1 }, (_, place) => `new ${index} ${place}`);
      amendments.push(added ? { turn, add } : { turn, replace: answers.shift(), with: add[0] });
      answers.push(...add);
      assert.deepEqual(played(amendments, -3, turn), before);
      assert.deepEqual(played(amendments, turn, turn + answers.length).sort(), [...answers].sort());
    }
    const all = played(amendments, 0, turn + 40);
    all.forEach((word, index) =>
      assert.ok(
        !all.slice(index + 1, index + launch.length).includes(word),
        `${word} is back early`,
      ),
    );
  });
  fc.assert(property, runs(100));
});
