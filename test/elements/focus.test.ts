// Where focus goes during a game, and where it must not.
import { expect } from '@open-wc/testing';
import { fillGrid, finish, GAMES, routeOf, win } from './support/games.js';
import { play, press, spell, strike, tabStops, use } from './support/input.js';
import { change, mount, page, remount } from './support/page.js';
import { focus, has, key, tiles } from './support/roles.js';

describe('focus', () => {
  for (const name of GAMES) {
    it(`is never taken from the page by ${name}, from opening to result`, async () => {
      (await page('<input aria-label="Search">')).querySelector('input')!.focus();
      const game = await mount();
      await change(game, { game: name });
      await finish(game);
      expect([has(game, 'group', 'Result'), focus()]).to.eql([true, 'textbox Search']);
    });
  }

  for (const [name, stops] of Object.entries({
    guess: ['gridcell empty', 'button Q'],
    ladder: ['gridcell', 'button Step back', 'button Hint', 'button Give up', 'button Q'],
  })) {
    it(`stops once on the board and once on the keyboard of ${name}`, async () => {
      const wrapper = await page(
        `<input><five-letters game="${name}"></five-letters><input aria-label="After">`,
      );
      wrapper.querySelector('input')!.focus();
      const wanted = [
        'button Menu',
        'button Statistics',
        'button Settings',
        ...stops,
        'textbox After',
      ];
      expect(
        (await tabStops(wanted.length)).map((stop, index) => stop.slice(0, wanted[index].length)),
      ).to.eql(wanted);
    });
  }

  it('moves by arrows in the keyboard and the board, and Tab comes back to the same key', async () => {
    const game = await mount('words="crane"');
    await play(game, 'house');
    key(game, 'q').focus();
    await press('ArrowRight', 'ArrowDown', 'ArrowRight');
    expect(focus()).to.equal('button D');
    tiles(game)[0].focus();
    await press('ArrowRight');
    expect([focus(), ...(await tabStops(1))]).to.eql(['gridcell O, not in the word', 'button D']);
  });

  it('goes to the result when it replaces the focused keyboard, and Share is next', async () => {
    const game = await mount('words="crane"');
    await spell(game, 'crane');
    await use(game, 'Enter');
    expect([focus(), ...(await tabStops(1))]).to.eql(['group Result', 'button Share']);
  });

  it('goes to the result from the aid that gave up', async () => {
    const game = await mount('game="ladder"');
    await use(game, 'Give up');
    await use(game, 'Really give up?');
    expect(focus()).to.equal('group Result');
  });

  it('goes to the result from a ladder’s target row, which a win removes', async () => {
    const game = await mount('game="ladder"');
    const route = await routeOf(game);
    await play(game, ...route.slice(0, -1));
    await spell(game, 'poop');
    tiles(game).at(-1)!.focus();
    await strike('Enter');
    expect(focus()).to.equal('group Result');
  });

  it('stays on a finished board that is being read', async () => {
    await win(await mount('words="crane"'));
    const game = await remount('words="crane"');
    tiles(game)[1].focus();
    await change(game, { theme: 'dark' });
    await strike('x');
    expect(focus()).to.equal('gridcell R, right place');
  });

  for (const [attributes, name] of [
    ['mode="practice"', 'Play again'],
    ['', 'Practice'],
    ['day="3"', 'Today’s puzzle'],
  ]) {
    it(`stays in the game after ${name}`, async () => {
      const game = await mount(`keys="focus" ${attributes}`);
      await win(game);
      await use(game, name);
      await game.ready;
      await strike('a');
      expect(game.state).to.include({ status: 'playing', draft: 'a' });
    });
  }

  it('goes to the result again at the end of a replay', async () => {
    const game = await mount('game="squares"');
    for (let attempt = 1; attempt <= 2; attempt++) {
      tiles(game)[0].focus();
      await fillGrid(game);
      expect(focus(), `attempt ${attempt}`).to.equal('group Result');
      await use(game, 'Play again');
    }
  });

  it('can be given to the game by the page', async () => {
    const game = await mount('keys="focus"');
    game.focus();
    await strike('a');
    expect(game.state.draft).to.equal('a');
  });
});
