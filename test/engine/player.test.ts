// The player loop, on the guessing game's rules with a tiny list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, press, replay, restore } from '../../src/engine/player.js';
import { newSave } from '../../src/engine/save.js';
import { rules } from '../../src/games/guess/rules.js';
import { MISSES, playing, typing } from '../games/support.js';

const gameOf = (...words) =>
  rules({ answer: () => 'apple', accepts: (word) => words.includes(word) });
const game = gameOf('panda', 'maple', 'ample', ...MISSES);
const restored = (fields) => restore(game, { ...newSave('apple'), ...fields });

test('turns presses into a draft, and a draft into a move', () => {
  const { save } = playing(game, 'apple', [...typing('pandas'), ...'max', 'backspace']);
  assert.deepEqual(save, { ...newSave('apple'), moves: ['panda'], draft: 'ma' });
  assert.equal(press(game, playing(game, 'apple', 'panda'), 'enter').move, 'panda');
});

test('gives nothing for a press that does not apply', () => {
  for (const input of ['backspace', 'draw', 'A', 'é', 'ab', '', 3])
    assert.equal(press(game, begin(game, 'apple'), input), undefined);
  assert.equal(press(game, playing(game, 'apple', typing('apple')), 'a'), undefined);
});

test('charges nothing for a refusal, and keeps the draft', () => {
  const { save, refusals } = playing(game, 'apple', typing('zzz', 'zz'));
  assert.deepEqual(refusals, [{ reason: 'too-short', length: 5 }, { reason: 'unknown-word' }]);
  assert.deepEqual(save, { ...newSave('apple'), draft: 'zzzzz' });
});

test('keeps one score for each finish', () => {
  const first = playing(game, 'apple', typing('panda', 'apple'));
  const again = replay(game, first);
  assert.deepEqual(again.save, {
    ...newSave('apple'),
    scores: [2],
    attempt: 2,
    earlier: [{ attempt: 1, moves: ['panda', 'apple'], score: 2 }],
  });
  assert.equal(replay(game, playing(game, again, typing('panda'))).save.attempt, 2);
  assert.deepEqual(playing(game, again, typing(...MISSES)).save.scores, [2, null]);
});

test('does not count a finish twice when its moves were lost', () => {
  assert.deepEqual(playing(game, restored({ scores: [4] }), typing('apple')).save.scores, [4]);
});

test('replays a word that has since left the list', () => {
  const { save, board } = playing(game, 'apple', [...typing('panda'), 'm']);
  assert.deepEqual(restore(gameOf(), save), { save, board });
});

test('restores nothing from a senseless puzzle or move', () => {
  for (const fields of [
    { deal: 'a' },
    { moves: ['toolong'] },
    { moves: [''] },
    { moves: ['apple', 'panda'] },
    { moves: Array(7).fill('panda') },
  ]) {
    assert.equal(restored(fields), undefined);
  }
});

test('drops a senseless draft and keeps the rest', () => {
  for (const draft of ['toolong', 'A', '<b>'])
    assert.deepEqual(restored({ moves: ['panda'], draft }), restored({ moves: ['panda'] }));
  assert.equal(restored({ moves: ['apple'], draft: 'a' }).save.draft, '');
});

test('a save keeps the optional rules of its last move', () => {
  const hard = playing(game, 'apple', typing('maple'), true);
  assert.deepEqual(hard.save.rules, ['hard']);
  assert.deepEqual(playing(game, hard, typing('panda')).save.rules, []);
});
