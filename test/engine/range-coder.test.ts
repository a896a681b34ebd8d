// The range-coded form of a word list gives back exactly the list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { unpack } from '../../src/engine/lexicon.js';
import { rangeDecode } from '../../src/engine/range-coder.js';
import english from '../../src/generated/en/guess.js';
import french from '../../src/generated/fr/guess.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { rangeEncode } from '../../words/tools/range-encoder.js';

test('any list comes back whole, whether or not the known words are in it', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[abez]{3}[a-z]$/), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(words, words, (list, known) =>
      assert.deepEqual(
        unpack([...rangeDecode(rangeEncode(list, known), known)].join('')),
        [...list].sort(),
      ),
    ),
    { seed: 57, numRuns: 60 },
  );
});

for (const [lang, game] of [
  ['en', english],
  ['fr', french],
] as const) {
  test(`the shipped five-letter words are those of words/${lang}`, () => {
    assert.deepEqual(unpack(game.lexicon.packed), sourcesOf(lang).words('allowed-5.txt'));
  });
}
