// A browser's storage in Node, and backups made without the code that is under test.
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Store } from '../../src/platform/store.js';

/** Options for a property test. FUZZ_RUNS lengthens it, and FUZZ_SEED varies it. */
export const runs = (numRuns = 200) => ({
  seed: Number(process.env.FUZZ_SEED ?? 2026),
  numRuns: Math.max(numRuns, Number(process.env.FUZZ_RUNS) || 0),
});

export const sizeOf = (values) => Object.entries(values).flat().join('').length;

/**
 * Installs a new localStorage that holds some values, and no more than `room` characters. `held`
 * reads it past the store.
 */
export function device(values = {}, room = Infinity) {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (room < Infinity && sizeOf({ ...storage, [key]: value }) > room)
        throw new DOMException('Full', 'QuotaExceededError');
      storage[key] = `${value}`;
    },
  };
  const storage = Object.assign(Object.create(methods), values);

  Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });
  return {
    store: new Store(() => localStorage),
    held: (): Record<string, string> => ({ ...storage }),
  };
}

export const codeOfText = (text, version = 1) =>
  `FIVE${version}-${gzipSync(text).toString('base64url')}.`;

export const codeOf = (values) => codeOfText(JSON.stringify(values));

export const assertRefused = (attempt, code) => assert.rejects(attempt, { code });

export const won = (guesses, more = {}) =>
  JSON.stringify({
    v: 1,
    deal: 'apple',
    moves: [...Array(guesses - 1).fill('crane'), 'apple'].join(' '),
    scores: [guesses],
    ...more,
  });

export const wonDays = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, day) => [`five.guess.en.${day}`, won(1 + (day % 6))]),
  );

/** Saves as play leaves them. The scores are few, so that two saves often share some. */
export const saves = fc
  .record({
    scores: fc.array(fc.constantFrom(null, 0, 3, 30), { maxLength: 3 }),
    moves: fc.array(fc.constantFrom('a0', 'b1', 'c2'), { maxLength: 4 }),
    draft: fc.constantFrom('', 'e'),
    isReplaying: fc.boolean(),
    rules: fc.constantFrom([], ['hard']),
    when: fc.constantFrom(undefined, 'late', 'early'),
  })
  .map(({ isReplaying, ...save }): any => ({
    ...save,
    deal: 'apple',
    attempt: save.scores.length + Number(isReplaying || !save.scores.length),
    touched: undefined,
  }));

/** A few small changes to a text: each takes some characters out at one place, and puts some in. */
export const harms = (pieces) =>
  fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 2, 7, 9999), pieces), {
    minLength: 1,
    maxLength: 3,
  });

export const harmed = (text, changes) =>
  changes.reduce((old, [place, taken, put]) => {
    const at = place % (old.length + 1);
    return old.slice(0, at) + put + old.slice(at + taken);
  }, text);
