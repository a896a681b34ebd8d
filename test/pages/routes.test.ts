// The split build: what each route's first letter needs, and what happens when the rest fails.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { BrowserContext } from 'playwright-core';
import { playCode } from '../../src/links/play.js';
import { entering } from './moves.js';
import { eventually, playerOf } from './player.js';
import { FAILED_REQUEST, visit, widget } from './stage.js';

const behindLoader = (attributes = {}) =>
  `<!doctype html><html lang="en"><script defer src="loader.js"></script>${widget(attributes)}`;

/** A word list, or a file of the widget's without its stamp. The pages' own are left out. */
const nameOf = (address: string) =>
  /^\/([\w-]+?)(-[\da-f]{8}\.js|\.csv)$/.exec(new URL(address).pathname)?.[1];

const ROUTES: [string, string | object, string[]][] = [
  ['a writer’s link', `?play=${playCode({ word: 'garden' })}`, []],
  ['index.html', '', ['answers-5-en']],
  ['index.html in French', '?lang=fr', ['answers-5-fr', 'sentences-fr']],
  ['index.html, Five Squares', '?game=squares', ['squares-en']],
  ['embed.html', 'embed.html?game=ladder', ['ladder-en']],
  ['the loader', {}, ['answers-5-en', 'preloader']],
  ['the loader, a Polish word', { word: 'łódka', 'word-lang': 'pl' }, ['alphabets', 'preloader']],
  ['the loader, a list', { 'words-src': 'orchard.csv' }, ['list', 'orchard', 'preloader']],
];

for (const [about, route, needs] of ROUTES) {
  test(`${about}: all that the first letter needs is asked for before the module has come`, async (t) => {
    const pages = { 'orchard.csv': 'apple', 'game.html': behindLoader(route) };
    const { page, host } = await visit(t, '<!doctype html>', {
      hosting: { pages },
      serviceWorkers: 'block',
    });
    const asked: string[] = [];
    let sendModule: () => Promise<void>;
    let isSent = false;
    await page.route(
      (address) => !!nameOf(address.href),
      (request) => {
        const name = nameOf(request.request().url());
        if (name === 'start') sendModule = () => request.continue();
        // Whatever is asked for later never comes.
        else if (!isSent) return asked.push(name) && request.continue();
      },
    );
    await page.goto(host.url + (typeof route === 'string' ? route : 'game.html'), {
      waitUntil: 'commit',
    });
    await eventually(async () => assert.deepEqual([!!sendModule, asked.sort()], [true, needs]));
    isSent = true;
    await sendModule();
    const player = playerOf(page);
    await player.until({ status: 'playing' });
    await page.keyboard.press('q');
    await player.until({ draft: 'q' });
  });
}

/** Fails a file until the function that it gives is called. */
async function failing(context: BrowserContext, name: string) {
  const files = `**/${name}-*`;
  await context.route(files, (request) => request.fulfill({ status: 503 }));
  return () => context.unroute(files);
}

test('a guess says when its word list does not come, and is taken once it does', async (t) => {
  let mend: () => Promise<void>;
  const { player } = await visit(t, behindLoader(), {
    prepare: async (context) => (mend = await failing(context, 'words-5')),
    provokes: FAILED_REQUEST,
  });
  await player.until({ status: 'playing' });
  await player.press(...entering('crane'));
  await player.says(/word list has not loaded/);
  await mend();
  await player.press('enter');
  await player.until({ moves: ['crane'] });
});

test('a result that cannot be drawn says so, and a retry draws it', async (t) => {
  let mend: () => Promise<void>;
  const { player } = await visit(t, behindLoader({ word: 'garden' }), {
    prepare: async (context) => (mend = await failing(context, 'later')),
    provokes: FAILED_REQUEST,
  });
  await player.until({ status: 'playing' });
  await player.press(...entering('garden'));
  await player.says(/could not be loaded/);
  await mend();
  await player.open('Retry');
  await player.button('Share').waitFor();
});
