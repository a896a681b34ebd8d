// Five Squares as it is played, shared and counted, on a list of a few words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDate } from '../../../src/engine/calendar.js';
import { replay, restore } from '../../../src/engine/player.js';
import { newSave, readSave, writeSave } from '../../../src/engine/save.js';
import { statsOf } from '../../../src/engine/statistics.js';
import en from '../../../src/generated/sentences/en/squares.js';
import squares from '../../../src/games/squares/game.js';
import { packLexicon } from '../../../words/tools/encode.js';
import { filling, notesOf, playing, setupOf } from '../support.js';

const lexicons = [
  packLexicon(['art', 'bum', 'hot', 'ump'], [[10, 'hot', true]]),
  packLexicon(['oven']),
];
const module = squares(en, {
  lexicons,
  fiveLetterChanges: [],
  coarse: ['bum'],
  frequencies: Array(26).fill(1),
});
async function openOn(day) {
  const load = async () => ({ lexicon: packLexicon(['heart']) });
  const opened = await module.open({ ...(await setupOf('en', day)), load });
  await opened.loadWords();
  return opened;
}
const game = await openOn(10);

const DEAL = 'heartovenzzz';
const FULL = filling('heart' + 'ovenz' + 'tzzzz' + 'zzart' + 'zzzzz', DEAL);
const after = (...inputs) => playing(game, DEAL, inputs);
const viewOf = ({ board, save }) => game.view(board, save.draft);
const reportOf = ({ board, save }, debug = false) => game.report(board, save.draft, debug);
const firstRow = (word) =>
  game.view({ dealt: DEAL, letters: [...word, ...Array(25 - word.length).fill('')], moves: [] }, '')
    .grid.rows[0];

test('a chosen letter can be changed or dropped until it is placed', () => {
  assert.equal(viewOf(after('a', 'b')).keys.selected, 'b');
  assert.deepEqual([after('a', 'backspace').save.draft, after('draw').save.draft], ['', '']);
  assert.deepEqual(after('a', 'b', 7, 'backspace').save.moves, ['b7']);
});

test('a dealt letter is drawn by ? or Enter, and can be neither changed nor put back', () => {
  assert.deepEqual(
    ['draw', 'enter'].map((input) => after('a', 0, input).save.draft),
    ['h', 'h'],
  );
  assert.deepEqual(after('a', 0, 'draw', 'backspace', 'draw', 'z', 24).save.moves, ['a0', 'h24']);
});

test('says why a press is refused', () => {
  assert.deepEqual(after(0, 'a', 0, 1, 'b', 'draw', 'b', 0).refusals.map(game.explain), [
    'Pick a letter first',
    'Press ? to draw your letter first',
    'Press ? to draw your letter first',
    'Place the letter that you drew',
    'That cell is taken',
  ]);
});

test('shows what can be pressed at each part of a turn', () => {
  const shown = (play) => {
    const { grid, keys, status } = viewOf(play);
    return [
      status,
      `${keys.off}`,
      grid.rows.flatMap(({ cells }) => cells).filter(({ open }) => open).length,
    ];
  };
  assert.deepEqual(
    [after(), after('a'), after('a', 0), after('a', 0, 'draw'), after('a', 0, 'draw', 1)].map(
      shown,
    ),
    [
      ['Pick your letter: 1 of 13. Score 0.', 'action', 0],
      ['Pick a cell for A. Score 0.', 'action', 25],
      ['Press ? to draw letter 1 of 12. Score 0.', 'letters', 0],
      ['Pick a cell for H. Score 0.', 'letters,action', 24],
      ['Pick your letter: 2 of 13. Score 0.', 'action', 0],
    ],
  );
});

test('gives no dealt letter away before it is drawn, unless debugging', () => {
  const plays = [
    after('a'),
    after('a', 0),
    after('a', 0, 'draw'),
    after('a', 0, 'draw', 1, 'z'),
    after(...FULL),
  ];
  assert.deepEqual(
    plays.map((play) => reportOf(play).puzzle.dealt),
    ['', '', 'h', 'h', DEAL],
  );
  assert.equal(reportOf(after(), true).puzzle.dealt, DEAL);
});

test('a reload keeps the grid, the turn and a drawn letter, but no forged one', () => {
  const play = after('a', 0, 'draw');
  assert.deepEqual(viewOf(restore(game, readSave(writeSave(play.save)))), viewOf(play));
  assert.equal(restore(game, { ...play.save, draft: 's' }).save.draft, '');
  for (const move of ['s1', 'h0', 'h25'])
    assert.equal(restore(game, { ...play.save, moves: ['a0', move] }), undefined);
});

test('shows and tells a word as it forms', () => {
  const play = after('o', 6, 'draw', 1, 't', 11);
  assert.deepEqual(viewOf(play).grid.below[1], {
    figure: '3',
    word: 'hot',
    spoken: 'hot 3 points',
    isNew: true,
  });
  assert.equal(
    game.tell(play.board),
    'T in row 3, column 2. hot 3 points. Press ? to draw letter 2 of 12. Score 3.',
  );
  assert.deepEqual([reportOf(play).score, play.save.scores], [3, []]);
});

test('a coarse word scores but goes unnamed, and gives way to another of its length', () => {
  assert.deepEqual(
    [firstRow('bum').after, firstRow('bump').after.word],
    [{ figure: '3', word: '', spoken: '3 points', isNew: false }, 'ump'],
  );
});

test('the last letter scores the game, with the words of its own day', async () => {
  assert.deepEqual(
    [after(...FULL.slice(0, -1)).save.scores, after(...FULL).save.scores],
    [[], [15]],
  );
  assert.equal(viewOf(after(...FULL)).status, '15 out of 50 😢');
  assert.deepEqual(playing(await openOn(9), DEAL, FULL).save.scores, [12]);
});

test('shares the scoring cells, each line’s points, and the face in the corner', () => {
  const { board, save } = after(...FULL);
  assert.deepEqual(game.share(board, save), {
    score: '15/50',
    picture: [
      '🟩🟩🟩🟩🟩5️⃣',
      '🟩🟩🟩🟩⬛4️⃣',
      '🟩⬛⬛⬛⬛0️⃣',
      '⬛⬛🟩🟩🟩3️⃣',
      '⬛⬛⬛⬛⬛0️⃣',
      '3️⃣0️⃣0️⃣0️⃣0️⃣😢',
    ],
    sentence: '15 points out of 50.',
  });
});

test('a replay has the same letters, says what it is, and keeps the first and best scores', () => {
  const { board, save } = playing(
    game,
    replay(game, after(...FULL)),
    filling('heart' + 'ovenz' + 'tzzzz' + 'heart' + 'zzzzz', DEAL),
  );
  const { score, sentence } = game.share(board, save);
  assert.deepEqual(
    [save.scores, score, sentence],
    [[15, 17], '17/50 (replay)', '17 points out of 50, on a replay.'],
  );
  assert.deepEqual(
    notesOf(game.resultNotes(board, save))[0].figures.map(({ value }) => value),
    [15, 17],
  );
});

test('statistics cover today, this month and all time, replays included', () => {
  const days = {
    '2026-02-28': [50, 10],
    '2026-03-01': [40],
    '2026-03-02': [],
    '2026-03-03': [20, 33, 31],
  };
  const history = new Map(
    Object.entries(days).map(([date, scores]) => [parseDate(date), { ...newSave(DEAL), scores }]),
  );
  const on = (today) =>
    game
      .statistics({ stats: statsOf(history, today), figures: [], history, today, own: 31 })
      .slice(1);
  const summary = ({ heading, figures, lines, bars }) => [
    heading,
    figures.map(({ value }) => Math.round(value)),
    lines?.[0],
    bars?.map(({ count }) => count).join(''),
  ];
  assert.deepEqual(on(parseDate('2026-03-03')).map(summary), [
    ['Today', [3, 28, 20, 33], 'Top scores: 33, 31, 20', '01200000'],
    ['This month', [4, 31], 'Top scores: 40, 33, 31, 20', '01201000'],
    ['All time', [6, 31], 'Top scores: 50, 40, 33, 31, 20', '11201001'],
  ]);
  assert.deepEqual(
    on(parseDate('2026-03-01')).map(({ figures }) => figures.length),
    [4, 2, 2],
  );
  assert.deepEqual(summary(on(parseDate('2026-04-01'))[1]), [
    'This month',
    [0, 0],
    undefined,
    undefined,
  ]);
  assert.deepEqual(history.get(parseDate('2026-03-03')).scores, [20, 33, 31]);
});
