// On small screens and in narrow columns, everything can be reached and nothing overlaps.
// `SHOTS=folder` keeps a picture of each state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onlyInFull, sliceOrFull } from '../support/full.js';
import { layoutFaults } from './layout.js';
import { playerOf } from './player.js';
import { barePage, GAMES, LANGS, visit, widget } from './stage.js';
import { change, tour } from './tour.js';

const SCREENS = [
  { width: 360, height: 640, whole: true },
  { width: 320, height: 568, whole: true },
  // The first iPhone SE, under Safari's bars.
  { width: 320, height: 460, whole: true },
  // A sidebar.
  { width: 280, height: 640, whole: true },
  // A phone on its side, which is also a 1280 × 720 window at 200% zoom; then a smaller one.
  { width: 640, height: 360, whole: true },
  { width: 568, height: 260, whole: false },
  // 640 × 640 at 200% zoom.
  { width: 320, height: 320, whole: false },
];

for (const game of sliceOrFull(['squares'], GAMES)) {
  for (const lang of sliceOrFull(['fr'], LANGS)) {
    test(`${game}, ${lang}: every state fits every screen`, async (t) => {
      const { page, player } = await visit(t, barePage(widget({ game }), lang), {
        viewport: SCREENS[0],
      });
      const faults: string[] = [];
      await tour(player, async (state) => {
        for (const { width, height, whole } of SCREENS.toReversed()) {
          await page.setViewportSize({ width, height });
          for (const fault of await player.element.evaluate(layoutFaults, whole))
            faults.push(`${state}, ${width} × ${height}: ${fault}`);
          if (process.env.SHOTS)
            await page.screenshot({
              path: `${process.env.SHOTS}/${game}-${lang}-${width}x${height}-${state}.png`,
            });
        }
      });
      assert.deepEqual(faults, []);
    });
  }
}

test('it sizes to its container, in a sidebar, a flex row, a grid and a box with a height', async (t) => {
  const boxes = [
    'width: 280px',
    'width: 280px; display: flex',
    'width: 280px; display: grid',
    'width: 600px',
    'float: left',
  ];
  const html =
    boxes.map((style) => `<div style="${style}">${widget()}</div>`).join('') +
    widget({ style: 'clear: both; height: 480px' });
  const { page } = await visit(t, barePage(html));
  const sizes = [];
  for (let index = 0; index <= boxes.length; index++) {
    const { element, ready } = playerOf(page, index);
    await ready();
    assert.deepEqual(await element.evaluate(layoutFaults, false), [], boxes[index]);
    sizes.push(
      await element.evaluate(({ clientWidth, clientHeight }) => `${clientWidth} × ${clientHeight}`),
    );
  }
  assert.deepEqual(sizes, [
    '280 × 640',
    '280 × 640',
    '280 × 640',
    '600 × 640',
    '360 × 640',
    '800 × 480',
  ]);
});

test(
  'text follows the reader’s size, not the page’s, and at 200% all is in reach',
  onlyInFull,
  async (t) => {
    const html = barePage(`<style>html { font-size: 62.5% }</style>${widget()}`, 'fr');
    const { page, player, context } = await visit(t, html, { viewport: SCREENS[0] });
    const statusSize = () =>
      player.element.locator('.status').evaluate((status) => getComputedStyle(status).fontSize);
    assert.equal(await statusSize(), '13px');
    const devtools = await context.newCDPSession(page);
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await page.reload();
    assert.equal(await statusSize(), '26px');

    const faults: string[] = [];
    await tour(player, async (state) => {
      for (const fault of await player.element.evaluate(layoutFaults, false))
        faults.push(`${state}: ${fault}`);
    });
    assert.deepEqual(faults, []);
  },
);

test('the French ladder keeps large tiles and all its keys on a short screen', async (t) => {
  const viewport = { width: 360, height: 512 };
  const { player } = await visit(t, barePage(widget({ game: 'ladder' }), 'fr'), { viewport });
  await player.move();
  await change(player, { debug: null });
  assert.deepEqual(await player.element.evaluate(layoutFaults, true), []);
  const { width } = await player.tiles.first().boundingBox();
  assert.ok(width >= 30, `${width} px`);
});

test('the French ladder has all its keys on a screen of 320 × 460, under tabs', async (t) => {
  const html = barePage(widget({ game: 'ladder', games: GAMES.join(' ') }), 'fr');
  const { player } = await visit(t, html, { viewport: { width: 320, height: 460 } });
  await player.move(2);
  await change(player, { debug: null });
  assert.deepEqual(await player.element.evaluate(layoutFaults, true), []);
});

test('under the site’s header at 320 × 460, a chosen game shows its edition and all its keys', async (t) => {
  const { page, player, host } = await visit(t, '', {
    viewport: { width: 320, height: 460 },
    now: '2026-10-01T20:00-04:00',
    timezoneId: 'America/New_York',
    serviceWorkers: 'block',
  });
  const faults: string[] = [];
  for (const [query, ...buttons] of [
    ['game=ladder&target=daily&day=2026-09-30'],
    ['game=ladder', 'Menu', 'Entraînement'],
    ['game=squares'],
    ['game=squares', 'Menu', 'Entraînement'],
  ]) {
    await page.goto(`${host.url}?lang=fr&${query}`);
    await player.open(...buttons);
    await player.ready();
    const isCut = await player.element
      .locator('.dateline > :first-child')
      .evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
    if (isCut) faults.push(`${query}: the edition is cut short`);
    for (const fault of await player.element.evaluate(layoutFaults, true))
      faults.push(`${query} ${buttons}: ${fault}`);
  }
  assert.deepEqual(faults, []);
});

test('the tabs stand in the same place over a writer’s word and over our games', async (t) => {
  const issue = { games: 'guess ladder squares', word: 'quince', name: 'The Orchard' };
  const { player } = await visit(t, barePage(widget(issue)));
  const tab = player.element.getByRole('tab', { name: 'Ladder' });
  await player.shows('The Orchard');
  const before = await tab.boundingBox();
  await tab.click();
  await player.until({ game: 'ladder', status: 'playing' });
  assert.deepEqual(await tab.boundingBox(), before);
});

test('the ring round a score in Squares stays clear of its word', async (t) => {
  const viewport = { width: 320, height: 460 };
  const { player } = await visit(t, barePage(widget({ game: 'squares' })), { viewport });
  await player.move(9);
  const overlap = await player.element
    .locator('[data-new]')
    .first()
    .evaluate((margin) => {
      const ring = margin.querySelector('b')!;
      const word = new Range();
      word.setStart(margin, 0);
      word.setEndBefore(ring);
      return ring.getBoundingClientRect().bottom - word.getBoundingClientRect().top;
    });
  assert.ok(overlap < 1, `${overlap} px`);
});

test('the scores under a small grid of Squares stay clear of its last row', async (t) => {
  const viewport = { width: 375, height: 490 };
  const { player } = await visit(t, barePage(widget({ game: 'squares' })), { viewport });
  await player.win();
  const tile = (await player.tiles.last().boundingBox())!;
  for (const score of await player.element.locator('.board .below b').all()) {
    assert.ok((await score.boundingBox())!.y >= tile.y + tile.height);
  }
  assert.equal(await player.element.locator('.board .below b').count(), 5);
});

test('where `preventScroll` is ignored, moving the focus leaves the page in place', async (t) => {
  const gap = '<div style="height: 2000px"></div>';
  const { page, player } = await visit(t, barePage(gap + widget() + gap), {
    init: () => {
      const { focus } = HTMLElement.prototype;
      HTMLElement.prototype.focus = function () {
        focus.call(this);
      };
    },
  });
  await player.ready();
  await player.element.evaluate((game: HTMLElement) => game.focus());
  assert.equal(await page.evaluate('document.activeElement.localName'), 'five-letters');
  assert.equal(await page.evaluate('scrollY'), 0);
});

test('a word of ten letters fits 320 px', async (t) => {
  const viewport = { width: 320, height: 568 };
  const { player } = await visit(t, barePage(widget({ words: 'strawberry' })), { viewport });
  await player.ready();
  assert.equal(await player.tiles.count(), 60);
  assert.deepEqual(await player.element.evaluate(layoutFaults, true), []);
});
