// The editions and a publisher's own words, as they are drawn. Their rules are in test/session.
import { expect } from '@open-wc/testing';
import { answerOf, win } from './support/games.js';
import { pick, play, push } from './support/input.js';
import { change, mount, replace, until } from './support/page.js';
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
  it('keep their saves under list-id while the title and words are edited', async () => {
    const game = await mount('words="crane" list-id="birds" name="Birds"');
    await play(game, 'house');
    await change(game, { words: 'robin swift', name: 'More birds' });
    expect([game.state.moves, answerOf(game)]).to.eql([['house'], 'crane']);
    await change(game, { 'list-id': null });
    expect([game.state.moves, game.state.edition]).to.eql([[], 'robin']);
  });

  it('come from a spreadsheet’s file, whose definitions stay text, as does the title', async () => {
    const file = URL.createObjectURL(
      new Blob(['\ufeffword,definition\r\nCrane,"A <img src=x> bird, tall"\r\n']),
    );
    const game = await mount(`words-src="${file}" name="<img src=y> Club"`);
    await play(game, 'crane');
    expect(textOf(game)).to.contain('<img src=y> Club').and.to.contain('A <img src=x> bird, tall');
    expect(under(game).map(({ localName }) => localName)).not.to.contain('img');
  });

  it('name the line of a bad entry, on its day', async () => {
    expect(message(await mount('words="\ncrane\nox\nlemon"'))).to.equal(
      'Line 3 of the word list: “ox” has 2 letters, and a word needs three to ten. (Attribute “words”.)',
    );
  });

  it('are refused past the limits', async () => {
    const game = await mount();
    await change(game, { words: 'crane\n'.repeat(10_001) });
    expect(message(game)).to.contain('10,000 words');
    await change(game, {
      words: null,
      'words-src': URL.createObjectURL(new Blob(['crane\n'.repeat(500_000)])),
    });
    expect(message(game)).to.contain('1 MB');
  });

  it('can be fetched again after a failure', async () => {
    replace(window, 'fetch', () => Promise.reject(new TypeError('offline')));
    const game = await mount('words-src="/birds.txt"');
    expect(message(game)).to.contain('could not be loaded from /birds.txt');
    replace(window, 'fetch', async () => new Response('crane'));
    await push(game, 'Retry');
    await game.ready;
    expect(answerOf(game)).to.equal('crane');
  });
});
