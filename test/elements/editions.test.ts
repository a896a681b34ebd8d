// The weekend edition, the themes and a publisher's own words.
import { expect } from '@open-wc/testing';
import { answerOf, win } from './support/games.js';
import { openPanel, pick, play, push } from './support/input.js';
import { change, mount, remount, replace, setDay, TODAY, until } from './support/page.js';
import { message, names, one, parts, textOf, tiles, under } from './support/roles.js';

const SATURDAY = TODAY - 2;

describe('editions', () => {
  it('the weekend one has six letters, is offered on its days, and its streak runs over them', async () => {
    for (const day of [SATURDAY, SATURDAY + 1, SATURDAY + 7]) {
      setDay(day);
      const game = await remount();
      await pick(game, 'Weekend edition');
      expect([game.state.edition, game.state.day, tiles(game).length]).to.eql(['weekend', day, 36]);
      await win(game);
    }
    setDay(SATURDAY + 10);
    expect(names(await openPanel(await remount(), 'Menu'), 'button')).not.to.contain(
      'Weekend edition',
    );
    const game = await remount('edition="weekend"');
    expect(game.state).to.include({ day: SATURDAY + 8, mode: 'daily', status: 'playing' });
    expect(game.stats).to.include({ played: 3, streak: 3 });
  });

  for (const lang of ['en', 'fr']) {
    for (const edition of ['weekend', 'animals', 'food', 'space']) {
      it(`${edition} in ${lang} ends with a definition`, async () => {
        const game = await mount(`lang="${lang}" edition="${edition}"`);
        await win(game);
        expect(game.state).to.include({ edition, status: 'won' });
        await until(() =>
          expect(textOf(one(game, 'group', /^R[eé]sult/))).to.match(/^\S+ .{10,} (Share|Partager)/),
        );
      });
    }
  }

  it('a theme with `from` runs for seven days', async () => {
    const game = await mount('edition="space" from="2026-01-11"');
    const seen: unknown[] = [];
    for (const day of [9, 10, 16, 17]) {
      await change(game, { day });
      seen.push(game.state.edition);
    }
    expect(seen).to.eql([undefined, 'space', 'space', undefined]);
  });

  it('a theme from the menu holds for practice, until Today’s puzzle', async () => {
    const game = await mount();
    await pick(game, 'Theme: animals');
    expect(textOf(parts(game, 'header')[0])).to.contain('No. 214 · Animals');
    await pick(game, 'Practice');
    expect(game.state).to.include({ edition: 'animals', mode: 'practice' });
    await pick(game, 'Today’s puzzle');
    expect([game.state.edition, game.state.mode]).to.eql([undefined, 'daily']);
  });
});

describe('a publisher’s words', () => {
  async function answers(game, days) {
    const found: string[] = [];
    for (const day of days) {
      await change(game, { day });
      found.push(answerOf(game));
    }
    return found;
  }

  for (const words of [
    'kiwi lemon pumpkin',
    'kiwi, Lemon,PUMPKIN',
    '\n  kiwi\n  lemon\n  pumpkin\n',
  ]) {
    it(`come one a day and wrap round: ${JSON.stringify(words)}`, async () => {
      expect(await answers(await mount(`words="${words}"`), [0, 1, 2, 3])).to.eql([
        'kiwi',
        'lemon',
        'pumpkin',
        'kiwi',
      ]);
    });
  }

  it('start on `from`, with the ordinary game before', async () => {
    const [ordinary] = await answers(await mount(), [9]);
    expect(await answers(await mount('words="kiwi lemon" from="2026-01-11"'), [9, 10, 11])).to.eql([
      ordinary,
      'kiwi',
      'lemon',
    ]);
  });

  it('are always accepted; other guesses need a list, where there is one of that length', async () => {
    for (const [answer, isAccepted] of Object.entries({
      qwxy: false,
      qwxyz: false,
      qwxyzq: false,
      qwxyzqw: true,
    })) {
      const game = await remount(`words="${answer}"`);
      await play(game, 'z'.repeat(answer.length));
      expect(game.state.moves.length, answer).to.equal(+isAccepted);
      while (game.state.draft) await push(game, 'Backspace');
      await play(game, answer);
      expect(game.state.status).to.equal('won');
    }
  });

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

  it('name the line of a bad entry', async () => {
    expect(message(await mount('words="\ncrane\nox\nlemon"'))).to.equal(
      'Line 3 of the word list: “ox” has 2 letters, and a word needs four to seven. (Attribute “words”.)',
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
