// The scorer, against one that tries every word in every line; and the faces.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { faceOf, findWords, pointsOf } from '../../../src/games/squares/scoring.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { linesOf, listed, open, runs } from '../support.js';

const bruteForce = (letters, words) =>
  linesOf(letters).map((line) =>
    Math.max(
      0,
      ...words.filter((word) => word[2] && line.includes(word)).map(({ length }) => length),
    ),
  );

const rankIn = (words) => (word) => (words.includes(word) ? 0 : undefined);
const gridOf = (...rows) => [...rows.join('').padEnd(25)].map((letter) => letter.trim());
const wordsIn = (letters, words) =>
  findWords(letters, rankIn(words))
    .map(({ word }) => word)
    .filter(Boolean);

test('agrees with brute force on any grid, full or not, and any list', () => {
  const grids = fc.array(fc.constantFrom(...'aaaabbbb', ''), { minLength: 25, maxLength: 25 });
  const property = fc.property(
    grids,
    fc.array(fc.stringMatching(/^[ab]{2,5}$/), { maxLength: 25, size: 'max' }),
    (letters, words) => {
      const finds = findWords(letters, rankIn(words));
      assert.deepEqual(
        finds.map(({ word }) => word.length),
        bruteForce(letters, words),
      );
      for (const { word, cells } of finds)
        assert.equal(cells.map((cell) => letters[cell]).join(''), word);
    },
  );
  fc.assert(property, runs(1000));
});

for (const lang of LANGUAGES) {
  test(`the shipped game agrees with brute force over the word sources (${lang})`, async () => {
    const game = await open('squares', lang, Infinity);
    const words = listed(lang, 'allowed-3.txt', 'allowed-4.txt', 'allowed-5.txt');
    const row = fc.tuple(fc.nat(words.length - 1), fc.stringMatching(/^[aeirst]{2}$/), fc.nat(2));
    const property = fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), (rows) => {
      const letters = rows.flatMap(([index, edge, shift]) => [
        ...(edge + words[index] + edge).slice(shift, shift + 5),
      ]);
      const { score } = game.report({ dealt: '', letters, moves: [] }, '', false);
      assert.equal(
        score,
        bruteForce(letters, words).reduce((sum, points) => sum + points),
      );
    });
    fc.assert(property, runs(100));
  });
}

test('a line scores only its longest word, wherever that lies', () => {
  const words = ['art', 'tar', 'star', 'tart', 'start'];
  assert.deepEqual(wordsIn(gridOf('start', 'xtart', 'xartx', 'tarxx'), words), [
    'start',
    'tart',
    'art',
    'tar',
  ]);
});

test('two letters, diagonals, backward words, and words over a gap or round a corner score nothing', () => {
  const grids = [
    gridOf('at'),
    gridOf('c    ', ' a   ', '  t  '),
    gridOf('tac'),
    gridOf('ca t '),
    gridOf('   ca', 't'),
  ];
  assert.deepEqual(
    grids.flatMap((letters) => wordsIn(letters, ['at', 'cat'])),
    [],
  );
});

test('a word square earns the most: 50', () => {
  const words = ['heart', 'ember', 'abuse', 'resin', 'trend'];
  assert.equal(pointsOf(findWords(gridOf(...words), rankIn(words))), 50);
});

test('each score has its face', () => {
  const bands = [
    ['😢', 20],
    ['😞', 10],
    ['😃', 4],
    ['😄', 4],
    ['😂', 4],
    ['🥳', 4],
    ['😇', 4],
    ['🏆', 1],
  ];
  assert.deepEqual(
    Array.from({ length: 51 }, (_, points) => faceOf(points)),
    bands.flatMap(([face, width]) => Array(width).fill(face)),
  );
});
