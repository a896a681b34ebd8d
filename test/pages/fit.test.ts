// On small screens and in narrow columns, everything can be reached and nothing overlaps. `SHOTS=folder` keeps a picture of each state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults } from './layout.js';
import { playerOf } from './player.js';
import { barePage, GAMES, LANGS, visit, widget } from './stage.js';
import { tour } from './tour.js';

const SCREENS = [
  { width: 360, height: 640, whole: true },
  { width: 320, height: 568, whole: true },
  // A sidebar.
  { width: 280, height: 640, whole: true },
  // A phone on its side, which is also a 1280 × 720 window at 200% zoom; then a smaller one.
  { width: 640, height: 360, whole: true },
  { width: 568, height: 260, whole: false },
  // 640 × 640 at 200% zoom.
  { width: 320, height: 320, whole: false },
];

for (const game of GAMES) {
  for (const lang of LANGS) {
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
