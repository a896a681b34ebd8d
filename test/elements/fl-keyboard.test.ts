// <fl-keyboard> alone: plain data in, presses out.
import { expect, fixture, html } from '@open-wc/testing';
import { activate, strike } from './support/input.js';
import { listen } from './support/page.js';
import { focus, key, markOf, nameOf, one, parts, textOf } from './support/roles.js';

const LEGEND = { green: 'yes', grey: 'no' };

async function keyboard({ marks = {}, ...keys }: any = {}, layout = 'qwerty') {
  const element: any = await fixture(
    html`<fl-keyboard
      .marks=${marks}
      layout=${layout}
      .legend=${LEGEND}
      .keys=${keys}
    ></fl-keyboard>`,
  );
  const presses: string[] = [];
  listen(document, 'fl-key', ({ detail }) => presses.push(detail.key));
  return { element, presses };
}

async function pressAll({ element, presses }) {
  for (const each of parts(element, 'key')) await activate(each);
  return presses;
}

describe('fl-keyboard', () => {
  it('draws without data', async () => {
    expect(parts(await fixture('<fl-keyboard></fl-keyboard>'), 'key')).to.have.length(28);
  });

  for (const layout of ['qwerty', 'azerty', 'qwertz', 'alphabetical']) {
    it(`${layout} has each letter once, and every key reports what it shows`, async () => {
      const made = await keyboard({}, layout);
      const presses = await pressAll(made);
      expect(presses.map((name) => name.toLowerCase())).to.eql(
        parts(made.element, 'key').map((each) => nameOf(each).toLowerCase()),
      );
      expect(presses).to.have.members([...'abcdefghijklmnopqrstuvwxyz', 'Enter', 'Backspace']);
    });
  }

  it('takes rows of any letters as its layout, and has a height of its own', async () => {
    const made = await keyboard({}, 'ΑΒΓ δε');
    expect(await pressAll(made)).to.eql(['α', 'β', 'γ', 'Enter', 'δ', 'ε', 'Backspace']);
    expect(key(made.element, 'α').offsetHeight).to.be.above(40);
  });

  it('marks and names its keys, and follows new data', async () => {
    const { element } = await keyboard({ marks: { a: 'grey' } });
    expect([markOf(key(element, 'a')), nameOf(key(element, 'a'))]).to.eql(['grey', 'A, no']);
    await Object.assign(element, { marks: { a: 'green' } }).updateComplete;
    expect([markOf(key(element, 'a')), nameOf(key(element, 'a'))]).to.eql(['green', 'A, yes']);
    expect(one(element, 'toolbar', 'Keyboard').getAttribute('translate')).to.equal('no');
  });

  it('marks keys that are off, and still reports them so that the game can say why', async () => {
    const keysThatAreOn = ({ element }) =>
      parts(element, 'key').filter((each) => each.getAttribute('aria-disabled') === 'false');
    const dealt = await keyboard({
      own: { input: 'draw', character: '?', label: 'Draw' },
      off: ['letters'],
    });
    expect(keysThatAreOn(dealt).map(textOf)).to.eql(['?']);
    expect(parts(dealt.element, 'draw').map(textOf)).to.eql(['?']);
    expect(await pressAll(dealt))
      .to.have.length(28)
      .and.to.include.members(['draw', 'q']);
    const chosen = await keyboard({ off: ['action'] });
    expect(keysThatAreOn(chosen).map(nameOf)).to.have.length(27).and.not.to.contain('Enter');
  });

  it('has one tab stop, which arrows move and edges stop, even over keys that are off', async () => {
    const { element } = await keyboard({ off: ['letters'] });
    key(element, 'q').focus();
    for (const [name, to] of [
      ['ArrowLeft', 'Q'],
      ['End', 'P'],
      ['ArrowDown', 'L'],
      ['ArrowDown', 'Backspace'],
      ['ArrowDown', 'Backspace'],
      ['Home', 'Enter'],
      ['ArrowRight', 'Z'],
    ]) {
      expect(await strike(name), name).to.be.false;
      expect(
        [
          focus(),
          parts(element, 'key')
            .filter(({ tabIndex }) => tabIndex === 0)
            .map(nameOf),
        ],
        name,
      ).to.eql([`button ${to}`, [to]]);
    }
  });
});
