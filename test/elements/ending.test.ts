// The first thing that a player sees, and the last.
import { expect } from '@open-wc/testing';
import { openPanel, play } from './support/input.js';
import { mount, remount, setMotion, until } from './support/page.js';
import { all, markOf, one, parts, textOf, under } from './support/roles.js';

const confetti = (game) =>
  under(one(game, 'grid').getRootNode().host).filter((each) => each.matches('i'));

describe('a first visit', () => {
  it('explains the marks above the board, until the first guess', async () => {
    const game = await mount();
    const examples = parts(game, 'example');
    expect(examples.map(markOf)).to.eql(['green', 'yellow', 'grey']);
    expect(textOf(examples[1].parentElement)).to.equal('B wrong place');
    const { top } = one(game, 'grid').getBoundingClientRect();
    expect(examples[0].getBoundingClientRect().bottom).to.be.at.most(top);
    await play(game, 'about');
    expect(parts(game, 'example')).to.have.length(0);
    expect(parts(await remount('day="3"'), 'example')).to.have.length(0);
  });
});

describe('the ending', () => {
  it('gives the reward, the word, the streak, Share, and then the way on', async () => {
    const game = await mount(
      'word="cod" issue="1" list-id="fish" name="Fish" definition="A fish." won-text="Free chips" ' +
        'home-url="https://fish.example/" games="guess ladder"',
    );
    await play(game, 'cod');
    await until(() => textOf(game).includes('streak'));
    expect(textOf(one(game, 'group', 'Result'))).to.match(
      /^Free chips cod A fish\. .*streak.* Share Next: Five Ladder .*More from Fish fish\.example$/,
    );
  });

  for (const isWelcome of [true, false]) {
    it(`has ${isWelcome ? 'a short celebration' : 'none under reduced motion'}`, async () => {
      setMotion(isWelcome);
      const game = await mount('word="cod"');
      await play(game, 'cod');
      await until(() => one(game, 'group', 'Result'));
      expect(confetti(game).length > 0).to.equal(isWelcome);
      await until(() => !confetti(game).length);
    });
  }
});

describe('every button that is not a key', () => {
  it('has the part `button`, and follows --fl-radius', async () => {
    const game = await mount('word="cod" games="guess ladder" style="--fl-radius: 3px"');
    await play(game, 'cod');
    expect(getComputedStyle(one(game, 'button', 'Share')).borderTopLeftRadius).to.equal('3px');
    const unnamed = () =>
      all(game, 'button').filter(({ part }) => !part.contains('button') && !part.contains('key'));
    expect(unnamed().map(textOf)).to.eql([]);
    game.word = '';
    await game.ready;
    for (const path of [
      ['Menu', 'Archive'],
      ['Menu', /^Challenge/],
      ['Settings', /^Back up/],
    ]) {
      await openPanel(game, ...path);
      expect(unnamed().map(textOf), `${path}`).to.eql([]);
    }
  });
});
