// Five Ladder as it is played, on a list small enough to see whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restore } from '../../../src/engine/player.js';
import { newSave, readSave, writeSave } from '../../../src/engine/save.js';
import { statsOf } from '../../../src/engine/statistics.js';
import { BACK, GIVE_UP, HINT } from '../../../src/games/ladder/board.js';
import { notesOf, playing, typing } from '../support.js';
import { smallGame } from './support.js';

const game = smallGame();

const DEAL = 'cold warm 4';
const PAR = typing('cord', 'card', 'ward', 'warm');
const after = (...inputs) => playing(game, DEAL, inputs);
const viewOf = ({ board, save }) => game.view(board, save.draft);
const rowsOf = (play) =>
  viewOf(play)
    .grid.rows.map(({ cells }) => cells.map(({ letter }) => letter).join(''))
    .filter(Boolean);
const shared = ({ board, save }) => game.share(board, save);
/** Wastes two moves each time. */
const dithering = (times) =>
  Array(2 * times)
    .fill([...typing('bold'), BACK])
    .flat();

test('deals a start with its par', () => {
  assert.deepEqual([game.deal(0), game.deal(1)].sort(), ['bold warm 5', DEAL]);
});

test('says why a word is refused, and charges nothing', () => {
  const why = (word) => {
    const { refusals, save } = after(...typing(word));
    assert.deepEqual([save.moves, save.draft], [[], word]);
    return game.explain(refusals[0]);
  };
  assert.deepEqual(['col', 'cozd', 'card', 'cold'].map(why), [
    'Not in word list: four letters are needed',
    'Not in word list',
    'Change exactly one letter',
    'Change exactly one letter',
  ]);
});

test('cues a full row that is no listed word, but not one with a blank', () => {
  const isCued = (draft) => viewOf(after(...draft)).grid.rows[1].isUnlisted;
  assert.deepEqual(['coz', 'cozd', 'co_d', 'cord'].map(isCued), [false, true, false, false]);
});

test('scores the moves over par, of which the start word is none', () => {
  assert.deepEqual(
    [after(...PAR).save.scores, after(...dithering(1), ...PAR).save.scores],
    [[0], [2]],
  );
  assert.equal(viewOf(after(...dithering(1), ...PAR)).status, 'Reached in 6 moves: 2 over par.');
});

test('keeps the par that it was dealt, and never scores under it', () => {
  assert.deepEqual(
    [3, 6].map((par) => playing(game, `cold warm ${par}`, PAR).save.scores),
    [[1], [0]],
  );
});

test('accepts a coarse word from the player', () => {
  assert.deepEqual(after(...typing('cord', 'word', 'worm', 'warm')).save.scores, [0]);
});

test('marks the letters that match the target, and shows the target until it is reached', () => {
  const play = after(...typing('cord', 'card'), 'w');
  assert.deepEqual(game.report(play.board, 'w', false).marks, [
    ['', '', 'green', ''],
    ['', 'green', 'green', ''],
  ]);
  assert.equal(game.tell(play.board), 'CARD, 2 of 4 letters in place.');
  assert.deepEqual(rowsOf(play), ['cold', 'cord', 'card', 'w', 'warm']);
  assert.deepEqual(rowsOf(after(...PAR)), ['cold', 'cord', 'card', 'ward', 'warm']);
});

test('a step back takes a rung away, but its move still counts', () => {
  const play = after(...typing('bold'), 'x', BACK);
  assert.deepEqual([rowsOf(play), game.tell(play.board)], [['cold', 'warm'], 'Back at COLD.']);
  const won = playing(game, play, PAR);
  assert.deepEqual(
    [won.save.scores, game.report(won.board, '', false).moves],
    [[1], ['bold', 'cord', 'card', 'ward', 'warm']],
  );
});

test('there is no step back from the start', () => {
  const isOff = (play) => viewOf(play).aids.find(({ input }) => input === BACK).off;
  assert.deepEqual([after(), after(...typing('bold')), after(...typing('bold'), BACK)].map(isOff), [
    true,
    false,
    true,
  ]);
  assert.deepEqual(after(BACK).save.moves, []);
});

test('hints follow the commonest shortest route, round a coarse word', () => {
  const { board, save } = after(...Array(4).fill([HINT, 'enter']).flat());
  assert.deepEqual(
    [game.report(board, '', false).moves, save.scores],
    [['cord', 'word', 'ward', 'warm'], [0]],
  );
});

test('a hint is marked in the result, once however often it is asked for', () => {
  const asked = after(HINT, 'backspace', HINT);
  assert.deepEqual(
    [asked.save.draft, viewOf(asked).status, game.tell(asked.board)],
    ['cord', 'Try CORD.', 'Try CORD.'],
  );
  const { score, sentence } = shared(
    playing(game, asked, ['enter', ...typing('card', 'ward', 'warm')]),
  );
  assert.deepEqual([score, sentence], ['4/4 💡', 'reached in 4 moves, with a hint; par is 4.']);
});

test('a hint leads off a coarse word, and is refused where only a coarse one leads on', () => {
  const onWorm = after(...typing('cord', 'word', 'worm'));
  assert.equal(playing(game, onWorm, [HINT]).save.draft, 'warm');
  const { board, refusals } = playing(game, onWorm, [...typing('dorm'), HINT]);
  assert.deepEqual(
    [board.hints, refusals.map(game.explain)],
    [0, ['No hint from here. Try stepping back.']],
  );
});

test('a saved hint that the list no longer bears out is not shown', () => {
  const play = restore(game, { ...newSave(DEAL), moves: ['cozd', 'zozd', HINT] });
  assert.equal(viewOf(play).status, '2 moves so far. Par 4.');
});

test('giving up asks first, and is a loss', () => {
  assert.ok(viewOf(after()).aids.find(({ input }) => input === GIVE_UP).confirm);
  const play = after(...typing('cord'), 'c', GIVE_UP, ...typing('card'));
  assert.deepEqual(
    [play.save.scores, game.report(play.board, '', false).score],
    [[null], undefined],
  );
  assert.deepEqual(rowsOf(play), ['cold', 'cord', 'warm']);
  assert.deepEqual([viewOf(after()).grid.fit, viewOf(play).grid.fit], [7, 3]);
  assert.deepEqual(shared(play), {
    score: 'X/4',
    picture: ['⬛⬛🟩⬛'],
    sentence: 'given up; par is 4.',
  });
});

test('a reload keeps the chain, the steps back and the hints', () => {
  const play = after(...typing('bold'), BACK, HINT, 'enter', 'w');
  assert.deepEqual(viewOf(restore(game, readSave(writeSave(play.save)))), viewOf(play));
});

test('the notes give the best route, what each move did, and yesterday’s route if wanted', () => {
  const { board, save } = after(
    ...typing('bold'),
    BACK,
    ...typing('cord', 'word', 'lord'),
    BACK,
    BACK,
    ...typing('lord'),
    GIVE_UP,
  );
  const [best, moves, ...rest] = notesOf(game.resultNotes(board, save));
  assert.deepEqual([best.route, rest], [['cold', 'cord', 'word', 'ward', 'warm'], []]);
  assert.deepEqual(moves.lines, [
    'COLD to BOLD: further away.',
    'COLD to CORD: closer.',
    'CORD to WORD: closer.',
    'WORD to LORD: further away.',
    'CORD to LORD: no closer.',
  ]);
  for (const day of [0, 1])
    assert.equal(
      notesOf(game.resultNotes(board, save, day)).at(-1).route[0],
      game.deal(day).slice(0, 4),
    );
});

test('the help lists the target’s neighbours, but for coarse ones', () => {
  assert.deepEqual(game.help()[1], { heading: 'One move from WARM', lines: ['WARD'] });
});

test('shares a row for each move, and only the ends of a long ladder', () => {
  const rows = ['⬛⬛🟩⬛', '⬛🟩🟩⬛', '🟩🟩🟩⬛', '🟩🟩🟩🟩'];
  assert.deepEqual(shared(after(...PAR)), {
    score: '4/4',
    picture: rows,
    sentence: 'reached in 4 moves; par is 4.',
  });
  assert.equal(shared(after(...dithering(3), ...PAR)).picture.length, 10);
  const { score, picture } = shared(after(...dithering(100), ...PAR));
  assert.deepEqual([score, picture], ['204/4', [...Array(4).fill('⬛⬛⬛⬛'), '⋮ +196', ...rows]]);
});

test('statistics average the wins, and gather long ladders in the last bar', () => {
  const history = new Map(
    [0, 0, null, 5, 11].map((score, day) => [day, { ...newSave(DEAL), scores: [score] }]),
  );
  const [, { bars, lines }] = game.statistics({
    stats: statsOf(history, 4),
    figures: [],
    history,
    today: 4,
    own: 11,
  });
  assert.deepEqual(lines, ['Average: 4 over par.']);
  assert.equal(
    bars.map(({ label, count, own }) => `${label}:${count}${own ? '*' : ''}`).join(' '),
    'Par:2 +1:0 +2:0 +3:0 +4:0 ≥5:2*',
  );
});
