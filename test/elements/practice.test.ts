// Practice, in all three games.
import { expect } from '@open-wc/testing';
import { answerOf, begin, finish, GAMES, win } from './support/games.js';
import { pick, push } from './support/input.js';
import { mount, record, remount, types, until } from './support/page.js';
import { has, parts, textOf } from './support/roles.js';

for (const name of GAMES) {
  describe(`practice in ${name}`, () => {
    it('is another puzzle each time, counts for nothing, and leaves today’s board', async () => {
      const game = await mount(`game="${name}" debug`);
      await begin(game);
      const { state: today, stats } = game;
      await pick(game, 'Practice');
      const first = game.state.puzzle;
      expect(game.state).to.deep.include({ mode: 'practice', moves: [] });
      expect(first).not.to.eql(today.puzzle);
      expect(textOf(parts(game, 'header')[0])).to.match(/ Practice$/);

      await finish(game);
      expect([game.stats, has(game, 'timer')]).to.eql([stats, false]);
      await push(game, 'Play again');
      expect(game.state).to.deep.include({
        mode: 'practice',
        status: 'playing',
        attempt: 1,
        moves: [],
      });
      expect(game.state.puzzle).not.to.eql(first);

      await pick(game, 'Today’s puzzle');
      expect(game.state).to.eql(today);
    });

    it('under way is there on return, and after a reload', async () => {
      const game = await mount(`game="${name}" mode="practice" debug`);
      await begin(game);
      const { state } = game;
      await pick(game, 'Today’s puzzle');
      expect(game.state.mode).to.equal('daily');
      await pick(game, 'Practice');
      expect(game.state).to.eql(state);
      expect((await remount(`game="${name}" mode="practice" debug`)).state).to.eql(state);
    });
  });
}

describe('practice', () => {
  it('is offered by a finished daily game, with a fresh board each time', async () => {
    const game = await mount();
    await win(game);
    for (let round = 0; round < 2; round++) {
      await push(game, 'Practice');
      await until(() => expect(game.state).to.include({ mode: 'practice', status: 'playing' }));
      await game.ready;
      await win(game);
      await push(game, 'Today’s puzzle');
      await game.ready;
      expect(game.state).to.include({ mode: 'daily', status: 'won' });
    }
  });

  it('tells the page of the new puzzle alone, when the last one was finished', async () => {
    const game = await mount('mode="practice"');
    await win(game);
    await pick(game, 'Today’s puzzle');
    const events = record();
    await pick(game, 'Practice');
    expect([types(events), events[0].detail.state.status]).to.eql([['fl-ready'], 'playing']);
  });

  it('never deals today’s word, even from a list of two or one', async () => {
    const game = await mount('words="crane lemon" mode="practice"');
    for (let round = 0; round < 4; round++) {
      expect(answerOf(game)).to.equal('lemon');
      await win(game);
      await push(game, 'Play again');
    }
    const lone = await mount('words="qwxyz" mode="practice"');
    expect([lone.state.status, answerOf(lone) === 'qwxyz']).to.eql(['playing', false]);
  });
});
