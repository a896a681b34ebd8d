// Chromium 156 crashes if a tile changes colour once a finished animation of its background has
// been garbage-collected.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from '../support/browser.js';
import { serve } from '../support/serve.js';
import { gameOn, hostPage } from '../support/visit.js';

const twoFrames = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

test('tiles that have turned can be used again after a garbage collection', async (t) => {
  const pages = { 'host.html': hostPage('<five-letters mode="practice" debug></five-letters>') };
  const [browser, host] = await Promise.all([launch(), serve({ pages })]);
  t.after(() => Promise.all([browser.close(), host.close()]));
  const page = await browser.newPage({ reducedMotion: 'no-preference' });
  await page.goto(`${host.url}host.html`);
  const game = gameOn(page);
  await game.play((await game.state()).puzzle.answer);
  await game.button('Play again').waitFor();
  const grid = await game.element.locator('fl-grid').first().elementHandle();
  await page.waitForFunction(({ shadowRoot }) => !shadowRoot.getAnimations().length, grid);
  await page.evaluate(twoFrames);

  await page.requestGC();
  await game.button('Play again').click();
  await page.evaluate(twoFrames);
  assert.deepEqual((await game.state()).moves, []);
});
