// Marks and hard mode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { restore } from '../../../src/engine/player.js';
import { readSave, writeSave } from '../../../src/engine/save.js';
import { hardModeRefusal } from '../../../src/games/guess/rules.js';
import { score } from '../../../src/games/guess/score.js';
import { open, playing, runs, typing } from '../support.js';

/** Few letters, so that repeats are common. */
const words = fc.stringMatching(/^[a-d]{5}$/);
const count = (word, letter) => [...word].filter((other) => other === letter).length;

for (const [answer, guess, marks] of [
  ['abbey', 'babes', 'yellow yellow green green grey'],
  ['lever', 'eeeee', 'grey green grey green grey'],
  ['crane', 'crane', 'green green green green green'],
  ['apple', 'panda', 'yellow yellow grey grey grey'],
  ['llama', 'skill', 'grey grey grey yellow yellow'],
]) {
  test(`marks ${guess} against ${answer}`, () =>
    assert.deepEqual(score(guess, answer), marks.split(' ')));
}

test('marks every match green, and each letter as often as both words have it, yellows leftmost', () => {
  const property = fc.property(words, words, (guess, answer) => {
    const marks = score(guess, answer);
    assert.deepEqual(
      marks.map((mark) => mark === 'green'),
      [...guess].map((letter, index) => letter === answer[index]),
    );
    for (const letter of guess) {
      const own = marks.filter((_, index) => guess[index] === letter);
      assert.equal(
        own.length - count(own, 'grey'),
        Math.min(count(guess, letter), count(answer, letter)),
      );
      assert.doesNotMatch(own.join(), /grey.*yellow/);
    }
  });
  fc.assert(property, runs(1000));
});

test('hard mode refuses just the guesses that move a green or leave a found letter out', () => {
  const property = fc.property(
    words,
    fc.array(words, { maxLength: 2 }),
    words,
    (answer, guesses, guess) => {
      const keepsTo = (earlier) => {
        const marks = score(earlier, answer);
        const unused = [...guess];
        const uses = (letter) =>
          unused.includes(letter) && unused.splice(unused.indexOf(letter), 1);
        return [...earlier].every(
          (letter, at) =>
            marks[at] === 'grey' ||
            (uses(letter) && (marks[at] === 'yellow' || guess[at] === letter)),
        );
      };
      assert.equal(
        hardModeRefusal({ answer, guesses }, guess) === undefined,
        guesses.every(keepsTo),
      );
      assert.equal(hardModeRefusal({ answer, guesses }, answer), undefined);
    },
  );
  fc.assert(property, runs(2000));
});

test('hard mode knows of two Ls, after a reload too', async () => {
  const game = await open('guess', 'en');
  const reloaded = restore(
    game,
    readSave(writeSave(playing(game, 'llama', typing('skill'), true).save)),
  );
  assert.deepEqual(playing(game, reloaded, typing('plant'), true).refusals.map(game.explain), [
    'Guess must contain two Ls',
  ]);
  assert.deepEqual(playing(game, reloaded, typing('plant'), false).save.moves, ['skill', 'plant']);
});

test('a hard-mode refusal names the letter and, for a green, its place', async () => {
  const explained = async (lang, ...guesses) => {
    const game = await open('guess', lang);
    return guesses.map((guess) =>
      game.explain(hardModeRefusal({ answer: 'crane', guesses: ['crank'] }, guess)),
    );
  };
  assert.deepEqual(await explained('en', 'brand', 'clank', 'crony', 'crash'), [
    '1st letter must be C',
    '2nd letter must be R',
    '3rd letter must be A',
    '4th letter must be N',
  ]);
  assert.deepEqual(await explained('fr', 'brand', 'clank'), [
    'La 1re lettre doit être un C',
    'La 2e lettre doit être un R',
  ]);
});
