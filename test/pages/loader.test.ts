// loader.js, as optimisers leave it: merged, moved, delayed or included twice.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import type { BrowserContext, Page } from 'playwright-core';
import { SITE, type Host } from '../support/serve.js';
import { eventually } from './player.js';
import { visit, widget } from './stage.js';

const LOADER = readFileSync(join(SITE, 'loader.js'), 'utf8');
const RELEASE = JSON.parse(readFileSync(join(SITE, 'files.json'), 'utf8')).release;
const TAG = '<script src="loader.js"></script>';
const blog = (body: string, lang = 'en') =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Blog</title><body>${body}`;
const MODULE = /\/(five-letters|start-\w+)\.js/;
const modulesFrom = ({ requests }: Host) => requests.filter((path) => MODULE.test(path));

/** Long enough for an intersection to be reported and for a request to start. */
const settle = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await fetch('site.json');
  });

test('a game in a footer fetches nothing until it is within a screen of view', async (t) => {
  const html = blog(`${TAG}<div style="height:4000px"></div>${widget()}`);
  const { page, player, host } = await visit(t, html, { now: 'real' });
  await settle(page);
  assert.deepEqual(modulesFrom(host), []);
  // The window is 800 px high, so the game is now 600 px below it.
  await page.evaluate(() => scrollTo(0, 2600));
  await player.win();
  assert.deepEqual(modulesFrom(host), [`/start-${RELEASE}.js`]);
});

test('merged twice into a theme’s script elsewhere, it spares that script', async (t) => {
  // The theme's code lacks a last semicolon, and needs sloppy mode.
  const merged = `${LOADER}before = function () {}\n${LOADER}after = 1`;
  const game = widget({ game: 'ladder', assets: '/games' });
  const { page, player, host } = await visit(
    t,
    blog(`${game}<script defer src="/cache/all.js"></script>`),
    { hosting: { base: '/games/', pages: { '/cache/all.js': merged } } },
  );
  await player.win();
  assert.deepEqual(await page.evaluate('[typeof before, after]'), ['function', 1]);
  assert.equal(modulesFrom(host).length, 1);
});

test('it finds a game that is added later, and passes on its nonce', async (t) => {
  const headers = { 'content-security-policy': "script-src 'nonce-abc'" };
  const html = blog('<script nonce="abc" src="loader.js"></script>');
  const { page, player } = await visit(t, html, { hosting: { headers } });
  await page.evaluate((game) => (document.body.innerHTML = `<div>${game}</div>`), widget());
  await player.win();
});

test('moved with no `assets`, it names that attribute in the console', async (t) => {
  const { page } = await visit(t, blog('<script src="/cache/all.js"></script>'), {
    hosting: { pages: { '/cache/all.js': LOADER } },
    provokes: /404|could not load/,
  });
  const complaint = page.waitForEvent('console', (message) => /assets=/.test(message.text()));
  await page.evaluate((game) => (document.body.innerHTML = game), widget());
  assert.match((await complaint).text(), /\/cache\/five-letters\.js/);
});

test('a reader who scrolls down while offline gets the game once back online', async (t) => {
  const html = blog(`${TAG}<div style="height:4000px"></div>${widget()}`);
  const { page, player, context } = await visit(t, html, { provokes: /DISCONNECTED|not load/ });
  await context.setOffline(true);
  const failure = page.waitForEvent('console', (message) => /assets=/.test(message.text()));
  await page.evaluate(() => scrollTo(0, 4000));
  await failure;
  await context.setOffline(false);
  await player.win();
});

/** Holds the module back, and gives the place of the text under the game before and after it. */
async function placesUnder(t: TestContext, html: string, init?: () => unknown) {
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const prepare = (context: BrowserContext) =>
    context.route(MODULE, (route) => held.then(() => route.continue()));
  const { page, player } = await visit(t, blog(TAG), { prepare, init });
  await page.evaluate((html) => (document.body.innerHTML = `${html}<p id="under">Text</p>`), html);
  const place = async () => (await page.locator('#under').boundingBox()).y;
  const before = await place();
  release();
  await player.until({ status: 'playing' });
  return [before, await place()];
}

const withoutAdoptedSheets = () => delete (Document.prototype as any).adoptedStyleSheets;

for (const [about, html, height, init] of [
  ['a bare element', widget(), 640],
  ['--fl-height', widget({ style: '--fl-height: 500px' }), 500],
  ['the page’s own height', `<style>five-letters { height: 400px }</style>${widget()}`, 400],
  ['a bare element in an older Safari', widget(), 640, withoutAdoptedSheets],
] as const) {
  test(`it holds the room of ${about}`, async (t) => {
    const under = 8 + height + 16;
    assert.deepEqual(await placesUnder(t, html, init), [under, under]);
  });
}

test('an optimiser’s copy from an older release gets the current game', async (t) => {
  const pages = { 'loader.js': LOADER.replaceAll(RELEASE, '00000000') };
  const { player } = await visit(t, blog(TAG + widget({ game: 'ladder' })), {
    hosting: { pages },
    provokes: /404/,
  });
  await player.win();
});

test('with assets="none" it fetches the lone module, and nothing else', async (t) => {
  const { player, host } = await visit(t, blog(TAG + widget({ assets: 'none' })));
  await player.win();
  const scripts = host.requests.filter((path) => path.includes('.js'));
  assert.deepEqual(scripts, ['/loader.js', `/five-letters.js?v=${RELEASE}`]);
});

test('in a browser below the floor it says so, and fetches nothing', async (t) => {
  const { page, host } = await visit(t, blog(TAG + widget({}, '<a href="/">Jouer</a>'), 'fr'), {
    init: () => delete (Array.prototype as any).findLastIndex,
  });
  await eventually(async () => assert.match(await page.innerText('body'), /trop ancien/));
  assert.deepEqual(modulesFrom(host), []);
});
