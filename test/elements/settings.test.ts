// The player's settings, and hard mode.
import { expect } from '@open-wc/testing';
import { win } from './support/games.js';
import {
  activate,
  choose,
  click,
  closePanel,
  flip,
  openPanel,
  play,
  push,
  spell,
} from './support/input.js';
import { clipboard, mount, record, remount, setDay, TODAY } from './support/page.js';
import { message, names, one, parts, textOf } from './support/roles.js';

const hardSwitch = async (game) => one(await openPanel(game, 'Settings'), 'switch', 'Hard mode');

async function hardGame(answer, ...guesses) {
  const game = await mount(`words="${answer}"`);
  await flip(game, 'Hard mode');
  await play(game, ...guesses);
  return game;
}

async function shared(game) {
  const copied = clipboard();
  await push(game, 'Share');
  return copied[0];
}

describe('hard mode', () => {
  for (const [answer, first, second, refusal, reason] of [
    ['crane', 'brick', 'house', '2nd letter must be R', 'keep-green'],
    ['crane', 'about', 'house', 'Guess must contain A', 'use-yellow'],
    ['llama', 'skill', 'plant', 'Guess must contain two Ls', 'use-yellow'],
  ]) {
    it(`${answer}: after ${first}, ${second} is refused, also after a reload`, async () => {
      const game = await hardGame(answer, first, second);
      expect(message(game)).to.equal(refusal);
      const again = await remount(`words="${answer}"`);
      const events = record();
      await push(again, 'Enter');
      expect([message(again), events[0].detail.reason]).to.eql([refusal, reason]);
      expect(again.state).to.deep.include({ hard: true, moves: [first], draft: second });
    });
  }

  it('earns a star, and holds for the next day', async () => {
    const game = await hardGame('crane', 'brick', 'crane');
    expect(await shared(game)).to.match(/ 2\/6\*\n/);
    setDay(TODAY + 1);
    expect((await remount()).state.hard).to.be.true;
  });

  it('can be switched on over a draft, but not after a guess', async () => {
    const game = await mount('words="crane"');
    await spell(game, 'bri');
    await flip(game, 'Hard mode');
    expect(game.state.hard).to.be.true;
    await flip(game, 'Hard mode');
    await play(game, 'ck');
    const toggle = await hardSwitch(game);
    await activate(toggle);
    expect([toggle.ariaChecked, toggle.ariaDisabled, game.state.hard]).to.eql([
      'false',
      'true',
      false,
    ]);
  });

  it('can be switched off at any time, which costs the star', async () => {
    const game = await hardGame('crane', 'brick');
    await flip(game, 'Hard mode');
    await play(game, 'house', 'crane');
    expect(game.state).to.include({ status: 'won', hard: false });
    expect(await shared(game)).to.match(/ 3\/6\n/);
  });

  it('switched on after the end gives no star', async () => {
    const game = await mount();
    await win(game);
    await flip(game, 'Hard mode');
    expect(await shared(game)).to.match(/ 1\/6\n/);
  });

  it('switched on in another widget leaves a game under way alone', async () => {
    const [game, other] = [await mount('words="crane"'), await mount('mode="practice"')];
    await play(game, 'brick');
    await flip(other, 'Hard mode');
    await play(game, 'house');
    expect([other.state.hard, game.state.hard, game.state.moves.length]).to.eql([true, false, 2]);
  });

  for (const name of ['ladder', 'squares']) {
    it(`is no part of ${name}`, async () => {
      await flip(await mount(), 'Hard mode');
      const game = await remount(`game="${name}"`);
      expect(game.state.hard).to.be.false;
      expect(names(await openPanel(game, 'Settings'), 'switch')).to.eql([
        'High contrast',
        'Share as a sentence',
      ]);
    });
  }
});

describe('settings', () => {
  it('a switch works from its label, lasts, and holds in every widget', async () => {
    const [game, other] = [await mount(), await mount('game="ladder" lang="fr"')];
    const there = one(await openPanel(other, 'Réglages'), 'switch', 'Contraste élevé');
    await click(one(await openPanel(game, 'Settings'), 'switch', 'High contrast').labels[0]);
    expect(there.ariaChecked).to.equal('true');
    expect(
      one(await openPanel(await remount(), 'Settings'), 'switch', 'High contrast').ariaChecked,
    ).to.equal('true');
  });

  for (const [lang, settings, label, layout, letters] of [
    ['en', 'Settings', 'Keyboard', 'AZERTY', 'AZERTY'],
    ['en', 'Settings', 'Keyboard', 'QWERTZ', 'QWERTZ'],
    ['en', 'Settings', 'Keyboard', 'Alphabetical', 'ABCDEF'],
    ['fr', 'Réglages', 'Clavier', 'QWERTY', 'QWERTY'],
  ]) {
    it(`the keyboard can be ${layout} in ${lang}`, async () => {
      const game = await mount(`lang="${lang}"`);
      await choose(one(await openPanel(game, settings), 'combobox', label), layout);
      await closePanel(game);
      const again = await remount(`lang="${lang}"`);
      expect(parts(again, 'key').slice(0, 6).map(textOf).join('')).to.equal(letters);
      expect(
        one(await openPanel(again, settings), 'combobox', label).selectedOptions[0].text,
      ).to.equal(layout);
    });
  }

  it('a result can be shared as a sentence', async () => {
    const game = await mount();
    await flip(game, 'Share as a sentence');
    await win(game);
    expect(await shared(game)).to.equal('Five Letters 214, solved in 1 of 6 guesses.');
  });

  it('sending scores is a setting only where there is a tally', async () => {
    expect(names(await openPanel(await mount(), 'Settings'), 'switch')).not.to.contain(
      'Send my scores',
    );
    expect(names(await openPanel(await mount('tally="/tally"'), 'Settings'), 'switch')).to.contain(
      'Send my scores',
    );
  });

  it('Statistics shows the four figures, and follows a game won beside it', async () => {
    const [game, other] = [await mount(), await mount()];
    const panel = await openPanel(game, 'Statistics');
    expect(textOf(panel)).to.contain('Played 0 Won 0% Current streak 0 Best streak 0');
    await win(other);
    expect(textOf(panel)).to.contain('Played 1 Won 100% Current streak 1 Best streak 1');
  });
});
