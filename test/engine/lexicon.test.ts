// Packed words, their subsets, and the list as it stood on a day.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fold, isPlain } from '../../src/engine/fold.js';
import {
  definitionIn,
  isAmongPacked,
  select,
  unpack,
  wordChanges,
  wordsOn,
} from '../../src/engine/lexicon.js';
import { pack, packLexicon, selectionOf } from '../../words/tools/encode.js';
import { runs } from '../games/support.js';

test('unpacks what was packed', () => {
  assert.deepEqual(unpack('abacKfTsEH'), ['aback', 'abaft', 'abase', 'abash']);
  const lists = fc.uniqueArray(fc.stringMatching(/^[abz]{4}$/)).map((words) => words.sort());
  fc.assert(
    fc.property(lists, (words) => assert.deepEqual(unpack(pack(words)), words)),
    runs(),
  );
});

test('finds a packed word, and no other word of any length', () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[abz]{4}$/)).map((words) => words.sort());
  const asked = ['', 'ab', 'baz', 'abba', 'baba', 'zaza', 'zzzz', 'aaaa', 'cabz', 'abbaz'];
  fc.assert(
    fc.property(lists, (words) => {
      for (const word of [...words, ...words.map((each) => each.slice(1)), ...asked])
        assert.equal(isAmongPacked(pack(words), word), words.includes(word), word);
    }),
    runs(),
  );
});

test('selects what was chosen, however many words lie between', () => {
  const words = Array.from({ length: 400 }, (_, index) => `${index}`);
  for (let gap = 0; gap < 300; gap++) {
    const chosen = [words[gap], words[gap + 1]];
    assert.deepEqual(
      select(words, selectionOf(words, chosen)),
      chosen,
      `after skipping ${gap} words`,
    );
  }
});

test('undoes the changes that are later than a day', () => {
  const changes = [
    [5, 'cat', true],
    [8, 'bee', false],
    [8, 'dog', false],
    [9, 'dog', true],
  ];
  const lexicon = packLexicon(['ant', 'cat', 'dog'], changes);
  assert.deepEqual(wordChanges(lexicon), changes);
  assert.deepEqual(
    [4, 5, 8, 9].map((day) => wordsOn(lexicon, day).join(' ')),
    ['ant bee dog', 'ant bee cat dog', 'ant cat', 'ant cat dog'],
  );
});

test('reads definitions, with a spelling only where it differs', () => {
  const table = 'ecole\tnom\tOn y apprend.\técole\nlivre\tnom\tOn le lit.';
  assert.deepEqual(
    ['ecole', 'livre', 'liv', 'nom'].map((word) => definitionIn(table, word)),
    [
      { spelling: 'école', partOfSpeech: 'nom', meaning: 'On y apprend.' },
      { spelling: 'livre', partOfSpeech: 'nom', meaning: 'On le lit.' },
      undefined,
      undefined,
    ],
  );
});

test('folds accents, cedillas and ligatures, and nothing else', () => {
  assert.deepEqual(['Cœur', 'É', 'e\u0301te\u0301', 'ÇA', 'Æ', 'naïf'].map(fold), [
    'coeur',
    'e',
    'ete',
    'ca',
    'ae',
    'naif',
  ]);
  assert.deepEqual(['abc', '', 'a b', 'a\n', fold('Я')].map(isPlain), [
    true,
    false,
    false,
    false,
    false,
  ]);
});
