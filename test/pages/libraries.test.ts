// Host pages that run real libraries which are known to break embedded widgets.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inRoot } from '../../scripts/paths.js';
import { hostPage } from '../support/visit.js';
import { layoutFaults } from './layout.js';
import { assertHas, playerOf } from './player.js';
import { GAMES, TODAY, visit, widget } from './stage.js';

const fromPackage = (path: string) => readFileSync(inRoot(`node_modules/${path}`), 'utf8');

/** Debian's libjs-prototype. */
const PROTOTYPE = '/usr/share/javascript/prototype/prototype.js';

const withLibrary = (body: string) =>
  hostPage(body, { head: '<script src="library.js"></script>' });

test('Dark Reader leaves the layout whole and the marks apart', async (t) => {
  const hosting = { pages: { 'library.js': fromPackage('darkreader/darkreader.js') } };
  const { page, player } = await visit(t, withLibrary(widget({ words: 'crane' })), { hosting });
  await player.play('cheap');
  const keys = await player.keys.first().boundingBox();
  await page.evaluate('DarkReader.enable({})');
  await page.waitForFunction(
    'document.querySelector("five-letters").shadowRoot.adoptedStyleSheets.some((sheet) => [...sheet.cssRules].some((rule) => rule.cssText.includes("darkreader")))',
  );
  assert.deepEqual(await player.keys.first().boundingBox(), keys);
  const colours = await player.tiles.evaluateAll((tiles) =>
    tiles.slice(0, 3).map((tile) => getComputedStyle(tile).backgroundColor),
  );
  assert.equal(new Set(colours).size, 3);
});

const skip = !existsSync(PROTOTYPE) && 'libjs-prototype is not installed';
test('under Prototype.js, every game can be won and its panels open', { skip }, async (t) => {
  const hosting = { pages: { 'library.js': readFileSync(PROTOTYPE, 'utf8') } };
  const html = withLibrary(widget({ games: GAMES.join(' ') }));
  const { page } = await visit(t, html, { hosting, reducedMotion: 'no-preference' });
  const game = 'document.querySelector("five-letters")';
  for (const name of GAMES) {
    await page.evaluate(`${game}.game = '${name}'`);
    await playerOf(page).win();
    for (const panel of ['Statistics', 'Menu', 'Archive']) await playerOf(page).open(panel);
    await playerOf(page).panel.getByRole('table').waitFor();
  }
});

test('Ghost’s comments take no letter of a word', async (t) => {
  const pages = {
    'comments.js': fromPackage('@tryghost/comments-ui/umd/comments-ui.min.js'),
    'members/api/member/': '{ "uuid": "1", "name": "Reader" }',
    'api/settings/': '{ "settings": { "labs": {} } }',
  };
  const comments =
    '<div><script src="comments.js" data-api="/api" data-key="1" data-post-id="1" data-comments-enabled="all"></script></div>';
  const { page, player } = await visit(t, widget({ words: 'acorn' }) + comments, {
    hosting: { pages },
    viewport: { width: 800, height: 1200 },
    prepare: (context) =>
      context.route('**/members/api/comments/**', (route) =>
        route.fulfill({
          json: { 1: 0, comments: [], meta: { pagination: { page: 1, pages: 1 } } },
        }),
      ),
  });
  const box = page.frameLocator('[title=comments-frame]').locator('[contenteditable=true]');
  await box.waitFor();
  await player.ready();
  await page.keyboard.type('acorn', { delay: 50 });
  assertHas(await player.state(), { draft: 'acorn' });
  // Once the game is over, the key is the comments' again.
  await page.keyboard.press('Enter');
  await page.keyboard.press('c');
  await page.waitForFunction('document.activeElement.localName === "iframe"');
});

test('under Vue, null takes a property back to its default', async (t) => {
  const hosting = { pages: { 'library.js': fromPackage('vue/dist/vue.global.prod.js') } };
  const { page, player } = await visit(t, withLibrary('<div id="app"></div>'), { hosting });
  await page.evaluate(`
    window.props = Vue.reactive({ day: 5, game: 'ladder', theme: 'dark', firstIssue: 3 });
    Vue.createApp(() => Vue.h('five-letters', { ...props })).mount('#app');
    undefined`);
  await player.until({ day: 5, game: 'ladder' });
  await page.evaluate('for (const name in props) props[name] = null');
  await player.until({ day: TODAY, game: 'guess', status: 'playing' });
});

test('moved into a frame’s document and back, it keeps its styles and its keys', async (t) => {
  const frame = '<iframe width="400" height="700" srcdoc="<!doctype html><body>"></iframe>';
  const { page, player } = await visit(t, frame + widget({ words: 'crane' }));
  await player.ready();
  const element = (await player.element.elementHandle())!;
  await element.evaluate((game) => frames[0].document.body.append(game));
  await page.evaluate(() => frames[0].focus());
  await page.keyboard.type('cr');
  assert.equal(await element.evaluate((game: any) => game.state.draft), 'cr');
  assert.deepEqual(await element.evaluate(layoutFaults, false), []);
  // The panel's chart is made after the move.
  const framed = playerOf(page.frames()[1]);
  await framed.open('Statistics');
  const chart = framed.panel.locator('fl-stats').first();
  assert.equal(await chart.evaluate((stats) => getComputedStyle(stats).display), 'grid');
  await element.evaluate((game) => document.body.prepend(game));
  assert.deepEqual(await player.element.evaluate(layoutFaults, false), []);
});
