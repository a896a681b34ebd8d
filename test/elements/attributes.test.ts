// What each attribute chooses, and which one wins.
import { expect } from '@open-wc/testing';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { TEXT_ATTRIBUTES } from './support/attributes.js';
import { answerOf, fillGrid, finish, win } from './support/games.js';
import { openPanel, push } from './support/input.js';
import { change, clipboard, mount, replace, TODAY, until } from './support/page.js';
import { has, message, names, one, parts, textOf } from './support/roles.js';

const header = (game) => textOf(parts(game, 'header')[0]);

describe('attributes', () => {
  it('with none, it is today’s word', async () => {
    const game = await mount();
    expect(game.state).to.include({
      game: 'guess',
      lang: 'en',
      mode: 'daily',
      day: TODAY,
      status: 'playing',
    });
    expect(header(game)).to.equal('Five Letters No. 214 Monday 3 August');
  });

  for (const [name, title] of Object.entries({
    guess: 'Five Letters',
    ladder: 'Five Ladder',
    squares: 'Five Squares',
  })) {
    it(`game="${name}" is ${title}`, async () => {
      const game = await mount(`game="${name}"`);
      expect(game.state).to.include({ game: name, status: 'playing', day: TODAY });
      expect(names(game, 'heading')).to.eql([title]);
    });

    it(`day takes a number or a date in ${title}`, async () => {
      const [byNumber, byDate] = [
        await mount(`game="${name}" day="67" debug`),
        await mount(`game="${name}" day="2026-03-09" debug`),
      ];
      expect(byNumber.state)
        .to.include({ day: 67, mode: 'archive', status: 'playing' })
        .and.to.eql(byDate.state);
      expect(byNumber.state.puzzle).not.to.eql((await mount(`game="${name}" debug`)).state.puzzle);
    });

    it(`a future day of ${title} says when it opens, and gives nothing away`, async () => {
      const game = await mount(`game="${name}" day="2026-12-25" debug`);
      expect(game.state).to.deep.include({ day: 358, status: 'upcoming', puzzle: {} });
      expect(message(game)).to.equal('This puzzle opens on Friday 25 December.');
      expect(parts(game, 'tile')).to.have.length(0);
      await push(game, 'Today’s puzzle');
      await until(() => expect(game.state).to.include({ day: TODAY, status: 'playing' }));
    });
  }

  it('day 0 is the first puzzle, as an attribute or a number', async () => {
    const game = await mount('day="0"');
    expect(game.state.day).to.equal(0);
    await change(game, { day: null });
    game.day = 0;
    await game.ready;
    expect(header(game)).to.contain('No. 0').and.to.contain('Thursday 1 January');
  });

  it('day that names today is the daily game', async () => {
    expect((await mount(`day="${TODAY}"`)).state.mode).to.equal('daily');
  });

  it('time-zone decides the day, and Squares keeps London’s unless told', async () => {
    replace(Date, 'now', () => Date.parse('2026-08-03T23:30Z'));
    const dayIn = async (attributes) => (await mount(attributes)).state.day;
    expect(await dayIn('time-zone="America/New_York"')).to.equal(214);
    expect(await dayIn('time-zone="Asia/Tokyo"')).to.equal(215);
    expect(await dayIn('game="squares"')).to.equal(215);
    expect(await dayIn('game="squares" time-zone="UTC"')).to.equal(214);
    expect(await dayIn('game="squares" time-zone="local"')).to.equal(await dayIn(''));
  });

  it('challenge wins over practice, and practice over day', async () => {
    const game = await mount(
      `day="5" mode="practice" challenge="${writeChallenge('en', 'crane')}"`,
    );
    expect([game.state.mode, answerOf(game)]).to.eql(['challenge', 'crane']);
    await change(game, { challenge: null });
    expect(game.state.mode).to.equal('practice');
    await change(game, { mode: 'daily' });
    expect(game.state).to.include({ mode: 'archive', day: 5 });
  });

  it('words wins over words-src, and words-src over edition', async () => {
    const game = await mount(
      `edition="food" words-src="${URL.createObjectURL(new Blob(['lemon']))}" words="crane"`,
    );
    expect(answerOf(game)).to.equal('crane');
    await change(game, { words: null });
    expect(answerOf(game)).to.equal('lemon');
    await change(game, { 'words-src': null });
    expect(game.state.edition).to.equal('food');
    await change(game, { edition: null });
    expect(game.state).not.to.have.property('edition');
  });

  const FOREIGN = {
    guess: 'target="zz"',
    ladder:
      'edition="nope" words="x" words-src="/absent" from="never" name="Mine" list-id="mine" challenge="fr-x"',
    squares:
      'edition="nope" words="x" words-src="/absent" from="never" name="Mine" list-id="mine" challenge="fr-x" target="zz"',
  };
  for (const [name, attributes] of Object.entries(FOREIGN)) {
    it(`${name} ignores those of other games`, async () => {
      const [plain, dressed] = [
        await mount(`game="${name}" debug`),
        await mount(`game="${name}" debug ${attributes}`),
      ];
      expect(dressed.state).to.eql(plain.state);
      expect(textOf(dressed)).to.equal(textOf(plain));
    });
  }

  it('empty values are absent ones', async () => {
    const game = await mount(TEXT_ATTRIBUTES.join(' '));
    expect(game.state).to.eql((await mount()).state);
    expect(message(game)).to.equal('');
  });

  it('debug shows the answer and adds it to state', async () => {
    const game = await mount('words="quilt"');
    expect(game.state.puzzle).to.eql({});
    expect(textOf(game)).not.to.match(/quilt/i);
    await change(game, { debug: '' });
    expect(game.state.puzzle).to.eql({ answer: 'quilt' });
    expect(textOf(game)).to.contain('QUILT');
  });

  it('debug gives all twelve letters of Squares, and otherwise only those drawn', async () => {
    const game = await mount('game="squares"');
    await fillGrid(game, 4);
    const { dealt } = game.state.puzzle;
    expect(dealt).to.have.length(2);
    await change(game, { debug: '' });
    expect(game.state.puzzle.dealt).to.match(new RegExp(`^${dealt}[a-z]{10}$`));
  });

  it('share-url goes under the result', async () => {
    const copied = clipboard();
    const game = await mount('share-url="https://example.com/play"');
    await win(game);
    await push(game, 'Share');
    expect(copied).to.eql(['Five Letters 214 1/6\n🟩🟩🟩🟩🟩\nhttps://example.com/play']);
  });

  it('sends a result only once there is a tally', async () => {
    const sent: any[] = [];
    replace(
      window,
      'fetch',
      async (url, init) => (
        sent.push({ url, ...JSON.parse(init.body ?? '{}') }),
        new Response('{}', { status: 400 })
      ),
    );
    const game = await mount('game="ladder"');
    await finish(game);
    await until(() => textOf(game).includes('Yesterday'));
    expect(sent).to.eql([]);
    await change(game, { game: 'guess', tally: '/tally' });
    await win(game);
    await until(() =>
      expect(sent[0]).to.include({
        url: `${location.origin}/tally/v1/results`,
        game: 'guess',
        lang: 'en',
        day: TODAY,
        score: 1,
      }),
    );
  });

  it('assets="none" plays the daily game, and offers nothing that needs another file', async () => {
    const game = await mount('assets="none"');
    await win(game);
    expect(names(await until(() => one(game, 'group', 'Result')), 'button')).to.eql([
      'Share',
      'Practice',
    ]);
    expect(names(await openPanel(game, 'Menu'), 'button')).to.eql([
      'Close',
      'How to play',
      'Today’s puzzle',
      'Practice',
    ]);
    expect(has(await openPanel(game, 'Settings'), 'button', /Back up/)).to.be.false;
  });
});
