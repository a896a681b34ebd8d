// The oldest supported browsers, as far as taking features away imitates them, and older ones.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Locator } from 'playwright-core';
import ts from 'typescript';
import { filesIn } from '../../scripts/paths.js';
import { onlyInFull, sliceOrFull } from '../support/full.js';
import { removeNewerApis, withoutNewerCss } from '../support/old-browser.js';
import { SITE } from '../support/serve.js';
import { layoutFaults } from './layout.js';
import { eventually, playerOf } from './player.js';
import { barePage, GAMES, visit, widget } from './stage.js';

const PHONE = { width: 375, height: 553 };
const SIDEWAYS = { width: 667, height: 331 };
const atTheFloor = (pages = {}) => ({
  hosting: { rewrite: withoutNewerCss, pages },
  prepare: removeNewerApis,
});
/** `layoutFaults` needs this function, which the imitation has deleted. */
const RESTORE_VISIBILITY_CHECK = `void (Element.prototype.checkVisibility = function () {
  return getComputedStyle(this).visibility === 'visible';
})`;
/** 404.html has no script and no style sheet. */
const PAGES = filesIn(SITE).filter((file) => file.endsWith('.html') && file !== '404.html');
const [LIGHT_PAPER, DARK_PAPER] = ['rgb(250, 246, 236)', 'rgb(27, 26, 23)'];

const hasBackground = (locator: Locator, colour: string) =>
  eventually(async () =>
    assert.equal(await locator.evaluate((each) => getComputedStyle(each).backgroundColor), colour),
  );

test('no script has a class static block or a lookbehind, which iOS 15 cannot parse', () => {
  for (const file of filesIn(SITE).filter((name) => name.endsWith('.js'))) {
    const code = readFileSync(join(SITE, file), 'utf8');
    const check = (node: ts.Node): void => {
      assert.ok(!ts.isClassStaticBlockDeclaration(node), `${file} has a static block`);
      // The bundler moves a lookbehind into a string, where it fails only when it is reached.
      if (ts.isLiteralExpression(node)) assert.doesNotMatch(node.text, /\(\?<[=!]/, file);
      node.forEachChild(check);
    };
    check(ts.createSourceFile(file, code, ts.ScriptTarget.Latest));
  }
});

for (const game of sliceOrFull(['ladder'], GAMES)) {
  test(`${game}: at the floor it has the tiles of a new browser, and plays`, async (t) => {
    const html = barePage(widget({ game }));
    const modern = await visit(t, html);
    const old = await visit(t, html, atTheFloor());
    for (const screen of [SIDEWAYS, PHONE]) {
      await Promise.all([modern, old].map(({ page }) => page.setViewportSize(screen)));
      await eventually(async () => {
        const [expected, found] = await Promise.all(
          [modern, old].map(({ player }) => player.tiles.last().boundingBox()),
        );
        assert.ok(Math.abs(found.width - expected.width) < 0.5, `${found.width} px wide`);
        assert.ok(Math.abs(found.y - expected.y) < 1, `${found.y} px down`);
      });
    }
    await old.player.win();
    await old.player.open('Statistics');
    await old.page.evaluate(RESTORE_VISIBILITY_CHECK);
    assert.deepEqual(await old.player.element.evaluate(layoutFaults, true), []);
  });
}

test('at the floor the theme follows the page, the device and the player', async (t) => {
  const { page, player } = await visit(t, barePage(widget()), atTheFloor());
  const frame = player.element.getByRole('group').first();
  await hasBackground(frame, LIGHT_PAPER);
  await page.emulateMedia({ colorScheme: 'dark' });
  await hasBackground(frame, DARK_PAPER);
  await player.open('Settings');
  await player.panel.getByRole('combobox', { name: 'Theme' }).selectOption('Light');
  await hasBackground(frame, LIGHT_PAPER);
});

test('at the floor a list loads, and a history is backed up and restored', async (t) => {
  const html = widget({ 'words-src': 'list.txt' });
  const { page, player } = await visit(t, html, atTheFloor({ 'list.txt': 'maple' }));
  await player.win();
  const code = await player.element.evaluate((game: any) => game.exportData());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.until({ status: 'playing' });
  await player.element.evaluate((game: any, text) => game.importData(text), code);
  await player.until({ status: 'won' });
});

test(
  'at the floor every page has its paper in both themes, and reads site.json',
  onlyInFull,
  async (t) => {
    const { page, host } = await visit(t, '', {
      ...atTheFloor({ 'site.json': '{ "tally": "/tally" }' }),
      viewport: PHONE,
      serviceWorkers: 'block',
      provokes: /404/,
    });
    for (const file of PAGES) {
      await page.goto(host.url + file);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await hasBackground(
          page.locator('body'),
          colorScheme === 'dark' ? DARK_PAPER : LIGHT_PAPER,
        );
      }
    }
    await page.goto(`${host.url}embed.html`);
    const { element } = playerOf(page);
    await eventually(async () => assert.match(await element.getAttribute('tally'), /\/tally$/));
  },
);

test('at the floor the install dialog has its paper, and the current tab its mark', async (t) => {
  const options = { ...atTheFloor(), viewport: PHONE, serviceWorkers: 'block' } as const;
  const { page, host } = await visit(t, '', options);
  await page.goto(host.url);
  const markOf = (selected: boolean) =>
    page
      .getByRole('tab', { selected })
      .first()
      .evaluate((tab) => getComputedStyle(tab).borderBottomColor);
  assert.notEqual(await markOf(true), await markOf(false));
  await hasBackground(page.locator('dialog'), LIGHT_PAPER);
});

test('below the floor, the element and every page say that the browser is too old', async (t) => {
  const { page, host } = await visit(t, widget() + widget({ lang: 'fr' }), {
    init: () => delete (Array.prototype as any).findLastIndex,
    serviceWorkers: 'block',
    // A page's own script may fail before the sentence replaces the page.
    provokes: /TypeError/,
  });
  for (const file of ['post.html', ...sliceOrFull(['index.html'], PAGES)]) {
    await page.goto(host.url + file);
    assert.match(await page.innerText('body'), /browser is too old.*trop ancien/s, file);
  }
});
