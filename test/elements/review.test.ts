// The review of a finished guessing game.
import { expect } from '@open-wc/testing';
import { answerOf, finish, misses, win } from './support/games.js';
import { openPanel, play } from './support/input.js';
import { mount } from './support/page.js';
import { all, has, names, textOf } from './support/roles.js';

const guessesIn = (panel) =>
  all(panel, 'table').map((table) => textOf(table).replaceAll(' ', '').toLowerCase());
const number = (text) => +text.replace(/\D/g, '');

describe('the review', () => {
  it('follows each guess, from the answers left before it to those left after', async () => {
    const game = await mount();
    await play(game, ...misses(answerOf(game)).slice(0, 2));
    expect(has(game, 'button', 'Review')).to.be.false;
    await win(game);
    const panel = await openPanel(game, 'Review');
    expect(guessesIn(panel)).to.eql(game.state.moves);

    const bars = names(panel, 'img').map(number);
    const told = [
      ...textOf(panel).matchAll(/([\d,]+) possible answers? before, ([\d,]+) after/g),
    ].map((found) => found.slice(1).map(number));
    expect(told).to.eql([bars.slice(0, 2), bars.slice(1)]);
    expect(bars[0]).to.be.above(bars[1]);
    expect(textOf(panel))
      .to.match(/as informative as the best guess, [A-Z]{5}\./)
      .and.to.match(/luck/i)
      .and.to.contain('Solved');
  });

  it('covers a loss', async () => {
    const game = await mount();
    await play(game, ...misses(answerOf(game)));
    const panel = await openPanel(game, 'Review');
    expect(guessesIn(panel)).to.eql(game.state.moves).and.to.have.length(6);
    expect(textOf(panel)).not.to.match(/Solved|NaN|Infinity|undefined/);
  });

  for (const attributes of ['edition="weekend"', 'words="qwxyz"', 'mode="practice"']) {
    it(`works with ${attributes}`, async () => {
      const game = await mount(attributes);
      await win(game);
      const panel = await openPanel(game, 'Review');
      expect(guessesIn(panel)).to.eql(game.state.moves);
      expect(textOf(panel)).not.to.match(/NaN|Infinity|undefined/);
    });
  }

  for (const attributes of ['words="pumpkin"', 'game="ladder"']) {
    it(`is not offered with ${attributes}`, async () => {
      const game = await mount(attributes);
      await finish(game);
      expect([has(game, 'button', 'Share'), has(game, 'button', 'Review')]).to.eql([true, false]);
    });
  }
});
