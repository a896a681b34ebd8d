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
import { clipboard, mount, remount } from './support/page.js';
import { has, message, names, one, parts, textOf } from './support/roles.js';

const hardSwitch = async (game) => one(await openPanel(game, 'Settings'), 'switch', 'Hard mode');

describe('hard mode', () => {
  it('refuses a guess that ignores a clue', async () => {
    const game = await mount('words="crane"');
    await flip(game, 'Hard mode');
    await play(game, 'brick', 'house');
    expect(message(game)).to.equal('2nd letter must be R');
  });

  it('can be switched on over a draft, but not after a guess that broke it', async () => {
    const game = await mount('words="crane"');
    await spell(game, 'bri');
    await flip(game, 'Hard mode');
    expect(game.state.hard).to.be.true;
    await flip(game, 'Hard mode');
    await play(game, 'ck', 'mouth');
    const toggle = await hardSwitch(game);
    await activate(toggle);
    expect([toggle.ariaChecked, toggle.ariaDisabled, game.state.hard]).to.eql([
      'false',
      'true',
      false,
    ]);
  });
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
    const copied = clipboard();
    const game = await mount();
    await flip(game, 'Share as a sentence');
    await win(game);
    await push(game, 'Share');
    expect(copied).to.eql(['Five Letters 214, solved in 1 of 6 guesses.']);
  });

  it('Enter can be on the right, also after a reload', async () => {
    const wideKeys = (game) => names(game, 'button').filter((name) => /Enter|Backspace/.test(name));
    const game = await mount();
    expect(wideKeys(game)).to.eql(['Enter', 'Backspace']);
    await flip(game, 'Enter on the right');
    const again = await remount();
    const leftOf = (name) => one(again, 'button', name).getBoundingClientRect().left;
    expect(wideKeys(again)).to.eql(['Backspace', 'Enter']);
    expect(leftOf('Enter')).to.be.above(leftOf('M'));
    await win(again);
    expect(again.state.status).to.equal('won');
  });

  it('a blank key is there only for those who ask, and only where it is of use', async () => {
    const game = await mount();
    expect(has(game, 'button', 'blank')).to.be.false;
    await flip(game, 'Blank key');
    await spell(game, 'c');
    await click(one(game, 'button', 'blank'));
    expect(game.state.draft).to.equal('c_');
    expect(names(game, 'gridcell').slice(0, 3)).to.eql(['C', 'blank', 'empty']);
    expect(has(await remount('game="squares"'), 'button', 'blank')).to.be.false;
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
