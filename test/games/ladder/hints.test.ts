// Hints, and the choice between a shortest route and one through ordinary words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restore } from '../../../src/engine/player.js';
import { newSave, readSave, writeSave } from '../../../src/engine/save.js';
import { statsOf } from '../../../src/engine/statistics.js';
import { BACK, GIVE_UP, HINT } from '../../../src/games/ladder/board.js';
import { playing, typing } from '../support.js';
import { smallGame } from './support.js';

const DEAL = 'cold warm 4';
const game = smallGame();
const after = (...inputs) => playing(game, DEAL, inputs);
const hinting = (times) => Array(times).fill([HINT, 'enter']).flat();

function routesOf(other) {
  const [{ route, lines }] = other.resultNotes(other.start(DEAL), newSave(DEAL));
  return [route.join(' '), ...lines.map((line) => line.replaceAll('\u00a0›', ''))];
}

test('typing replaces a hint, also after a reload', () => {
  const asked = after(...typing('cord'), HINT);
  const reloaded = restore(game, readSave(writeSave(asked.save)));
  for (const play of [asked, reloaded]) {
    assert.equal(play.save.draft, 'word');
    assert.deepEqual(playing(game, play, typing('card')).save.moves, ['cord', HINT, 'card']);
  }
});

test('a hint can be edited, and a letter too many leaves the player’s own word alone', () => {
  assert.equal(after(HINT, 'backspace', 'k').save.draft, 'cork');
  assert.equal(after(HINT, ...'boldx').save.draft, 'bold');
});

test('a word on the ladder is refused for free, until it has been stepped back from', () => {
  for (const again of ['cold', 'cord']) {
    const climbed = again === 'cold' ? ['cord'] : ['cord', 'word', 'lord'];
    const { save, refusals } = after(...typing(...climbed, again));
    assert.deepEqual([save.moves, refusals], [climbed, [{ reason: 'repeated' }]]);
  }
  assert.deepEqual(after(...typing('cord'), BACK, ...typing('cord')).refusals, []);
});

test('a save with a repeated word still replays, and plays on', () => {
  const play = restore(game, { ...newSave(DEAL), moves: ['bold', 'cold'] });
  assert.deepEqual(playing(game, play, hinting(4)).save.scores, [2]);
});

test('where the way on is back down the ladder, the hint is to step back', () => {
  const { board, save } = after(...typing('bold'), 'x', HINT);
  assert.deepEqual([save.draft, board.hints], ['', 1]);
  assert.equal(game.view(board, '').status, 'Try stepping back to COLD.');
});

test('of two shortest routes, the ordinary one is shown and hinted', () => {
  const other = smallGame({ ordinary: ['cold', 'cord', 'card', 'ward'] });
  assert.deepEqual(routesOf(other), ['cold cord card ward warm']);
  const { board } = playing(other, DEAL, hinting(4));
  assert.deepEqual(other.report(board, '', false).moves, ['cord', 'card', 'ward', 'warm']);
});

test('where par needs an obscure word, the ordinary route is shown beside it', () => {
  const ordinary = ['bard', 'bold', 'bond', 'band', 'cold', 'ward', 'warm'];
  const other = smallGame({ words: [...ordinary, 'wold', 'word'].sort(), ordinary });
  assert.deepEqual(routesOf(other), [
    'cold wold word ward warm',
    'With everyday words, 6 moves: COLD BOLD BOND BAND BARD WARD WARM',
  ]);
  assert.deepEqual(playing(other, DEAL, hinting(4)).save.scores, [0], 'hints still make par');
});

test('a hinted ladder is marked in the archive and the statistics', () => {
  const plain = after(...typing('cord', 'card', 'ward', 'warm')).save;
  const saves = [plain, after(...hinting(4)).save, after(HINT, GIVE_UP).save, after(HINT).save];
  assert.deepEqual(saves.slice(0, 2).map(game.markOf), [
    undefined,
    { sign: '💡', spoken: 'with a hint' },
  ]);
  const history = new Map(saves.entries());
  const [, { lines }] = game.statistics({ stats: statsOf(history, 3), figures: [], history });
  assert.equal(lines.at(-1), 'Wins with a hint: 1 of 2.');
});
