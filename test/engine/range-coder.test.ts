// The range-coded form of a word list gives back exactly the list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { unpack } from '../../src/engine/lexicon.js';
import { rangeDecode } from '../../src/engine/range-coder.js';
import coded from '../../src/generated/extras/words-5-en-coded.js';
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

test('the words in the module are those of words/en', () => {
  assert.deepEqual(unpack(coded.lexicon.packed), sourcesOf('en').words('allowed-5.txt'));
});
