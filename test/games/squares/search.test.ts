// The best grid found for a day's letters.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newSave } from '../../../src/engine/save.js';
import { bestGrid } from '../../../src/games/squares/search.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { filling, linesOf, listed, notesOf, open, playing, returned } from '../support.js';

const SQUARE = ['heart', 'ember', 'abuse', 'resin', 'trend'];

const lettersOf = ({ grid }) => grid.rows.flatMap(({ cells }) => cells.map(({ letter }) => letter));
/** The coarse words in a grid, but for those that are only part of a harmless word. */
const coarseIn = (letters, coarse, words) =>
  coarse.filter((bad) =>
    linesOf(letters).some(
      (line) =>
        line.includes(bad) &&
        !words.some((word) => line.includes(word) && word.includes(bad) && !coarse.includes(word)),
    ),
  );

test('finds a word square where the list has one', () => {
  const words = [...SQUARE, 'hears', 'trend', 'art', 'ear', 'end', 'bus', 'tree'];
  assert.equal(returned(bestGrid('heartembusin', words, [])).join(''), SQUARE.join(''));
});

test('gives that square up rather than show a coarse word', () => {
  const words = SQUARE.filter((word) => word !== 'resin');
  assert.deepEqual(
    coarseIn(returned(bestGrid('heartembusin', words, ['resin'])), ['resin'], words),
    [],
  );
});

test('keeps a harmless word that has a coarse one inside it', () => {
  for (const coarse of ['bus', 'mber'])
    assert.equal(returned(bestGrid('heartembusin', SQUARE, [coarse])).join(''), SQUARE.join(''));
});

test('places every dealt letter, however useless', () => {
  const letters = returned(bestGrid('zzzzqqqqxxxx', SQUARE, []));
  assert.deepEqual(
    [
      letters.length,
      letters
        .filter((letter) => 'qxz'.includes(letter))
        .sort()
        .join(''),
    ],
    [25, 'qqqqxxxxzzzz'],
  );
});

for (const lang of LANGUAGES) {
  const coarse = listed(lang, 'coarse.txt');
  const game = await open('squares', lang, 358);
  const notesAfter = (yesterday) =>
    game.resultNotes(game.start(game.deal(358)), newSave(''), yesterday);

  test(`the grid can be played for the score that it claims, and has no coarse word (${lang})`, async () => {
    for (const day of [0, 1, 2]) {
      const note = notesOf(notesAfter(day)).at(-1);
      const dated = await open('squares', lang, day);
      const [score] = playing(dated, dated.deal(day), filling(lettersOf(note), dated.deal(day)))
        .save.scores;
      assert.ok(
        score >= 44 && note.heading.includes(`${score}`),
        `${note.heading}, played for ${score}`,
      );
      assert.deepEqual(
        coarseIn(lettersOf(note), coarse, listed(lang, 'allowed-4.txt', 'allowed-5.txt')),
        [],
      );
    }
  });

  test(`finds the same grid in the same steps, even while another search runs (${lang})`, () => {
    const words = listed(lang, 'allowed-3.txt', 'allowed-4.txt', 'allowed-5.txt');
    const search = (day) => bestGrid(game.deal(day), words, coarse);
    const run = (steps, between = () => {}) => {
      for (let pauses = 0; ; pauses++, between()) {
        const { done, value } = steps.next();
        if (done) return { pauses, value };
      }
    };
    const other = search(4);
    const alone = run(search(3));
    assert.deepEqual(
      run(search(3), () => other.next()),
      alone,
    );
    assert.ok(alone.pauses > 300, `only ${alone.pauses} pauses`);
  });

  test(`the other notes come first, and a day is searched only once (${lang})`, () => {
    const [first, second] = [[...notesAfter(5)], [...notesAfter(5)]];
    assert.deepEqual(notesOf(second), notesOf(first));
    assert.ok(first[0] && first[1] && first.length > 300 && second.length < 20);
  });
}
