// Moving, removing and copying the element.
import { expect } from '@open-wc/testing';
import { begin, fillGrid, finish, GAMES, win } from './support/games.js';
import { openPanel, pick, play, spell, strike } from './support/input.js';
import {
  mount,
  nextTask,
  page,
  record,
  replace,
  setDay,
  setMotion,
  TODAY,
  types,
  until,
} from './support/page.js';
import { has, rows, textOf, tiles } from './support/roles.js';

describe('a moved element', () => {
  for (const name of GAMES) {
    it(`keeps its game of ${name}, and takes each key once`, async () => {
      const game = await mount(`game="${name}"`);
      await (name === 'squares' ? fillGrid(game, 2) : begin(game));
      const [{ state }, events] = [game, record()];
      for (let move = 0; move < 3; move++) (await page('')).append(game);
      await game.ready;
      await strike('a');
      expect([game.state, types(events)]).to.eql([{ ...state, draft: 'a' }, []]);
    });
  }

  it('keeps an open panel and the player’s choice', async () => {
    const game = await mount();
    await pick(game, 'Practice');
    await openPanel(game, 'Settings');
    (await page('')).append(game);
    await game.ready;
    expect([game.state.mode, has(game, 'dialog', 'Settings')]).to.eql(['practice', true]);
  });

  it('takes the language of its new place', async () => {
    const game = await mount();
    (await page('<div lang="fr"></div>')).firstElementChild!.append(game);
    await until(() => has(game, 'button', 'Réglages'));
  });

  it('still reaches its result when moved while tiles turn', async () => {
    setMotion(true);
    const game = await mount();
    await win(game);
    (await page('')).append(game);
    await until(() => has(game, 'button', 'Share'));
  });
});

describe('a removed element', () => {
  it('takes no keys, and leaves them to another', async () => {
    const game = await mount();
    await spell(game, 'a');
    game.remove();
    expect(await strike('b')).to.be.true;
    const other = await mount('game="ladder"');
    await strike('c');
    expect([game.state.draft, other.state.draft]).to.eql(['a', 'c']);
  });

  it('leaves no listener on the window or the document', async () => {
    const wrapper = await page('');
    const added: any[] = [];
    const removed = new Set();
    for (const target of [window, document]) {
      const { addEventListener, removeEventListener } = EventTarget.prototype;
      replace(
        target,
        'addEventListener',
        (...how) => (added.push(how), addEventListener.apply(target, how)),
      );
      replace(
        target,
        'removeEventListener',
        (...how) => (removed.add(how[1]), removeEventListener.apply(target, how)),
      );
    }
    const game = wrapper.appendChild(document.createElement('five-letters'));
    await game.ready;
    await win(game);
    await until(() => has(game, 'timer'));
    const alive = () =>
      added
        .filter(([, listener, options]) => !options?.signal?.aborted && !removed.has(listener))
        .map(([type]) => type);
    expect(alive()).to.contain('keydown');
    game.remove();
    expect(alive()).to.eql([]);
  });

  it('while loading is playable when put back', async () => {
    const wrapper = await page('');
    const game = wrapper.appendChild(
      Object.assign(document.createElement('five-letters'), { game: 'ladder' }),
    );
    await game.updateComplete;
    game.remove();
    await nextTask();
    wrapper.append(game);
    await game.ready;
    await strike('a');
    expect(game.state).to.include({ game: 'ladder', draft: 'a' });
  });

  it('catches up when put back: with play elsewhere, its attributes and the day', async () => {
    const [game, other] = [await mount('words="crane"'), await mount('words="crane"')];
    const home = game.parentElement;
    async function away(act) {
      game.remove();
      await act();
      home.append(game);
      await game.ready;
    }
    await away(() => play(other, 'house'));
    expect(rows(game)[0]).to.equal('HOUSE');
    await away(async () => (game.setAttribute('game', 'ladder'), nextTask()));
    expect(game.state.game).to.equal('ladder');
    await away(() => setDay(TODAY + 1));
    expect(game.state.day).to.equal(TODAY + 1);
  });

  it('keeps its page’s language and the player’s choice through a change made meanwhile', async () => {
    const home = (await page('<div lang="fr"><five-letters></five-letters></div>'))
      .firstElementChild!;
    const game: any = home.firstElementChild;
    await pick(game, 'Entraînement');
    game.remove();
    game.theme = 'dark';
    await nextTask();
    home.append(game);
    await game.ready;
    expect(game.state).to.include({ lang: 'fr', mode: 'practice' });
  });

  it('finishes its afterword when put back', async () => {
    const game = await mount('game="squares"');
    const home = game.parentElement;
    await fillGrid(game, 24);
    await spell(game, 't');
    tiles(game)[24].click();
    game.remove();
    for (let pause = 0; pause < 3; pause++) await new Promise((resolve) => setTimeout(resolve));
    home.append(game);
    await until(() => expect(textOf(game)).to.contain('Best found'));
  });
});

describe('a second element', () => {
  it('made by cloning shows the same board, and one result is counted', async () => {
    const game = await mount('game="ladder"');
    const clone = game.parentElement.appendChild(game.cloneNode(true));
    await clone.ready;
    const events = record();
    await finish(game);
    expect([clone.state, rows(clone), clone.stats.played]).to.eql([game.state, rows(game), 1]);
    expect(types(events).filter((type) => type === 'fl-end')).to.have.length(1);
  });

  it('does not show the content that is there for pages without scripts', async () => {
    const game = (await page('<five-letters><a href="/play">Play here</a></five-letters>'))
      .firstElementChild!;
    expect([game.firstElementChild!.getClientRects().length, has(game, 'grid')]).to.eql([0, true]);
  });
});
