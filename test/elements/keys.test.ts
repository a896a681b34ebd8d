// What physical keys do once focus is in the game.
import { expect } from '@open-wc/testing';
import { click, openPanel, press, spell, strike, type, typeWord } from './support/input.js';
import { listen, mount, page, record, types, until } from './support/page.js';
import { focus, has, key, one, tiles } from './support/roles.js';

async function focusedGame(attributes = '') {
  const game = await mount(`words="crane" keys="focus" ${attributes}`);
  tiles(game)[0].focus();
  return game;
}

describe('keys in the game', () => {
  it('letters, capitals, Backspace and Enter play; digits and punctuation do not', async () => {
    const game = await focusedGame();
    await type('H1o,uSx');
    await press('Backspace');
    await typeWord('e');
    expect(game.state).to.deep.include({ moves: ['house'], draft: '' });
  });

  it('shortcuts go to the browser and the page, and type nothing', async () => {
    const game = await focusedGame();
    const heard: string[] = [];
    listen(document, 'keydown', (event) => heard.push(event.key));
    await spell(game, 'a');
    const shortcuts = [
      ['r', 'ctrlKey'],
      ['l', 'metaKey'],
      ['d', 'altKey'],
      ['Backspace', 'ctrlKey'],
      ['ArrowLeft', 'altKey'],
      ['Enter', 'metaKey'],
    ];
    for (const [name, modifier] of shortcuts)
      expect(await strike(name, { [modifier]: true }), `${modifier} ${name}`).to.be.true;
    expect([game.state.draft, heard]).to.eql(['a', shortcuts.map(([name]) => name)]);
  });

  for (const [layout, strikes, draft] of [
    ['Caps Lock', [['E', 'KeyE']], 'e'],
    [
      'accents',
      [
        ['É', 'Digit2'],
        ['ç', 'Digit9'],
        ['e\u0301', 'KeyE'],
      ],
      'ece',
    ],
    [
      'a dead ^, joined or not',
      [
        ['Dead', 'BracketLeft'],
        ['ê', 'KeyE'],
        ['Dead', 'BracketLeft'],
        ['e', 'KeyE'],
      ],
      'ee',
    ],
    ['a ligature', [['œ', 'KeyO']], 'oe'],
    [
      'AZERTY',
      [
        ['a', 'KeyQ'],
        [',', 'KeyM'],
      ],
      'a',
    ],
    [
      'Russian',
      [
        ['с', 'KeyC'],
        ['К', 'KeyR'],
        ['ж', 'Semicolon'],
      ],
      'cr',
    ],
    [
      'Greek',
      [
        ['ψ', 'KeyC'],
        [';', 'KeyQ'],
      ],
      'cq',
    ],
    [
      'named keys',
      [
        ['F5', 'F5'],
        ['Shift', 'ShiftLeft'],
        ['Process', 'KeyA'],
        ['Unidentified', ''],
      ],
      '',
    ],
  ] as const) {
    it(`${layout}: "${draft}"`, async () => {
      const game = await focusedGame();
      for (const [name, code] of strikes) await strike(name, { code });
      expect(game.state.draft).to.equal(draft);
    });
  }

  it('a held Enter submits once', async () => {
    const game = await focusedGame();
    const events = record();
    await spell(game, 'house');
    for (const repeat of [false, true, true]) await strike('Enter', { repeat });
    expect(types(events)).to.eql(['fl-move']);
  });

  it('after a click on a key, Enter submits once and does not press that key', async () => {
    const game = await mount('words="crane"');
    const events = record();
    await click(key(game, 'h'));
    await typeWord('ouse');
    await type('abou');
    await click(key(game, 't'));
    await press('Enter');
    expect(game.state).to.deep.include({ moves: ['house', 'about'], draft: '' });
    expect(types(events)).to.eql(['fl-move', 'fl-move']);
  });

  it('after a panel is closed by mouse, Enter submits and does not open it again', async () => {
    const game = await mount('words="crane"');
    for (const [before, after] of [
      ['', 'house'],
      ['about', ''],
    ]) {
      await spell(game, before);
      await click(one(game, 'button', 'Settings'));
      await click(one(game, 'button', 'Close'));
      if (after) await type(after);
      await press('Enter');
      expect(has(game, 'dialog')).to.be.false;
    }
    expect(game.state.moves).to.eql(['house', 'about']);
  });

  it('Enter on a button reached by Tab works that button alone', async () => {
    const game = await mount('words="crane"');
    await spell(game, 'house');
    await press('Tab');
    expect(focus()).to.equal('button Menu');
    await press('Enter');
    expect([has(game, 'dialog', 'Menu'), game.state.moves]).to.eql([true, []]);
  });

  it('Enter and Space on an on-screen key press it once each', async () => {
    const game = await mount();
    const events = record();
    key(game, 'w').focus();
    await press('Enter');
    await type(' ');
    expect([game.state.draft, types(events)]).to.eql(['ww', []]);
  });

  it('typing on a button leaves it, so that Enter submits', async () => {
    const game = await mount('words="crane"');
    one(game, 'button', 'Menu').focus();
    await typeWord('house');
    expect([has(game, 'dialog'), game.state.moves]).to.eql([false, ['house']]);
  });

  it('two quick taps on a key are two letters, and cannot zoom', async () => {
    const game = await mount();
    const letter = key(game, 'e');
    for (const detail of [1, 2])
      letter.dispatchEvent(new MouseEvent('click', { detail, bubbles: true, composed: true }));
    expect(game.state.draft).to.equal('ee');
    expect(getComputedStyle(one(game, 'group', 'Five Letters')).touchAction).to.equal(
      'manipulation',
    );
  });

  it('the page’s one-key shortcuts do not fire', async () => {
    const game = await focusedGame();
    const heard: string[] = [];
    for (const name of ['keydown', 'keypress', 'keyup']) {
      listen(window, name, (event) => heard.push(event.key));
      listen(document, name, (event) => event.key.length === 1 && heard.push(event.key), true);
    }
    await type('js/');
    await press('Backspace', 'Enter', 'ArrowDown');
    expect([game.state.draft, heard]).to.eql(['j', []]);
  });

  it('nothing reaches the board behind a panel, and a field in the panel gets its text', async () => {
    const game = await mount();
    await spell(game, 'a');
    const field = one(await openPanel(game, 'Menu', 'Challenge a friend'), 'textbox');
    await type('b');
    field.focus();
    await type('cranes');
    await press('Backspace', 'Enter');
    await until(() => has(game, 'textbox', 'Link'));
    expect([field.value, game.state.draft]).to.eql(['crane', 'a']);
  });

  it('a form round the game is never submitted', async () => {
    const form = (
      await page('<form><five-letters words="crane"></five-letters><button>Send</button></form>')
    ).firstElementChild!;
    const game: any = form.firstElementChild;
    let submits = 0;
    form.addEventListener('submit', (event) => (submits++, event.preventDefault()));
    await click(key(game, 'h'));
    await typeWord('ouse');
    expect([game.state.moves, submits]).to.eql([['house'], 0]);
  });
});
