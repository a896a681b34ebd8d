// The events that a page hears.
import { expect } from '@open-wc/testing';
import { answerOf, begin, finish, GAMES, misses, win } from './support/games.js';
import { openPanel, pick, play, push, spell } from './support/input.js';
import { clipboard, listen, mount, page, record, remount, types, until } from './support/page.js';
import { message } from './support/roles.js';

describe('events', () => {
  it('bubble out of another shadow root, each with the state', async () => {
    clipboard();
    const events = record();
    const root = (await page('')).attachShadow({ mode: 'open' });
    root.innerHTML = '<five-letters words="crane"></five-letters>';
    const game: any = root.firstElementChild;
    await game.ready;
    await play(game, 'house', 'cr', 'ane');
    await push(game, 'Share');
    expect(
      events.map(({ type, detail: { state } }) => [
        type,
        state.status,
        state.moves.length,
        state.draft,
      ]),
    ).to.eql([
      ['fl-ready', 'playing', 0, ''],
      ['fl-move', 'playing', 1, ''],
      ['fl-refuse', 'playing', 1, 'cr'],
      ['fl-move', 'won', 2, ''],
      ['fl-end', 'won', 2, ''],
      ['fl-share', 'won', 2, ''],
    ]);
    expect(events.at(-1)!.detail.state).to.eql(game.state);
  });

  it('none fires for typing', async () => {
    const game = await mount();
    const events = record();
    await spell(game, 'abc');
    await push(game, 'Backspace');
    expect([game.state.draft, types(events)]).to.eql(['ab', []]);
  });

  it('fl-refuse gives a reason', async () => {
    const game = await mount();
    const events = record();
    await play(game, 'zz', 'zzz');
    expect(events.map(({ detail }) => detail.reason)).to.eql(['too-short', 'unknown-word']);
  });

  it('fl-end fires once for a loss', async () => {
    const game = await mount();
    const events = record();
    await play(game, ...misses(answerOf(game)));
    expect(types(events)).to.eql([...Array(6).fill('fl-move'), 'fl-end']);
    expect(events[6].detail.state.status).to.equal('lost');
  });

  it('a listener of fl-end sees the result in stats', async () => {
    const game = await mount();
    const seen: number[] = [];
    game.addEventListener('fl-end', () => seen.push(game.stats.won));
    await win(game);
    expect(seen).to.eql([1]);
  });

  it('a listener of fl-end may change the game', async () => {
    const game = await mount();
    game.addEventListener('fl-end', () => (game.game = 'ladder'), { once: true });
    await win(game);
    await game.ready;
    await begin(game);
    expect(game.state).to.include({ game: 'ladder', status: 'playing' });
  });

  for (const name of GAMES) {
    it(`a restored game of ${name} fires only fl-ready`, async () => {
      const game = await mount(`game="${name}"`);
      await finish(game);
      const [{ state }, events] = [game, record()];
      await remount(`game="${name}"`);
      expect(events.map(({ type, detail }) => [type, detail.state])).to.eql([['fl-ready', state]]);
    });
  }

  for (const attributes of ['mode="practice"', 'game="squares"']) {
    it(`Play again fires fl-ready for the new board: ${attributes}`, async () => {
      const game = await mount(attributes);
      await finish(game);
      const events = record();
      await push(game, 'Play again');
      await until(() =>
        expect(events.map(({ type, detail }) => [type, detail.state.status])).to.eql([
          ['fl-ready', 'playing'],
        ]),
      );
    });
  }

  it('the last fl-ready after Practice is for the board on show', async () => {
    const game = await mount('mode="practice"');
    await win(game);
    const events = record();
    await pick(game, 'Practice');
    expect(events.at(-1)!.detail.state).to.include({ status: 'playing' }).and.to.eql(game.state);
  });

  it('fl-share carries the text that was copied', async () => {
    const copied = clipboard();
    const game = await mount();
    await win(game);
    const events = record();
    await push(game, 'Share');
    expect(copied).to.eql(['Five Letters 214 1/6\n🟩🟩🟩🟩🟩']);
    expect([events.map(({ detail }) => detail.text), message(game)]).to.eql([copied, 'Copied']);
  });

  it('fl-panel names each panel that opens, and null once none is open', async () => {
    const game = await mount();
    const heard: unknown[] = [];
    listen(document, 'fl-panel', ({ detail }) => heard.push(detail.panel));
    await openPanel(game, 'Menu', 'How to play');
    expect([game.closePanel(), heard]).to.eql([true, ['menu', 'help', null]]);
    expect([game.closePanel(), heard.length]).to.eql([false, 3]);
  });
});
