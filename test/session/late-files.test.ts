// What a session does while the files that come after the first letter are still on their way.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { movesToWin } from '../pages/moves.js';
import { fakePlatform, visit } from './platform.js';
import { move, win } from './play.js';

const SQUARES = { game: 'squares' };

/** The same device in another tab, to which one file does not come until `mend` is called. */
function without(name, platform = fakePlatform()) {
  const { folder } = fakePlatform();
  let isLost = true;
  const isThere = (asked) => !isLost || asked !== name;
  const lacking = {
    ...folder,
    peek: (asked) => (isThere(asked) ? folder.peek(asked) : undefined),
    load: (asked) => (isThere(asked) ? folder.load(asked) : Promise.reject(loadError())),
  };
  return { platform: { ...platform, extrasAt: () => lacking }, mend: () => (isLost = false) };
}

const loadError = () => Object.assign(new Error('No answer'), { name: 'LoadError' });

describe('Five Squares, without its five-letter words', () => {
  it('takes four moves, and the fifth once they have come', async () => {
    const { platform, mend } = without('words-5-en');
    const player = await visit(platform, SQUARES);
    for (let turn = 0; turn < 4; turn++) await move(player);
    const fifth = movesToWin(player.state)[0];
    await player.press(...fifth);
    assert.equal(player.state.moves.length, 4);
    assert.match(player.screen.flash, /word list has not loaded/);
    mend();
    await player.press(...fifth);
    assert.equal(player.state.moves.length, 5);
  });

  it('shows no saved grid with too low a score, and Retry shows it with its own', async () => {
    const device = fakePlatform();
    const { score } = await win(await visit(device, SQUARES));
    const { platform, mend } = without('words-5-en', device);
    const player = await visit(platform, SQUARES);
    assert.equal(player.state.status, 'error');
    mend();
    await player.push('Retry');
    assert.deepEqual([player.state.status, player.state.score], ['won', score]);
  });

  it('does the same when another tab fills the grid', async () => {
    const device = fakePlatform();
    const { platform, mend } = without('words-5-en', device);
    const player = await visit(platform, SQUARES);
    const { score } = await win(await visit(device, SQUARES));
    assert.equal(player.state.status, 'error');
    mend();
    await player.push('Retry');
    assert.deepEqual([player.state.status, player.state.score], ['won', score]);
  });
});

describe('without the code of panels and results', () => {
  it('a win is stored and reported, and Retry shows its result and streak', async () => {
    const { platform, mend } = without('later');
    const player = await visit(platform);
    await win(player);
    assert.ok(player.events.some(({ type }) => type === 'end'));
    const { kind, retry } = player.screen.board.result;
    assert.equal(kind, 'error');
    mend();
    await player.run(retry.command);
    assert.deepEqual(player.screen.board.result.record, ['That starts a streak.']);
  });

  it('Retry stays on the word that was won in a sequence, and shows its reward', async () => {
    const { platform, mend } = without('later');
    const list = { words: 'apple,lemon', schedule: 'sequence', wonText: 'Well done' };
    const player = await visit(platform, list);
    await player.win();
    mend();
    await player.run(player.screen.board.result.retry.command);
    assert.deepEqual([player.state.issue, player.state.status], [1, 'won']);
    assert.equal(player.screen.board.result.reward.text, 'Well done');
  });

  it('a panel says so, and Retry fills it', async () => {
    const { platform, mend } = without('later');
    const player = await visit(platform);
    await player.open('menu');
    const { message, retry } = player.screen.panel.body;
    assert.match(message, /could not be loaded/);
    mend();
    await player.run(retry.command);
    assert.ok(player.labels.includes('Practice'));
  });
});
