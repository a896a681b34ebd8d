// How much work the built files do for a load and for a key. It is counted, never timed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { eventually } from './player.js';
import { gameOrAll, visit, widget } from './stage.js';

/** Counts the drawings of the frame, and the uses of either storage. */
function count() {
  const counts = { drawings: 0, reads: 0, writes: 0 };
  Object.assign(window, { counts });
  const noteDrawings = () => Object.assign(counts, { untilReady: counts.drawings });
  addEventListener('fl-ready', noteDrawings, { capture: true, once: true });
  function counted(owner: any, method: string, name: keyof typeof counts) {
    const original = owner[method];
    owner[method] = function (this: unknown, ...given: unknown[]) {
      counts[name]++;
      return original.apply(this, given);
    };
  }
  counted(Storage.prototype, 'getItem', 'reads');
  counted(Storage.prototype, 'key', 'reads');
  counted(Storage.prototype, 'setItem', 'writes');
  counted(Storage.prototype, 'removeItem', 'writes');
  const define = customElements.define.bind(customElements);
  customElements.define = (name, element) => {
    if (name === 'five-letters') counted(element.prototype, 'render', 'drawings');
    define(name, element);
  };
}

const countsOn = (page: Page) => page.evaluate(() => ({ ...(window as any).counts }));

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** Types a letter, and gives how often the storage was used until the page was idle again. */
async function storageUsedByLetter(page: Page) {
  await page.keyboard.press('Backspace');
  const before = await countsOn(page);
  await page.keyboard.press('a');
  // A headless browser that has nothing to draw may never call itself idle.
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 500 })));
  const after = await countsOn(page);
  return { reads: after.reads - before.reads, writes: after.writes - before.writes };
}

/** Presses keys, and gives the layouts that began while a script was running. */
async function forcedLayouts(page: Page, keys: string[]) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (const key of keys) {
    await page.keyboard.press(key);
    await nextFrame(page);
  }
  const events: any[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const strokes = events.filter(
    ({ name, args }) => name === 'EventDispatch' && args.data.type === 'keydown',
  );
  assert.equal(strokes.length, keys.length);
  const isDuring = (layout: any, { pid, ts, dur }: any) =>
    layout.pid === pid && layout.ts >= ts && layout.ts < ts + dur;
  return events.filter(
    (event) => event.name === 'Layout' && strokes.some((stroke) => isDuring(event, stroke)),
  );
}

for (const game of gameOrAll('guess')) {
  for (const path of ['post.html', `index.html?game=${game}`]) {
    test(`${game}, ${path}: few drawings a load; one read, one write, no layout a key`, async (t) => {
      const { host, newTab } = await visit(t, widget({ game }), {
        now: 'real',
        init: count,
        serviceWorkers: 'block',
      });
      const { page, player } = await newTab(host.url + path);
      await player.ready();
      await page.waitForLoadState('networkidle');
      // The split build waits for its answers, and draws again as its other files arrive.
      const { drawings, untilReady } = await countsOn(page);
      const [found, most] = path === 'post.html' ? [drawings, 2] : [untilReady, 3];
      assert.ok(found >= 1 && found <= most, `${found} drawings`);

      // The history is read in the background, once, which may fall between two counts.
      await eventually(async () =>
        assert.deepEqual(await storageUsedByLetter(page), { reads: 1, writes: 1 }),
      );
      assert.deepEqual(await forcedLayouts(page, ['b']), []);

      // With the focus inside the widget, a key takes another path.
      await player.element.evaluate((element: HTMLElement) => element.focus());
      await nextFrame(page);
      assert.deepEqual(await forcedLayouts(page, ['c']), []);
      assert.match((await player.state()).draft, /c$/);
    });
  }
}

test('a layout that a key does force is noticed', async (t) => {
  const { page, player } = await visit(t, widget(), { now: 'real' });
  await player.ready();
  await page.evaluate(() =>
    document.addEventListener(
      'keydown',
      async () => {
        await Promise.resolve();
        document.querySelector('h1')!.append('!');
        return document.body.offsetHeight;
      },
      true,
    ),
  );
  assert.equal((await forcedLayouts(page, ['a'])).length, 1);
});
