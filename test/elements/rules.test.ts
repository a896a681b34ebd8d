// The guessing game as it is seen: marks, refusals, the reveal and the end.
import { expect } from '@open-wc/testing';
import { answerOf, misses, win } from './support/games.js';
import { play, push, spell, strike } from './support/input.js';
import { mount, nextTask, remount, setMotion, until } from './support/page.js';
import {
  all,
  has,
  key,
  markOf,
  message,
  one,
  parts,
  rows,
  textOf,
  tiles,
} from './support/roles.js';

describe('marks', () => {
  for (const [answer, guess, marks] of [
    ['apple', 'panda', 'yellow yellow grey grey grey'],
    ['abbey', 'babes', 'yellow yellow green green grey'],
    ['lever', 'eeeee', 'grey green grey green grey'],
    ['crane', 'crane', 'green green green green green'],
  ]) {
    it(`${guess} on ${answer}`, async () => {
      const game = await mount(`words="${answer} ${guess}" from="2026-08-03"`);
      await play(game, guess);
      expect(tiles(game).map(markOf).join(' ').trim()).to.equal(marks);
    });
  }

  it('a key keeps its best mark', async () => {
    const game = await mount('words="crane"');
    const seen: string[] = [];
    for (const guess of ['house', 'about', 'plant', 'panda']) {
      await play(game, guess);
      seen.push(markOf(key(game, 'a')));
    }
    expect(seen).to.eql(['', 'yellow', 'green', 'green']);
    expect(markOf(key(game, 'h'))).to.equal('grey');
  });
});

describe('the row', () => {
  it('takes five letters and no more, and Backspace never reaches a played one', async () => {
    const game = await mount('words="crane"');
    await play(game, 'houses');
    await spell(game, 'a');
    for (let count = 0; count < 3; count++) await push(game, 'Backspace');
    expect(rows(game)).to.eql(['HOUSE', '', '', '', '', '']);
  });

  it('is refused at no cost when short or unknown, until the next letter', async () => {
    const game = await mount();
    await play(game, 'zz');
    expect(message(game)).to.equal('Not in word list: five letters are needed');
    await spell(game, 'z');
    expect(message(game)).to.equal('');
    await play(game, 'zz');
    expect(message(game)).to.equal('Not in word list');
    expect(game.state).to.deep.include({ moves: [], draft: 'zzzzz' });
  });

  it('comes back half typed', async () => {
    const game = await mount('words="crane"');
    await play(game, 'house');
    await spell(game, 'cr');
    expect(rows(await remount('words="crane"'))).to.eql(['HOUSE', 'CR', '', '', '', '']);
  });
});

describe('the end', () => {
  it('a loss shows the word, and takes no more letters', async () => {
    const game = await mount();
    const answer = answerOf(game);
    await play(game, ...misses(answer));
    expect(textOf(game)).to.contain(`The word was ${answer.toUpperCase()}.`);
    tiles(game)[0].focus();
    await strike('a');
    expect(game.state).to.include({ status: 'lost', draft: '' });
  });

  it('a win shows the word’s meaning and the time to the next, and opens nothing', async () => {
    const game = await mount();
    await win(game);
    expect(textOf(game)).to.contain('Solved in one.');
    await until(() =>
      expect(textOf(one(game, 'group', 'Result'))).to.match(
        new RegExp(`^${answerOf(game)} .{10,} Share`),
      ),
    );
    expect(textOf(one(game, 'timer'))).to.equal('Next word in 12:00:00');
    expect([has(game, 'dialog'), has(game, 'toolbar')]).to.eql([false, false]);
  });
});

describe('motion', () => {
  const animationsOf = (elements) => elements.flatMap((element) => element.getAnimations());

  /** Submits a word, and holds its tiles as they start to turn. */
  async function holdReveal(game, word) {
    await spell(game, word);
    one(game, 'button', 'Enter').click();
    for (let turn = 0; turn < 50 && !animationsOf(tiles(game)).length; turn++)
      await game.updateComplete;
    const held = animationsOf(tiles(game)).filter(({ playState }) => playState === 'running');
    expect(held.length).to.be.at.least(5);
    for (const animation of held) animation.pause();
    await nextTask();
    return () => held.forEach((animation) => animation.finish());
  }

  const markedKeys = (game) => parts(game, 'key').filter(markOf).map(textOf).sort().join('');

  it('tiles turn one after another, keys change only afterwards, and letters typed meanwhile are kept', async () => {
    setMotion(true);
    const game = await mount('words="crane"');
    const release = await holdReveal(game, 'house');
    const ends = tiles(game)
      .slice(0, 5)
      .map((tile) =>
        Math.max(
          ...tile.getAnimations().map(({ effect }) => +effect!.getComputedTiming().endTime!),
        ),
      );
    expect(ends.slice(1).map((end, index) => end > ends[index])).to.eql([true, true, true, true]);
    await spell(game, 'cr');
    expect([markedKeys(game), rows(game)[1]]).to.eql(['', 'CR']);
    release();
    await until(() => expect([markedKeys(game), rows(game)[1]]).to.eql(['EHOSU', 'CR']));
  });

  it('a second guess can be played during the first one’s reveal', async () => {
    setMotion(true);
    const game = await mount('words="crane"');
    const release = await holdReveal(game, 'house');
    await play(game, 'train');
    expect(game.state.moves).to.eql(['house', 'train']);
    release();
    await until(() => expect(markedKeys(game)).to.equal('AEHINORSTU'));
  });

  it('a win is saved at once, and shown with a bounce after the reveal', async () => {
    setMotion(true);
    const game = await mount('words="crane"');
    const release = await holdReveal(game, 'crane');
    expect([game.stats.won, has(game, 'group', 'Result')]).to.eql([1, false]);
    const bounced = tiles(game).map(() => 0);
    tiles(game).forEach(
      (tile, index) =>
        (tile.animate = (...how) => (bounced[index]++, Element.prototype.animate.apply(tile, how))),
    );
    release();
    await until(() => has(game, 'group', 'Result'));
    expect(bounced).to.eql([...Array(5).fill(1), ...Array(25).fill(0)]);
  });

  for (const isWelcome of [true, false]) {
    it(`a refusal ${isWelcome ? 'shakes its row' : 'moves nothing when motion is reduced'}`, async () => {
      setMotion(isWelcome);
      const game = await mount();
      one(game, 'button', 'Enter').click();
      expect(all(game, 'row').map((row) => row.getAnimations().length)).to.eql([
        +isWelcome,
        0,
        0,
        0,
        0,
        0,
      ]);
    });
  }

  it('nothing turns when motion is reduced, or when a game is restored', async () => {
    const game = await mount('words="crane"');
    await play(game, 'house');
    expect(animationsOf(tiles(game))).to.have.length(0);
    setMotion(true);
    const again = await remount('words="crane"');
    expect([animationsOf(tiles(again)).length, markedKeys(again)]).to.eql([0, 'EHOSU']);
  });
});
