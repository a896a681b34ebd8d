// What a shared result says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { shared, start, turn, win } from './play.js';

const SQUARES = { green: '🟩', yellow: '🟨' };

const pictureOf = ({ marks }): string[] =>
  marks.map((row) => row.map((mark) => SQUARES[mark] ?? '⬛').join(''));

test('Five Letters gives its guesses and their marks', async () => {
  const player = await start();
  const rows = pictureOf(await win(player));
  assert.equal(await shared(player), ['Five Letters 214 2/6', ...rows].join('\n'));
});

test('Five Ladder gives its moves against par, and their marks', async () => {
  const player = await start({ game: 'ladder' });
  const state = await win(player);
  const title = `Five Ladder 214 ${state.moves.length}/${state.puzzle.par}`;
  assert.equal(await shared(player), [title, ...pictureOf(state)].join('\n'));
});

test('Five Squares gives its score, its marks and the points of each line', async () => {
  const player = await start({ game: 'squares' });
  const state = await win(player);
  const rows = pictureOf(state).join('[0345]\ufe0f\u20e3\n');
  assert.match(
    await shared(player),
    RegExp(`^Five Squares 214 ${state.score}/50\n${rows}[^a-z]+$`),
  );
});

for (const [options, beginning] of [
  [{ lang: 'fr' }, 'Five Letters FR 214 2/6\n'],
  [{ edition: 'weekend' }, 'Five Letters Weekend 213 1/6\n'],
  [{ edition: 'food' }, 'Five Letters Food 214 2/6\n'],
  [{ edition: 'space', day: '7' }, 'Five Letters Space 7 2/6\n'],
  [{ mode: 'practice' }, 'Five Letters Practice 2/6\n'],
  [{ challenge: writeChallenge('en', 'crane') }, 'Five Letters Challenge 2/6\n'],
  [{ game: 'ladder', target: 'cold' }, 'Five Ladder COLD 214 '],
  [{ game: 'squares', lang: 'fr' }, 'Five Squares FR 214 '],
] as const) {
  test(`the first line names what sets the puzzle apart: ${beginning.trim()}`, async () => {
    const player = await start(options);
    await win(player);
    const text = await shared(player);
    assert.equal(text.slice(0, beginning.length), beginning);
    assert.doesNotMatch(text.slice(text.indexOf('\n')), /[a-z]/i);
    assert.deepEqual(player.events.at(-1), { type: 'share', text });
    assert.match(player.screen.flash, /^Copi(ed|é)$/);
  });
}

test('the page’s link comes last', async () => {
  const player = await start({ shareUrl: 'https://blog.test/game' });
  await win(player);
  assert.match(await shared(player), /🟩\nhttps:\/\/blog\.test\/game$/);
});

test('a result can be shared as a sentence', async () => {
  const player = await start();
  turn(player, 'sentence');
  await player.win();
  assert.equal(await shared(player), 'Five Letters 214, solved in 1 of 6 guesses.');
});
