// `ready`, `state` and `stats`.
import { expect } from '@open-wc/testing';
import { answerOf, fillGrid, GAMES, misses, routeOf, win } from './support/games.js';
import { play, push, spell } from './support/input.js';
import { change, mount, page, remount, setDay, TODAY } from './support/page.js';
import { has, message, parts } from './support/roles.js';

const FRESH = {
  lang: 'en',
  day: TODAY,
  mode: 'daily',
  status: 'playing',
  hard: false,
  attempt: 1,
  moves: [],
  marks: [],
  draft: '',
};
const NONE = { played: 0, won: 0, streak: 0, bestStreak: 0, distribution: {} };

describe('ready', () => {
  for (const name of GAMES) {
    it(`waits until ${name} is drawn, even if asked before the element is on the page`, async () => {
      const wrapper = await page('');
      const game = Object.assign(document.createElement('five-letters'), { game: name });
      const { ready } = game;
      expect(game.state.status).to.equal('loading');
      expect(game.stats).to.eql(NONE);
      wrapper.append(game);
      await ready;
      expect(game.state).to.include({ game: name, status: 'playing' });
      expect(parts(game, 'key')).to.have.length(28);
      expect(parts(game, 'tile').length).to.be.at.least(24);
    });
  }

  it('resolves once an error is shown', async () => {
    const game = await mount();
    game.mode = 'never';
    await game.ready;
    expect(message(game)).to.contain('“mode”');
  });

  it('follows a change of language made just before', async () => {
    const game = await mount();
    game.parentElement.lang = 'fr';
    await game.ready;
    expect(has(game, 'toolbar', 'Clavier')).to.be.true;
  });
});

describe('state', () => {
  it('follows a guessing game, and holds the answer only after the end', async () => {
    const game = await mount('words="lever" list-id="mine"');
    const fresh = { ...FRESH, game: 'guess', edition: 'mine', puzzle: {} };
    const marks = ['grey', 'grey', 'green', 'green', 'green'];
    expect(game.state).to.eql(fresh);
    await play(game, 'cover');
    await spell(game, 'le');
    expect(game.state).to.eql({ ...fresh, moves: ['cover'], marks: [marks], draft: 'le' });
    await play(game, 'ver');
    const end = {
      status: 'won',
      moves: ['cover', 'lever'],
      marks: [marks, Array(5).fill('green')],
      score: 2,
      puzzle: { answer: 'lever' },
    };
    expect(game.state).to.eql({ ...fresh, ...end });
  });

  it('has no score for a loss', async () => {
    const game = await mount();
    const answer = answerOf(game);
    await play(game, ...misses(answer));
    expect(game.state)
      .to.deep.include({ status: 'lost', puzzle: { answer } })
      .and.not.to.have.property('score');
  });

  it('has a ladder’s start, target and par', async () => {
    const game = await mount('game="ladder"');
    const route = await routeOf(game);
    expect(game.state).to.eql({
      ...FRESH,
      game: 'ladder',
      puzzle: { start: game.state.puzzle.start, target: 'poop', par: route.length },
    });
    await play(game, ...route.slice(0, -1));
    expect(game.state.marks.at(-1).filter((mark) => mark === 'green')).to.have.length(3);
  });

  it('has Squares’ moves as a letter and a cell, and the points so far', async () => {
    const game = await mount('game="squares"');
    expect(game.state).to.deep.include({ score: 0, puzzle: { dealt: '' } });
    await fillGrid(game, 9);
    const { moves, marks, score, puzzle } = game.state;
    expect(moves.slice(0, 3)).to.eql(['t0', `${puzzle.dealt[0]}5`, 'a1']);
    expect(marks[0]).to.eql(Array(5).fill('green'));
    expect(score).to.be.at.least(5);
    await push(game, 'Draw a letter');
    expect(game.state.puzzle.dealt)
      .to.equal(puzzle.dealt + game.state.draft)
      .and.to.have.length(5);
  });

  it('is a snapshot that cannot change the game', async () => {
    const game = await mount('words="lever"');
    await play(game, 'cover');
    const { state } = game;
    const copy = structuredClone(state);
    state.moves.push('lever');
    state.marks[0].fill('green');
    expect(() => (game.state = state)).to.throw(TypeError);
    expect(game.state).to.eql(copy);
    await spell(game, 'a');
    expect(state.draft).to.equal('');
  });
});

describe('stats', () => {
  async function playOn(day, guesses) {
    setDay(day);
    const game = await remount();
    await play(game, ...misses(answerOf(game)).slice(0, guesses - 1));
    if (guesses <= 6) await win(game);
    return game;
  }

  it('count wins by score, and a loss or a missed day breaks the streak', async () => {
    await playOn(10, 2);
    expect((await playOn(11, 2)).stats).to.eql({
      played: 2,
      won: 2,
      streak: 2,
      bestStreak: 2,
      distribution: { 2: 2 },
    });
    expect((await playOn(13, 1)).stats).to.eql({
      played: 3,
      won: 3,
      streak: 1,
      bestStreak: 2,
      distribution: { 1: 1, 2: 2 },
    });
    expect((await playOn(14, 7)).stats).to.eql({
      played: 4,
      won: 3,
      streak: 0,
      bestStreak: 2,
      distribution: { 1: 1, 2: 2 },
    });
  });

  it('belong to one game, language and edition', async () => {
    const game = await playOn(TODAY, 1);
    for (const [name, value] of [
      ['game', 'ladder'],
      ['game', 'squares'],
      ['lang', 'fr'],
      ['edition', 'food'],
      ['words', 'crane'],
    ]) {
      await change(game, { [name]: value });
      expect(game.stats, `${name}=${value}`).to.eql(NONE);
      await change(game, { [name]: null });
      expect(game.stats.played).to.equal(1);
    }
  });

  it('are stored only under `five.`, with no cookie', async () => {
    await playOn(TODAY, 1);
    expect(Object.keys(localStorage).map((name) => name.slice(0, 5))).to.eql(['five.']);
    expect(document.cookie).to.equal('');
  });
});
