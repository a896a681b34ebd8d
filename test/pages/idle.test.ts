// A widget that is idle, hidden or gone costs its page nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { sliceOrFull } from '../support/full.js';
import { eventually } from './player.js';
import { gameOrAll, setHidden, visit, widget } from './stage.js';

/** Counts every timer that fires. */
function countTimers() {
  const page = Object.assign(window as any, { fired: 0 });
  for (const name of [
    'setTimeout',
    'setInterval',
    'requestAnimationFrame',
    'requestIdleCallback',
  ]) {
    const start = page[name];
    page[name] = (run: any, ...rest: unknown[]) =>
      start((...given: unknown[]) => (page.fired++, run(...given)), ...rest);
  }
}

async function firedInAMinute(page: Page): Promise<number> {
  await page.evaluate('fired = 0');
  await page.clock.runFor(60_000);
  return page.evaluate('fired');
}

for (const game of gameOrAll('guess')) {
  test(`${game}: only a countdown that can be seen fires timers`, async (t) => {
    const { page, player } = await visit(
      t,
      `${widget({ game })}<div style="height: 3000px"></div>`,
      { init: countTimers },
    );
    const settles = () => eventually(async () => assert.equal(await firedInAMinute(page), 0));
    const ticks = () => eventually(async () => assert.ok((await firedInAMinute(page)) >= 59));
    await player.move();
    await settles();
    await player.win();
    await player.element.getByRole('timer').scrollIntoViewIfNeeded();
    await ticks();

    const ways = [
      (away: boolean) => setHidden(page, away),
      (away: boolean) => page.evaluate((away) => scrollTo(0, away ? 2000 : 0), away),
      (away: boolean) =>
        player.element.evaluate((element: HTMLElement, away) => (element.hidden = away), away),
    ];
    for (const putAway of ways) {
      await putAway(true);
      await settles();
      await putAway(false);
      await player.element.getByRole('timer').scrollIntoViewIfNeeded();
      await ticks();
    }
    await player.open('Statistics');
    await settles();
    await player.close();
    await player.element.evaluate((element) => element.remove());
    await settles();
    await page.clock.fastForward('48:00:00');
    assert.equal(await page.evaluate('fired'), 0);
  });
}

/** Removes each game by turns: with a refusal, with a panel, finished, or before it is ready. */
async function mountAndRemove(count: number) {
  const mounted: WeakRef<Element>[] = ((window as any).mounted ??= []);
  for (let turn = 0; turn < count; turn++) {
    const game: any = document.createElement('five-letters');
    game.game = ['guess', 'ladder', 'squares'][turn % 3];
    game.mode = turn % 4 === 1 ? 'practice' : 'daily';
    document.body.prepend(game);
    mounted.push(new WeakRef(game));
    if (turn % 4) await game.ready;
    if (turn % 4 === 1)
      game.shadowRoot
        .querySelector('fl-keyboard')
        .shadowRoot.querySelector('[aria-label=Enter]')
        ?.click();
    if (turn % 4 === 2) game.shadowRoot.querySelector('[aria-label=Statistics]').click();
    await game.updateComplete;
    game.remove();
  }
}

const MOUNTS = sliceOrFull(12, 200);

test(`${MOUNTS} mounts leave no element, node or listener behind`, async (t) => {
  const { page, player, context } = await visit(t, widget(), { now: 'real' });
  const devtools = await context.newCDPSession(page);
  await player.win();
  // A new page, since the driver keeps hold of elements that it has touched.
  await page.reload();
  await page.evaluate(() => document.querySelector('five-letters')!.remove());

  async function leftAfter(mounts: number) {
    await page.evaluate(mountAndRemove, mounts);
    return eventually(async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      assert.equal(await page.evaluate('mounted.filter((each) => each.deref()).length'), 0);
      return devtools.send('Memory.getDOMCounters');
    });
  }
  const before = await leftAfter(sliceOrFull(12, 24));
  const after = await leftAfter(MOUNTS);
  assert.ok(
    after.nodes <= before.nodes && after.jsEventListeners <= before.jsEventListeners,
    JSON.stringify({ before, after }),
  );
});
