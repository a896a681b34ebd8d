// No double tap or double click answers a question that cannot be taken back.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { Locator } from 'playwright-core';
import { sliceOrFull } from '../support/full.js';
import { assertHas } from './player.js';
import { barePage, stored, visit, widget } from './stage.js';

const SCREENS = [
  { width: 375, height: 553 },
  { width: 360, height: 640 },
  { width: 320, height: 480 },
  { width: 640, height: 360 },
];

/** Milliseconds between two presses. A browser counts only the quickest as a double tap. */
const QUICK = 120;
const SLOW = 450;
const DELIBERATE = 1500;

/** Where across a button it is pressed. */
const SPOTS = sliceOrFull([0.85], [0.15, 0.5, 0.85]);

/** A device whose presses carry their own times, so that a busy machine cannot stretch a pause. */
async function device(t: TestContext, hand: string, game: string, attributes = {}) {
  const isTouch = hand === 'touch';
  const { page, player, context } = await visit(t, barePage(widget({ game, ...attributes })), {
    now: 'real',
    viewport: SCREENS[0],
    hasTouch: isTouch,
    isMobile: isTouch,
  });
  const devtools = await context.newCDPSession(page);
  let timestamp = Date.now() / 1000;

  async function pressAt(point: { x: number; y: number }, pause: number) {
    timestamp += pause / 1000;
    if (isTouch) {
      const touch = (type: 'touchStart' | 'touchEnd', touchPoints: (typeof point)[]) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', [point]);
      await touch('touchEnd', []);
    } else {
      const click = { ...point, timestamp, clickCount: pause === DELIBERATE ? 1 : 2 };
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        await devtools.send('Input.dispatchMouseEvent', { type, button: 'left', ...click });
      }
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Presses a button, and then the same place again after each pause. */
  async function press(button: Locator, spot = 0.5, ...pauses: number[]) {
    await button.scrollIntoViewIfNeeded();
    const box = (await button.boundingBox())!;
    const point = { x: box.x + spot * box.width, y: box.y + box.height / 2 };
    for (const pause of [DELIBERATE, ...pauses]) await pressAt(point, pause);
  }

  /** Calls `slip` for each screen, place on a button and pause. */
  async function everyWay(slip: (spot: number, pause: number) => Promise<void>) {
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      for (const spot of SPOTS) {
        for (const pause of isTouch ? [QUICK, SLOW] : [QUICK]) await slip(spot, pause);
      }
    }
  }

  /** Works a button with no pointer, as a screen reader does. */
  const work = (name: string) => player.button(name).dispatchEvent('click');
  return { page, player, press, everyWay, work };
}

for (const hand of sliceOrFull(['touch'], ['touch', 'mouse'])) {
  test(`${hand}: a double tap does not erase the history, and a deliberate one does`, async (t) => {
    const { page, player, press, everyWay, work } = await device(t, hand, 'guess');
    await player.win();
    const history = await stored(page);
    for (const name of ['Settings', 'Back up, restore or erase history']) await work(name);
    await everyWay(async (spot, pause) => {
      await press(player.button('Erase history'), spot, pause);
      assert.deepEqual(await stored(page), history);
      await work('Cancel');
    });
    for (const name of ['Erase history', 'Erase']) await press(player.button(name));
    await player.says(/is erased/);
    assert.deepEqual(await stored(page), {});
  });

  test(`${hand}: a double tap does not give a word up, and a deliberate one does`, async (t) => {
    const { player, press, everyWay, work } = await device(t, hand, 'guess');
    await everyWay(async (spot, pause) => {
      await work('Menu');
      // The entries that need other files come later, and push this one down.
      await player.button('Archive').waitFor();
      await press(player.button('Give up'), spot, pause);
      assertHas(await player.state(), { status: 'playing' });
      await work('Keep playing');
    });
    for (const name of ['Menu', 'Give up', 'Really give up?']) await press(player.button(name));
    await player.until({ status: 'lost' });
  });

  test(`${hand}: a triple tap does not give a ladder up, and a deliberate one does`, async (t) => {
    const { player, press, everyWay } = await device(t, hand, 'ladder');
    await everyWay(async (spot, pause) => {
      await press(player.button('Give up'), spot, pause, pause);
      assertHas(await player.state(), { status: 'playing' });
      await player.button('Really give up?').waitFor();
      // Any other press withdraws the question.
      await player.press('backspace');
    });
    await press(player.button('Give up'), 0.5, DELIBERATE);
    await player.until({ status: 'lost' });
  });
}

test('a finger on a setting’s name works its switch', async (t) => {
  const { player, press, work } = await device(t, 'touch', 'guess');
  await work('Settings');
  await press(player.panel.getByText('High contrast'), 0.2);
  await player.panel.getByRole('switch', { name: 'High contrast', checked: true }).waitFor();
});

test('a double tap on “Next word” types nothing, and quick taps on keys all count', async (t) => {
  const list = { words: 'cod net', schedule: 'sequence' };
  const { player, press } = await device(t, 'touch', 'guess', list);
  await player.win();
  await press(player.button('Next word'), 0.5, SLOW, QUICK);
  assertHas(await player.state(), { issue: 2, draft: '' });
  await press(player.button('O'), 0.5, QUICK, QUICK);
  assertHas(await player.state(), { draft: 'ooo' });
});
