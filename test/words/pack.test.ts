// What is shipped, against the word files that it is made from.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { definitionIn, isAmongPacked, unpack } from '../../src/engine/lexicon.js';
import { answersOn } from '../../src/games/guess/answers.js';
import { shardOf } from '../../src/games/guess/words.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { definitionShards, everydayWords, fiveLetters } from '../../words/tools/pack.js';

for (const lang of LANGUAGES) {
  const sources = sourcesOf(lang);

  test(`${lang}: a review knows every everyday word, at launch and ten years on`, () => {
    const everyday = sources.words('everyday.txt').filter((word) => word.length === 5);
    for (const day of [0, 3653]) {
      const answers = answersOn(fiveLetters(sources), day);
      const known = new Set([...answers, ...unpack(everydayWords(sources))]);
      assert.deepEqual(
        everyday.filter((word) => !known.has(word)),
        [],
      );
    }
  });

  test(`${lang}: every answer is accepted, and defined in the file that its name leads to`, () => {
    const shards = definitionShards(sources);
    const { lexicon } = fiveLetters(sources);
    for (const [word, , meaning] of sources.rows('answers-5.tsv')) {
      assert.ok(isAmongPacked(lexicon.packed, word), word);
      assert.equal(definitionIn(shards[shardOf(word)], word).meaning, meaning);
    }
  });
}
