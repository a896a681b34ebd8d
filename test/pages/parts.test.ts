// The API page's game made from the parts, and the panels and results that load apart.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { inRoot } from '../../scripts/paths.js';
import { assertAccessible, hostPage } from '../support/visit.js';
import { FAILED_REQUEST, visit, widget } from './stage.js';

test('the example in docs/api.md plays a game', async (t) => {
  const [, example] = /```html\n(.+?)```/s.exec(readFileSync(inRoot('docs/api.md'), 'utf8'));
  const entryPoints = [inRoot('src/engine/index.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const imports = { 'five-letters': './five-letters.js', 'five-letters/engine': './engine.js' };
  const head = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  const hosting = { pages: { 'engine.js': outputFiles[0].text } };
  const { page } = await visit(t, hostPage(example, { head }), { hosting });
  for (const key of [...'REACT', 'Enter', ...'CRANE', 'Enter'])
    await page.getByRole('button', { name: new RegExp(`^${key}(,|$)`) }).click();
  const tiles = page.getByRole('gridcell');
  assert.equal(await tiles.first().getAttribute('aria-label'), 'R, wrong place');
  assert.equal(await page.getByRole('gridcell', { name: /right place/ }).count(), 6);
  await assertAccessible(page);
});

for (const isMobile of [true, false]) {
  test(`the help ${isMobile ? 'leaves out' : 'has'} what needs a keyboard`, async (t) => {
    const { player } = await visit(t, widget(), { isMobile, hasTouch: isMobile });
    await player.open('Menu', 'How to play');
    await player.shows('Find the word');
    assert.equal(/Space|Vimium/.test(await player.panel.innerText()), !isMobile);
  });
}

test('a result whose file has not come offers Retry, and then shows', async (t) => {
  const html = `<!doctype html><script src="loader.js"></script>${widget()}`;
  const { player, context } = await visit(t, html, {
    prepare: (context) => context.route('**/later-*', (route) => route.fulfill({ status: 503 })),
    provokes: FAILED_REQUEST,
  });
  await player.win();
  await player.says(/could not be loaded/);
  await context.unrouteAll();
  await player.open('Retry');
  await player.button('Share').waitFor();
  await player.open('Statistics');
  await player.shows('Best streak');
});

test('tabs are accessible, each named by its game and described by how that stands', async (t) => {
  const { page, player } = await visit(t, widget({ games: 'guess ladder' }));
  await player.ready();
  await assertAccessible(page);
  await player.win();
  await assertAccessible(page);
  const tab = player.element.getByRole('tab', { name: 'Letters', exact: true });
  const description = await tab.evaluate((each) => each.ariaDescribedByElements![0].textContent);
  assert.match(description, /Finished:\s+\d\/6/);
});
