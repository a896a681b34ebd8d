// The daily guessing game, as it is seen, told and shared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { sourcesOf } from '../../../words/tools/lists.js';
import { scheduleOf } from '../../../words/tools/pack.js';
import { MISSES, open, playing, typing } from '../support.js';

const game = await open('guess', 'en');
const after = (...words) => playing(game, 'apple', typing(...words));
const lost = after(...MISSES);

test('says why a word is refused', () => {
  assert.deepEqual(after('zz', 'zzz').refusals.map(game.explain), [
    'Not in word list: five letters are needed',
    'Not in word list',
  ]);
});

test('accepts the answer of a save even if the list lacks it', () => {
  assert.deepEqual(playing(game, 'zzzzz', typing('zzzzz')).save.scores, [1]);
});

test('shows the draft in the next of six rows', () => {
  const { rows } = game.view(after('panda').board, 'ma').grid;
  assert.deepEqual(
    rows.map(({ cells }) => cells.map(({ letter }) => letter).join('')),
    ['panda', 'ma', '', '', '', ''],
  );
  assert.equal(
    rows.findIndex(({ kind }) => kind === 'active'),
    1,
  );
});

test('never takes a key back from green to yellow, or from yellow to grey', () => {
  const { a, p, n } = game.view(after('angry', 'panda').board, '').keys.marks;
  assert.deepEqual([a, p, n], ['green', 'yellow', 'grey']);
});

test('tells a row in one sentence', () => {
  assert.equal(
    game.tell(after('ample').board),
    'A right place, M not in the word, P right place, L right place, E right place.',
  );
});

test('keeps the answer back until the end, unless debugging', () => {
  const { board } = after('panda');
  assert.doesNotMatch(
    JSON.stringify([game.report(board, '', false), game.view(board, '')]),
    /apple/i,
  );
  assert.equal(game.report(board, '', true).puzzle.answer, 'apple');
  assert.deepEqual(
    [game.report(lost.board, '', false).puzzle, game.report(lost.board, '', false).score],
    [{ answer: 'apple' }, undefined],
  );
  assert.match(game.view(lost.board, '').status, /The word was APPLE/);
});

test('shares a win, a hard win and a loss', () => {
  const shared = ({ board, save }) => game.share(board, save);
  assert.deepEqual(shared(after('panda', 'apple')), {
    score: '2/6',
    picture: ['🟨🟨⬛⬛⬛', '🟩🟩🟩🟩🟩'],
    sentence: 'solved in 2 of 6 guesses.',
  });
  assert.equal(shared(playing(game, 'apple', typing('panda', 'apple'), true)).score, '2/6*');
  assert.equal(shared(lost).score, 'X/6');
  assert.equal(shared(after(...MISSES.slice(1), 'apple')).score, '6/6');
});

test('shows a French answer with its accents', async () => {
  const french = await open('guess', 'fr');
  const { board, save } = playing(
    french,
    'ecole',
    typing('table', 'monde', 'fruit', 'chien', 'rouge', 'pluie'),
  );
  await french.loadEnding(board);
  assert.match(french.view(board, '').status, /ÉCOLE/);
  assert.equal(french.resultNotes(board, save)[0].definitions[0].spelling, 'école');
});

for (const lang of LANGUAGES) {
  test(`deals every launch answer once in a round (${lang})`, async () => {
    const { launch } = scheduleOf(sourcesOf(lang), 'answers-5');
    const { deal } = await open('guess', lang);
    assert.deepEqual(launch.map((_, index) => deal(-1 - index)).sort(), launch);
  });

  test(`the example in the help has all three marks (${lang})`, async () => {
    const { cells } = (await open('guess', lang)).help()[1].grid.rows[0];
    assert.deepEqual(
      cells.map(({ mark }) => mark),
      ['green', 'yellow', 'grey', 'grey', 'grey'],
    );
  });
}
