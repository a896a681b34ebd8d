// Five Squares' turns, result and replay.
import { expect } from '@open-wc/testing';
import { fillGrid } from './support/games.js';
import { activate, click, openPanel, press, push, spell, strike, type } from './support/input.js';
import { clipboard, mount, record, remount, until } from './support/page.js';
import {
  all,
  focus,
  key,
  message,
  nameOf,
  names,
  one,
  parts,
  rows,
  textOf,
  tiles,
} from './support/roles.js';

const squares = () => mount('game="squares" debug');
const place = (game, cell) => activate(tiles(game)[cell]);
const keysWith = (game, state) =>
  parts(game, 'key')
    .filter((each) => each.getAttribute(state) === 'true')
    .map(nameOf);

describe('a turn of Squares', () => {
  it('of the player’s own: a letter is selected, changed or cleared, then placed', async () => {
    const game = await squares();
    expect(keysWith(game, 'aria-disabled')).to.eql(['Draw a letter']);
    await push(game, 'Draw a letter');
    expect(message(game)).to.equal('This letter is yours to choose');
    await spell(game, 'ab');
    expect(keysWith(game, 'aria-pressed')).to.eql(['B']);
    await push(game, 'Backspace');
    expect(keysWith(game, 'aria-pressed')).to.eql([]);
    await spell(game, 'c');
    await place(game, 24);
    expect([game.state.moves, rows(game)[4]]).to.eql([['c24'], 'C']);
  });

  it('that is dealt: only ? is on, and its letter cannot be changed', async () => {
    const game = await squares();
    const [letter] = game.state.puzzle.dealt;
    await fillGrid(game, 1);
    expect(keysWith(game, 'aria-disabled')).to.have.length(27).and.not.to.contain('Draw a letter');
    await spell(game, 'q');
    expect(game.state.draft).to.equal('');
    await push(game, 'Draw a letter');
    expect([keysWith(game, 'aria-disabled').length, keysWith(game, 'aria-pressed')]).to.eql([
      28,
      [letter.toUpperCase()],
    ]);
    tiles(game)[0].focus();
    for (const name of ['Backspace', 'q', '?']) await strike(name);
    expect(message(game)).to.equal('Place the letter that you drew');
    await place(game, 7);
    expect(game.state.moves).to.eql(['t0', `${letter}7`]);
  });

  it('is refused with what to do next', async () => {
    const game = await squares();
    const events = record();
    const said: string[] = [];
    for (const step of [
      () => place(game, 0),
      () => fillGrid(game, 1),
      () => place(game, 1),
      () => push(game, 'Draw a letter'),
      () => place(game, 0),
    ]) {
      await step();
      said.push(message(game));
    }
    expect(said).to.eql([
      'Pick a letter first',
      '',
      'Press ? to draw your letter first',
      '',
      'That cell is taken',
    ]);
    expect(events.map(({ detail }) => detail.reason)).to.eql([
      'choose-first',
      undefined,
      'draw-first',
      'cell-taken',
    ]);
  });

  it('survives a reload, with its drawn letter', async () => {
    const game = await squares();
    await fillGrid(game, 3);
    await push(game, 'Draw a letter');
    const { state } = game;
    const again = await remount('game="squares" debug');
    expect([again.state, keysWith(again, 'aria-pressed')]).to.eql([
      state,
      [state.puzzle.dealt[1].toUpperCase()],
    ]);
  });

  it('by keys: Enter draws and then places, and a held key does neither twice', async () => {
    const game = await squares();
    tiles(game)[0].focus();
    await strike('a');
    await strike('Enter');
    for (const name of ['Enter', ' ']) await strike(name, { repeat: true });
    expect(game.state).to.deep.include({ moves: ['a0'], draft: '' });
    await strike('ArrowRight');
    await strike(' ');
    await strike(' ', { repeat: true });
    expect(game.state.moves).to.have.length(1);
    await strike('Enter');
    expect(game.state.moves).to.eql(['a0', `${game.state.puzzle.dealt[0]}1`]);
  });

  it('by mouse and keys together', async () => {
    const game = await squares();
    await click(key(game, 'a'));
    await click(tiles(game)[12]);
    await type('?');
    await press('ArrowUp', 'Enter');
    expect(game.state.moves).to.eql(['a12', `${game.state.puzzle.dealt[0]}7`]);
  });

  it('with nothing in focus: the cursor is shown before anything is placed', async () => {
    const unplaced = [[], 'gridcell empty, row 1, column 1'];
    const game = await squares();
    await strike('a');
    expect([game.state.moves, focus()]).to.eql([[], 'nothing']);
    const again = await remount('game="squares"');
    await strike('Enter');
    expect([again.state.moves, focus()]).to.eql(unplaced);
    await strike('Enter');
    expect(again.state.moves).to.eql(['a0']);
  });

  it('shows a line’s word and points as they form', async () => {
    const game = await squares();
    const margin = () => all(all(game, 'row')[0], 'gridcell').at(-1);
    const seen: string[] = [];
    for (const moves of [3, 5, 9]) {
      await fillGrid(game, moves);
      seen.push(textOf(margin()));
    }
    expect(seen).to.eql(['0', 'TAB 3', 'TABLE 5']);
  });
});

describe('a full grid', () => {
  it('shows the score, the words of the day and the best found for yesterday', async () => {
    const yesterday = (await mount('game="squares" day="213" debug')).state.puzzle.dealt;
    const game = await squares();
    await fillGrid(game);
    const result = one(game, 'group', 'Result');
    expect(textOf(game)).to.match(
      new RegExp(`${game.state.score} out of 50 \\p{Emoji_Presentation}`, 'u'),
    );
    expect(names(result, 'button')).to.eql(['Share', 'Play again']);
    await until(() =>
      expect(names(result, 'heading').join()).to.match(
        /^Words of the day,Best found for yesterday’s letters: \d\d$/,
      ),
    );
    expect(textOf(result)).to.contain(`Dealt: ${[...yesterday.toUpperCase()].join(' ')}`);
    expect(parts(result, 'tile').map(textOf).join('')).to.match(/^[A-Z]{25}$/);
  });

  it('is replayed with the same letters, keeping the first and the best score', async () => {
    const copied = clipboard();
    const game = await squares();
    await fillGrid(game, 25, 'q'.repeat(13));
    const { score: first, puzzle } = game.state;
    await push(game, 'Play again');
    expect(game.state).to.deep.include({
      status: 'playing',
      attempt: 2,
      moves: [],
      score: 0,
      puzzle,
    });
    await fillGrid(game, 2);

    const again = await remount('game="squares"');
    await fillGrid(again);
    const { score, attempt } = again.state;
    expect([score > first, attempt]).to.eql([true, 2]);
    expect(again.stats).to.eql({
      played: 1,
      won: 1,
      streak: 1,
      bestStreak: 1,
      distribution: { [first]: 1 },
    });
    expect(textOf(again)).to.contain(`First score ${first} Best score ${score}`);
    await push(again, 'Share');
    expect(copied[0].split('\n')[0]).to.equal(`Five Squares 214 ${score}/50 (replay)`);
    expect(names(await openPanel(again, 'Statistics'), 'heading')).to.include.members([
      'Today',
      'This month',
      'All time',
    ]);
  });
});
