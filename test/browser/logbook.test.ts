// The history that is kept at hand always agrees with the store.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Logbook } from '../../src/browser/logbook.js';
import { device, runs, won, wonDays } from './support.js';

const SERIES = 'five.guess.en.';
const KEYS = ['0', '1', '2', '10', 'practice', 'weekend.2']
  .map((end) => SERIES + end)
  .concat('five.guess.fr.1', 'five.settings');

const scoresIn = ({ history }) =>
  Object.fromEntries([...history].map(([day, { scores }]) => [day, scores[0]]));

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
      const logbook = new Logbook(store, SERIES);
      const readers = [0, 1, 2].map(() => logbook.catchUp());
      const expected = { 0: 1, 1: 2, 2: 3 };
      for (const { key, guesses, isNamed, reader } of changes) {
        if (readers[reader].next().done) readers[reader] = logbook.catchUp();
        store.write(key, typeof guesses === 'number' ? won(guesses) : guesses);
        logbook.outdate(isNamed ? key : undefined);
        const day = /en\.(\d+)$/.exec(key)?.[1];
        if (day && typeof guesses === 'number') expected[day] = guesses;
        else if (day) delete expected[day];
      }
      assert.deepEqual(scoresIn(logbook), expected);
    }),
    runs(),
  );
});

test('once it has caught up, it reads only the save that has changed', (t) => {
  const { store } = device(wonDays(100));
  const logbook = new Logbook(store, SERIES);
  assert.equal(logbook.history.size, 100);
  const [get, keys] = [t.mock.method(store, 'get'), t.mock.method(store, 'keys')];
  store.write(`${SERIES}100`, won(4));
  logbook.outdate(`${SERIES}100`);
  assert.deepEqual(
    [scoresIn(logbook)[100], get.mock.callCount(), keys.mock.callCount()],
    [4, 1, 0],
  );
});
