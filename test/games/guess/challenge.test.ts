// A challenge's code, whole and damaged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readChallenge, writeChallenge } from '../../../src/games/guess/challenge/code.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { open, playing, runs, typing } from '../support.js';

const challenges = fc.tuple(fc.constantFrom(...LANGUAGES), fc.stringMatching(/^[a-z]{4,7}$/));

test('a link that was sent stays readable', () =>
  assert.equal(readChallenge('en-62wusycuf'), 'apple'));

test('a code is safe in a link, gives its word back and shows no letter of it in place', () => {
  const property = fc.property(challenges, ([lang, word]) => {
    const code = writeChallenge(lang, word);
    assert.equal(encodeURIComponent(code), code);
    assert.equal(readChallenge(code), word);
    assert.ok([...code.slice(-word.length)].every((character, index) => character !== word[index]));
  });
  fc.assert(property, runs(500));
});

test('a code that is cut short, or has a character changed, added or lost, is refused', () => {
  const property = fc.property(
    challenges,
    fc.nat(),
    fc.stringMatching(/^[a-z\d%-]?$/),
    fc.constantFrom(0, 1, 99),
    (challenge, place, put, taken) => {
      const code = writeChallenge(...challenge);
      const at = place % code.length;
      const damaged = code.slice(0, at) + put + code.slice(at + taken);
      assert.equal(readChallenge(damaged), damaged === code ? challenge[1] : undefined);
    },
  );
  fc.assert(property, runs(2000));
});

test('other text is no code', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => readChallenge(text) === undefined),
    runs(),
  );
});

test('a challenge deals its word on any day, whatever else the page asks for', async () => {
  const challenge = writeChallenge('en', 'zork');
  const game = await open('guess', 'en', 5, { challenge, edition: 'food', words: 'apple' });
  assert.deepEqual(
    [game.deal(5), game.deal(-900), game.challenge, game.edition],
    ['zork', 'zork', challenge, undefined],
  );
  assert.deepEqual(playing(game, 'zork', typing('word', 'zork')).save.scores, [2]);
});

test('a damaged code gets a clear message', async () => {
  await assert.rejects(
    open('guess', 'en', 0, { challenge: 'en-0000' }),
    /challenge link is damaged/,
  );
  await assert.rejects(open('guess', 'fr', 0, { challenge: 'fr-0000' }), /défi est endommagé/);
});
