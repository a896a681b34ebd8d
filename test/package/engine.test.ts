// `five-letters/engine` plays a whole guessing game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newGame, press } from '../../src/engine/index.js';

const play = (answer: string, words: string, options?) =>
  words
    .split(' ')
    .flatMap((word) => [...word, 'Enter'])
    .reduce((game, key) => press(game, key, options), newGame(answer));

test('a win gives the rows and the keys’ marks, and then takes no key', () => {
  const game = play('Año', 'ÑAM año');
  assert.deepEqual([game.status, game.guesses, game.rows.length], ['won', ['ñam', 'año'], 6]);
  assert.deepEqual(
    game.rows[0].map(({ mark }) => mark),
    ['yellow', 'yellow', 'grey'],
  );
  assert.deepEqual(game.marks, { a: 'green', ñ: 'green', o: 'green', m: 'grey' });
  assert.equal(press(game, 'a'), game);
});

test('six misses lose', () => {
  assert.equal(play('ox', 'aa bb cc dd ee').status, 'playing');
  assert.equal(play('ox', 'aa bb cc dd ee ff').status, 'lost');
});

test('a refusal costs nothing, and lasts until the next key', () => {
  const refused = play('cat', 'xxx', { accepts: (word) => word === 'cot' });
  assert.deepEqual([refused.refusal, refused.guesses], [{ reason: 'unknown-word' }, []]);
  const mended = press(refused, 'Backspace');
  assert.deepEqual([mended.refusal, mended.draft], [undefined, 'xx']);
  assert.equal(play('cat', 'cow dog', { hard: true }).refusal.reason, 'keep-green');
  assert.equal(play('cat', 'c!1').refusal.reason, 'too-short');
});

test('an answer that cannot be played is named', () => {
  assert.throws(() => newGame('ice cream'), /2 to 15 letters, not “ice cream”/);
});
