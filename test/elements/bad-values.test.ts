// A bad value is named to the reader, and the console says what it takes. Mending it brings the
// game back.
import { expect } from '@open-wc/testing';
import { camel, TEXT_ATTRIBUTES } from './support/attributes.js';
import { push, spell } from './support/input.js';
import { change, mount, record, replace, types, until } from './support/page.js';
import { all, message, parts, textOf, under } from './support/roles.js';

/** The attribute, its bad values, a word of what it takes, and any others that it needs. */
const STOPPERS = [
  ['game', ['chess', 'constructor'], 'guess, ladder, squares'],
  ['mode', ['archive', 'toString'], 'daily, practice'],
  [
    'day',
    ['soon', '-1', '1.5', '1e3', '2026-02-30', '2025-12-31', '2026-3-9', '9'.repeat(30)],
    'YYYY-MM-DD',
  ],
  ['time-zone', ['Mars/Olympus', '25'], 'IANA'],
  ['edition', ['cars', '__proto__'], 'weekend, animals, food, space'],
  ['from', ['Monday', '2026-13-01'], 'YYYY-MM-DD', 'edition="food"'],
  ['from', ['3/8/2026'], 'YYYY-MM-DD', 'words="crane"'],
  ['target', ['zzzz', 'house', '12'], 'four-letter word', 'game="ladder"'],
  ['schedule', ['monthly', 'constructor'], 'daily, weekly, dates, sequence', 'words="crane"'],
  ['first-issue', ['0', 'two'], 'whole number', 'words="crane" schedule="sequence"'],
] as const;

const NOTICES = [
  ['theme', 'blue', 'auto, light, dark'],
  ['keys', 'all', 'auto, focus'],
  ['share-url', 'javascript:void 0', 'http or https'],
  ['clues', 'always', 'after, shown, asked'],
  ['won-link', 'javascript:void 0', 'http or https'],
  ['home-url', 'data:text/html,hello', 'http or https'],
  ['tally', 'not an address', 'http or https'],
];

describe('bad values', () => {
  let warnings: string[];
  beforeEach(() => {
    warnings = [];
    replace(console, 'warn', (text) => warnings.push(text));
  });

  for (const [name, values, takes, beside = ''] of STOPPERS) {
    it(`${name} ${beside}`, async () => {
      const game = await mount(beside);
      for (const value of values) {
        await change(game, { [name]: value });
        expect(game.state.status, value).to.equal('error');
        expect(message(game), value).to.contain(`“${name}”`).and.not.to.contain('attribute');
        expect(warnings.at(-1)).to.contain(`“${name}”`).and.to.contain(takes);
        expect(all(game, 'alert').map(textOf)).to.eql([message(game)]);
        expect(parts(game, 'tile')).to.have.length(0);
      }
      await change(game, { [name]: null });
      expect([game.state.status, message(game)]).to.eql(['playing', '']);
    });
  }

  for (const [name, value, takes] of NOTICES) {
    it(`${name} is named while the game goes on`, async () => {
      const game = await mount(`${name}="${value}"`);
      await spell(game, 'a');
      expect(message(game)).to.contain(`“${name}”`).and.not.to.contain('attribute');
      expect(warnings.at(-1)).to.contain(`“${name}”`).and.to.contain(takes);
      expect(game.state.draft).to.equal('a');
      await change(game, { [name]: null });
      expect(message(game)).to.equal('');
    });
  }

  it('such a notice can be closed', async () => {
    const game = await mount('theme="blue"');
    await push(game, 'Close');
    expect(message(game)).to.equal('');
  });

  it('are told in French on a French page', async () => {
    expect(message(await mount('lang="fr" game="dames"'))).to.match(
      /^Cette partie ne peut pas.*«.game.»/,
    );
    expect(message(await mount('lang="fr" theme="bleu"'))).to.match(/^Le réglage «.theme.»/);
  });

  it('fire no event, and leave the save alone', async () => {
    const game = await mount();
    await spell(game, 'ab');
    const events = record();
    await change(game, { day: 'soon' });
    expect(types(events)).to.eql([]);
    await change(game, { day: null });
    expect(game.state.draft).to.equal('ab');
  });

  it('leave a way to today’s puzzle when the day is bad', async () => {
    const game = await mount('day="soon"');
    await push(game, 'Today’s puzzle');
    await until(() => expect(game.state).to.include({ status: 'playing', mode: 'daily' }));
  });

  it('stay text when a message repeats them', async () => {
    const game = await mount('debug game="ladder" target="<img src=x>"');
    expect(message(game)).to.contain('<img src=x>');
    expect(under(game).map(({ localName }) => localName)).not.to.contain('img');
  });

  it('of the wrong type never break the widget', async () => {
    const game = await mount();
    for (const name of TEXT_ATTRIBUTES.map(camel)) {
      for (const value of [7, true, {}, null, undefined]) {
        game[name] = value;
        await game.ready;
        expect(game.state.status === 'playing' || !!message(game), `${name} = ${value}`).to.be.true;
      }
      expect([game.state.status, message(game)], name).to.eql(['playing', '']);
    }
  });
});
