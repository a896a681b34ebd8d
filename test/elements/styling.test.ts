// What a page can restyle: parts, custom properties and the theme.
import { expect } from '@open-wc/testing';
import { choose, flip, openPanel, play } from './support/input.js';
import { change, mount, page } from './support/page.js';
import { key, one, parts, textOf, tiles } from './support/roles.js';

const PROBE = 'rgb(1, 2, 3)';

const style = (element) => getComputedStyle(element);
const frame = (game) => one(game, 'group', /^Five /);
const isDark = (game) => +/\d+/.exec(style(frame(game)).backgroundColor)![0] < 128;

/** A board whose first row starts yellow, yellow, green, green, grey. */
async function marked(attributes = '') {
  const game = await mount(`words="abbey" ${attributes}`);
  await play(game, 'babes');
  return game;
}

describe('parts', () => {
  for (const [part, count] of [
    ['header', 1],
    ['tile', 30],
    ['key', 28],
    ['tile green', 2],
    ['tile yellow', 2],
    ['tile grey', 1],
    ['key green', 2],
    ['key yellow', 1],
    ['key grey', 1],
  ] as const) {
    it(`::part(${part}) reaches ${count}`, async () => {
      await page(`<style>five-letters::part(${part}) { outline-color: ${PROBE} }</style>`);
      const found = parts(await marked(), ...part.split(' '));
      expect(found.map((element) => style(element).outlineColor)).to.eql(Array(count).fill(PROBE));
    });
  }

  it('::part(draw) is the ? key of Squares', async () => {
    await page(`<style>five-letters::part(draw) { color: ${PROBE} }</style>`);
    expect(
      parts(await mount('game="squares"'), 'key', 'draw').map((draw) => [
        textOf(draw),
        style(draw).color,
      ]),
    ).to.eql([['?', PROBE]]);
    expect(parts(await mount(), 'draw')).to.have.length(0);
  });

  it('::part(message) reaches refusals, notices and errors', async () => {
    await page(`<style>five-letters::part(message) { color: ${PROBE} }</style>`);
    const games = [await mount(), await mount('theme="blue"'), await mount('day="soon"')];
    await play(games[0], 'zzzzz');
    expect(
      games
        .flatMap((game) => parts(game, 'message').filter(textOf))
        .map((said) => style(said).color),
    ).to.eql([PROBE, PROBE, PROBE]);
  });

  it('::part(panel) reaches a panel, and ::part(tile) the example in it', async () => {
    await page(
      `<style>five-letters::part(panel), five-letters::part(tile) { background: ${PROBE} }</style>`,
    );
    const panel = await openPanel(await mount(), 'Menu', 'How to play');
    expect(
      [panel, ...parts(panel, 'tile')].map((element) => style(element).backgroundColor),
    ).to.eql(Array(6).fill(PROBE));
  });
});

describe('custom properties', () => {
  const USES = [
    ['paper', PROBE, frame, 'backgroundColor'],
    ['ink', PROBE, (game) => key(game, 'z'), 'color'],
    ['muted', PROBE, (game) => game.shadowRoot.querySelector('[part=header] p'), 'color'],
    ['line', PROBE, (game) => tiles(game)[29], 'borderTopColor'],
    ['key', PROBE, (game) => key(game, 'z'), 'backgroundColor'],
    ['green', PROBE, (game) => tiles(game)[2], 'backgroundColor'],
    ['on-green', PROBE, (game) => key(game, 'e'), 'color'],
    ['yellow', PROBE, (game) => key(game, 'a'), 'backgroundColor'],
    ['on-yellow', PROBE, (game) => tiles(game)[0], 'color'],
    ['grey', PROBE, (game) => tiles(game)[4], 'backgroundColor'],
    ['on-grey', PROBE, (game) => tiles(game)[4], 'color'],
    ['font', 'fantasy', (game) => key(game, 'z'), 'fontFamily'],
    ['letter-font', 'cursive', (game) => tiles(game)[0], 'fontFamily'],
    ['radius', '3px', (game) => tiles(game)[2], 'borderTopLeftRadius'],
    ['height', '500px', frame, 'height'],
  ] as const;

  for (const [name, value, find, property] of USES) {
    it(`--fl-${name} is inherited from the page`, async () => {
      const game = await marked();
      expect(style(find(game))[property]).not.to.equal(value);
      game.parentElement.style.setProperty(`--fl-${name}`, value);
      expect(style(find(game))[property]).to.equal(value);
    });
  }

  it('give way to a player who needs high contrast', async () => {
    const game = await marked(`style="--fl-green: ${PROBE}"`);
    await flip(game, 'High contrast');
    const [red, green, blue] = style(tiles(game)[2]).backgroundColor.match(/\d+/g)!.map(Number);
    expect(blue).to.be.above(Math.max(red, green) + 50);
  });
});

describe('theme', () => {
  it('auto follows the page’s color-scheme, and light and dark do not', async () => {
    const game = await mount();
    const seen: boolean[] = [];
    for (const scheme of ['light', 'dark']) {
      game.parentElement.style.colorScheme = scheme;
      for (const theme of [null, 'auto', 'light', 'dark']) {
        await change(game, { theme });
        seen.push(isDark(game));
      }
    }
    expect(seen).to.eql([false, false, false, true, true, true, false, true]);
  });

  it('gives way to the player’s own, until that is automatic again', async () => {
    const game = await mount('theme="dark"');
    const select = one(await openPanel(game, 'Settings'), 'combobox', 'Theme');
    await choose(select, 'Light');
    expect(isDark(game)).to.be.false;
    await choose(select, 'Automatic');
    expect(isDark(game)).to.be.true;
  });
});
