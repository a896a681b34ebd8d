// Setting a challenge, and taking one.
import { expect } from '@open-wc/testing';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { answerOf } from './support/games.js';
import { fill, openPanel, pick, play, push } from './support/input.js';
import { afterTest, clipboard, mount, remount, until } from './support/page.js';
import { has, message, one, textOf } from './support/roles.js';

async function set(game, word) {
  const panel = await openPanel(game, 'Menu', /^(Challenge a friend|Défier un ami)$/);
  await fill(one(panel, 'textbox'), word);
  await push(panel, /^(Make the link|Créer le lien)$/);
  await until(() => has(panel, 'alert') || has(panel, 'textbox', /^Li(nk|en)$/));
  return panel;
}

const linkIn = (panel) => new URL(one(panel, 'textbox', /^Li(nk|en)$/).value);

function goTo(hash) {
  afterTest(() => history.replaceState(null, '', location.pathname + location.search));
  location.hash = hash;
}

describe('setting a challenge', () => {
  for (const [lang, typed, word] of [
    ['en', 'Crane ', 'crane'],
    ['en', 'cold', 'cold'],
    ['en', 'garden', 'garden'],
    ['en', 'pumpkin', 'pumpkin'],
    ['fr', 'Cœur', 'coeur'],
  ]) {
    it(`“${typed}” gives a link to this page that hides the word, and plays it`, async () => {
      const link = linkIn(await set(await mount(`lang="${lang}"`), typed));
      expect(link.href.split('#')[0]).to.equal(location.origin + location.pathname);
      expect(link.hash)
        .to.match(/^#five-challenge=/)
        .and.not.to.contain(word);
      goTo(link.hash);
      const game = await remount();
      expect([game.state.mode, game.state.lang, answerOf(game)]).to.eql(['challenge', lang, word]);
    });
  }

  for (const [word, refusal] of [
    ['', 'four to seven'],
    ['cat', 'four to seven'],
    ['elephants', 'four to seven'],
    ['cr4ne', 'four to seven'],
    ['zzzzz', 'Not in word list'],
  ]) {
    it(`“${word}” is refused`, async () => {
      const panel = await set(await mount(), word);
      expect([message(panel).includes(refusal), has(panel, 'textbox', 'Link')]).to.eql([
        true,
        false,
      ]);
    });
  }

  it('the link can be copied, and goes when the word changes', async () => {
    const copied = clipboard();
    const game = await mount();
    const panel = await set(game, 'crane');
    await push(panel, 'Copy');
    expect([copied, message(game)]).to.eql([[linkIn(panel).href], 'Copied']);
    await fill(one(panel, 'textbox', 'Your word'), 'cran');
    expect(has(panel, 'textbox', 'Link')).to.be.false;
  });
});

describe('taking a challenge', () => {
  const CODE = writeChallenge('en', 'quilt');

  it('touches no statistics and not today’s board, and is saved', async () => {
    const game = await mount(`challenge="${CODE}"`);
    await play(game, 'house', 'quilt');
    expect([game.state.status, game.stats.played]).to.eql(['won', 0]);
    await pick(game, 'Today’s puzzle');
    expect(game.state).to.deep.include({ mode: 'daily', moves: [] });
    expect((await remount(`challenge="${CODE}"`)).state.moves).to.eql(['house', 'quilt']);
  });

  it('follows a link within the page, unless the attribute has its own or the game is another', async () => {
    const [game, own, ladder] = [
      await mount(),
      await mount(`challenge="${writeChallenge('en', 'crane')}"`),
      await mount('game="ladder"'),
    ];
    await pick(ladder, 'Practice');
    goTo(`five-challenge=${CODE}`);
    await until(() => game.state.mode === 'challenge');
    await ladder.ready;
    expect([answerOf(game), answerOf(own), ladder.state.mode]).to.eql([
      'quilt',
      'crane',
      'practice',
    ]);
  });

  for (const [how, code] of Object.entries({
    'cut short': CODE.slice(0, -1),
    altered: CODE.replace('en-', 'en-0'),
    empty: '',
    'not a code': '%E0%A4%A',
  })) {
    it(`a code that is ${how} gets a message, and a way to today’s puzzle`, async () => {
      goTo(`five-challenge=${code}`);
      const game = await mount();
      expect([game.state.status, textOf(one(game, 'alert'))]).to.eql([
        'error',
        'This challenge link is damaged or cut short. Ask your friend to send it again.',
      ]);
      await push(game, 'Today’s puzzle');
      await until(() => expect(game.state).to.include({ status: 'playing', mode: 'daily' }));
    });
  }
});

describe('the menu of a challenge', () => {
  it('has no archive, until the page’s own puzzle is back', async () => {
    const game = await mount(`words="crane lemon" challenge="${writeChallenge('en', 'house')}"`);
    const menu = await openPanel(game, 'Menu');
    await until(() => has(menu, 'button', 'Challenge a friend'));
    expect([game.state.mode, has(menu, 'button', 'Archive')]).to.eql(['challenge', false]);
    await push(menu, 'Today’s puzzle');
    await game.ready;
    expect(has(await openPanel(game, 'Menu'), 'button', 'Archive')).to.be.true;
  });
});
