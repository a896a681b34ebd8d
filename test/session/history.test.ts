// The history that is kept at hand always agrees with the store.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SaveHistory } from '../../src/session/history.js';
import { device, runs, won, wonDays } from '../platform/support.js';

const SERIES = 'five.guess.en.';
const FILING = { prefix: SERIES, holds: ({ series }) => !series };
const KEYS = ['0', '1', '2', '10', 'practice', 'weekend.2']
  .map((end) => SERIES + end)
  .concat('five.guess.fr.1', 'five.settings');

const scoresIn = ({ saves }) =>
  Object.fromEntries([...saves].map(([day, { scores }]) => [day, scores[0]]));

test('whatever is stored between two steps of reading, it ends up with the days of its own series', () => {
  const change = fc.record({
    key: fc.constantFrom(...KEYS),
    guesses: fc.constantFrom(1, 2, 3, 'damaged', null),
    isNamed: fc.boolean(),
    reader: fc.nat(2),
  });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
      const { store } = device(wonDays(3));
      const history = new SaveHistory(store, FILING);
      const readers = [0, 1, 2].map(() => history.catchUp());
      const expected = { 0: 1, 1: 2, 2: 3 };
      for (const { key, guesses, isNamed, reader } of changes) {
        if (readers[reader].next().done) readers[reader] = history.catchUp();
        store.write(key, typeof guesses === 'number' ? won(guesses) : guesses);
        history.outdate(isNamed ? key : undefined);
        const day = /en\.(\d+)$/.exec(key)?.[1];
        if (day && typeof guesses === 'number') expected[day] = guesses;
        else if (day) delete expected[day];
      }
      assert.deepEqual(scoresIn(history), expected);
    }),
    runs(),
  );
});

test('once it has caught up, it reads only the save that has changed', (t) => {
  const { store } = device(wonDays(100));
  const history = new SaveHistory(store, FILING);
  assert.equal(history.saves.size, 100);
  const [get, keys] = [t.mock.method(store, 'get'), t.mock.method(store, 'keys')];
  store.write(`${SERIES}100`, won(4));
  history.outdate(`${SERIES}100`);
  assert.deepEqual(
    [scoresIn(history)[100], get.mock.callCount(), keys.mock.callCount()],
    [4, 1, 0],
  );
});
