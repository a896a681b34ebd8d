// Which physical keys reach the game while focus is not in it.
import { expect } from '@open-wc/testing';
import { fillGrid, win } from './support/games.js';
import { openPanel, press, spell, strike, type, typeWord } from './support/input.js';
import {
  afterTest,
  change,
  listen,
  mount,
  page,
  record,
  remount,
  types,
  widgetsIn,
} from './support/page.js';
import { focus, focused, tiles } from './support/roles.js';

const SIDE_BY_SIDE =
  '<div style="display: grid; grid-template-columns: 1fr 1fr"><five-letters></five-letters><five-letters game="ladder"></five-letters></div>';

describe('keys with nothing in focus', () => {
  it('play a game that is in view, and take no focus', async () => {
    const game = await mount('words="crane"');
    await type('hx');
    await press('Backspace');
    await typeWord('ouse');
    await typeWord('crane');
    expect([game.state.moves, focus()]).to.eql([['house', 'crane'], 'nothing']);
  });

  for (const name of ['guess', 'squares']) {
    it(`leave all but letters to the page until ${name} is begun`, async () => {
      const game = await mount(`game="${name}"`);
      const events = record();
      for (const left of ['Enter', 'Backspace', ' ', 'ArrowDown', 'PageDown', 'Home', '?', '/']) {
        expect(await strike(left), left).to.be.true;
      }
      expect(await strike('a')).to.be.false;
      for (const left of ['PageDown', 'Home', '/']) expect(await strike(left), left).to.be.true;
      expect([game.state.draft, types(events)]).to.eql(['a', []]);
    });
  }

  it('leave the arrows and ? to the page in the middle of a word', async () => {
    const game = await mount();
    await strike('a');
    for (const left of ['ArrowDown', 'ArrowLeft', '?']) expect(await strike(left), left).to.be.true;
    expect(game.state.draft).to.equal('a');
  });

  it('Space types a blank in the middle of a word, and does not scroll', async () => {
    const game = await mount('style="margin-bottom: 300vh"');
    const heard: KeyboardEvent[] = [];
    listen(document, 'keydown', (event) => heard.push(event));
    await type('c n');
    tiles(game)[0].focus();
    await type(' e');
    expect([game.state.draft, heard[1].defaultPrevented, scrollY]).to.eql(['c_n_e', true, 0]);
    expect(await strike(' '), 'Space in a full row').to.be.false;
  });

  it('play a grid of Squares that is under way, straight after a load', async () => {
    await fillGrid(await mount('game="squares"'), 1);
    const reload = () => remount('game="squares" debug');
    const drawing = await reload();
    const [letter] = drawing.state.puzzle.dealt;
    expect(focus()).to.equal('nothing');
    await type('?');
    expect(drawing.state.draft).to.equal(letter);

    const placing = await reload();
    expect(focus()).to.equal('nothing');
    await press('ArrowRight', 'ArrowDown');
    await type(' ');
    expect(placing.state.moves).to.eql(['t0', `${letter}6`]);
  });

  it('leave shortcuts alone, and submit once for a held Enter', async () => {
    const game = await mount();
    const events = record();
    for (const modifier of ['ctrlKey', 'metaKey', 'altKey'])
      expect(await strike('r', { [modifier]: true })).to.be.true;
    await strike('z');
    for (const repeat of [false, true, true]) await strike('Enter', { repeat });
    expect([game.state.draft, types(events)]).to.eql(['z', ['fl-refuse']]);
  });

  it('leave a key that the page has used', async () => {
    const game = await mount();
    listen(document, 'keydown', (event) => event.key === 'j' && event.preventDefault());
    await strike('j');
    await strike('k');
    expect(game.state.draft).to.equal('k');
  });

  it('are kept from the window’s listeners only if they are played', async () => {
    await mount();
    const heard: string[] = [];
    listen(window, 'keydown', (event) => heard.push(event.key));
    await type('c1');
    expect(heard).to.eql(['1']);
  });

  for (const [what, markup, draft] of [
    ['a box round the game', '<div tabindex="-1" id="it"><five-letters></five-letters></div>', 'a'],
    ['a heading', '<h1 tabindex="-1" id="it">Post</h1><five-letters></five-letters>', 'a'],
    ['another box', '<div tabindex="-1" id="it">Map</div><five-letters></five-letters>', ''],
    ['an editor', '<div contenteditable id="it">Post<five-letters></five-letters></div>', ''],
  ]) {
    it(`${draft ? 'play' : 'do not play'} while ${what} has the focus`, async () => {
      const holder = await page(markup);
      holder.querySelector<HTMLElement>('#it')!.focus();
      await strike('a');
      expect(widgetsIn(holder)[0].state.draft).to.equal(draft);
    });
  }

  it('do nothing with keys="focus", from the moment it is set', async () => {
    const game = await mount();
    await strike('a');
    await change(game, { keys: 'focus' });
    expect(await strike('b')).to.be.true;
    expect(game.state.draft).to.equal('a');
  });

  for (const [where, attributes] of Object.entries({
    'below the fold': 'style="margin-top: 300vh"',
    'off to one side': 'style="translate: -200vw"',
    hidden: 'hidden',
    invisible: 'style="visibility: hidden"',
    inert: 'inert',
  })) {
    it(`do not reach a game that is ${where}`, async () => {
      const holder = (await page(`<div ${attributes}><five-letters></five-letters></div>`))
        .firstElementChild!;
      const game: any = holder.firstElementChild;
      await game.ready;
      expect([await strike('a'), game.state.draft]).to.eql([true, '']);
      holder.removeAttribute(attributes.split('=')[0]);
      expect([await strike('b'), game.state.draft]).to.eql([false, 'b']);
    });
  }

  it('do not reach a game in the shadow root of an inert element', async () => {
    const holder = (await page('<div inert><div></div></div>')).firstElementChild!;
    const game = holder
      .firstElementChild!.attachShadow({ mode: 'open' })
      .appendChild(document.createElement('five-letters'));
    await game.ready;
    expect([await strike('a'), game.state.draft]).to.eql([true, '']);
    holder.removeAttribute('inert');
    expect([await strike('b'), game.state.draft]).to.eql([false, 'b']);
  });

  it('do not reach a board behind a panel', async () => {
    const game = await mount();
    await openPanel(game, 'Statistics');
    focused().blur();
    expect([await strike('a'), game.state.draft]).to.eql([true, '']);
  });

  it('are the page’s again once the game is over', async () => {
    await win(await mount());
    expect(await strike('a')).to.be.true;
  });

  it('go to one of two games: the one last played', async () => {
    const [first, second] = widgetsIn(await page(SIDE_BY_SIDE));
    await strike('a');
    await spell(second, 'b');
    await strike('c');
    expect([first.state.draft, second.state.draft]).to.eql(['a', 'bc']);
  });

  it('go to the other game once one is over', async () => {
    const [first, second] = widgetsIn(await page(SIDE_BY_SIDE));
    await win(first);
    await strike('a');
    expect(second.state.draft).to.equal('a');
  });

  it('go to the game that is scrolled into view', async () => {
    const [first, second] = widgetsIn(
      await page(
        '<five-letters></five-letters><five-letters game="ladder" style="margin-top: 100vh"></five-letters>',
      ),
    );
    await strike('a');
    second.scrollIntoView();
    await strike('b');
    expect([first.state.draft, second.state.draft]).to.eql(['a', 'b']);
  });
});

describe('typing elsewhere on the page', () => {
  for (const [where, markup, mode] of [
    ['a comment box', '<textarea></textarea>'],
    ['an editable element', '<div contenteditable></div>'],
    ['a box in an open shadow root', '<input>', 'open'],
    ['a box in a closed shadow root', '<input>', 'closed'],
  ]) {
    it(`in ${where} never reaches the game`, async () => {
      const holder = await page('');
      const root = mode ? holder.attachShadow({ mode: mode as ShadowRootMode }) : holder;
      root.innerHTML = markup;
      const box: any = root.firstElementChild;
      const game = await mount();
      await spell(game, 'a');
      box.focus();
      await type('hi');
      await press('Backspace');
      expect([box.value ?? box.textContent, game.state.draft]).to.eql(['h', 'a']);
    });
  }

  it('on a link never reaches the game', async () => {
    (await page('<a href="#top">Top</a>')).querySelector('a')!.focus();
    const game = await mount();
    expect([await strike('a'), game.state.draft]).to.eql([true, '']);
  });

  it('in an editable body never reaches the game', async () => {
    const game = await mount();
    afterTest(() => document.body.removeAttribute('contenteditable'));
    document.body.contentEditable = 'true';
    expect([await strike('a'), game.state.draft]).to.eql([true, '']);
  });
});
