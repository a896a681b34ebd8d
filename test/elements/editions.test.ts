// The editions and a publisher's own words, as they are drawn. Their rules are in test/session.
import { expect } from '@open-wc/testing';
import { answerOf, win } from './support/games.js';
import { pick, play, push } from './support/input.js';
import { mount, replace, until } from './support/page.js';
import { message, one, textOf, tiles, under } from './support/roles.js';

describe('the weekend edition', () => {
  it('opens from the menu with six letters, and ends with a definition', async () => {
    const game = await mount();
    await pick(game, 'Weekend edition');
    expect([game.state.edition, tiles(game).length]).to.eql(['weekend', 36]);
    await win(game);
    await until(() => expect(textOf(one(game, 'group', 'Result'))).to.match(/^\S+ .{10,} Share/));
  });
});

describe('a publisher’s words', () => {
  it('come from a spreadsheet’s file, whose definitions stay text, as does the title', async () => {
    const file = URL.createObjectURL(
      new Blob(['\ufeffword,definition\r\nCrane,"A <img src=x> bird, tall"\r\n']),
    );
    const game = await mount(`words-src="${file}" name="<img src=y> Club"`);
    await play(game, 'crane');
    expect(textOf(game)).to.contain('<img src=y> Club').and.to.contain('A <img src=x> bird, tall');
    expect(under(game).map(({ localName }) => localName)).not.to.contain('img');
  });

  it('can be fetched again after a failure', async () => {
    replace(window, 'fetch', () => Promise.reject(new TypeError('offline')));
    const game = await mount('words-src="/birds.txt"');
    expect(message(game)).to.contain('could not be loaded');
    replace(window, 'fetch', async () => new Response('crane'));
    await push(game, 'Retry');
    await game.ready;
    expect(answerOf(game)).to.equal('crane');
  });
});
