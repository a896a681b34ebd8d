// A writer's link on hosts that redirect, fail or route, and what a reader passes on from there.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import handler from 'serve-handler';
import { inRoot } from '../../../scripts/paths.js';
import { playCode } from '../../../src/links/play.js';
import { onlyInFull } from '../../support/full.js';
import { SITE, type Reply } from '../../support/serve.js';
import { gameOn, hostPage } from '../../support/visit.js';
import { folderFor, hostFor, until, visitor } from './support.js';

const PLAY = `play=${playCode({ word: 'maple', issue: '7', 'list-id': 'a', name: 'The Orchard' })}`;
const SETTINGS = JSON.stringify({ puzzle: PLAY });
const PRIVATE = 'mc_eid=abc123&email=reader@example.com&token=xyz';

const playsIssue = (page: Page) => until(async () => (await gameOn(page).state()).issue, 7);

async function refuses(page: Page, sentence: string) {
  await page.getByRole('alert').getByText(sentence).waitFor();
  assert.equal(await page.locator('five-letters').count(), 0);
}

/** The site in the folder /games of the host behind `serve`. */
async function redirectingHost(t: TestContext, options = {}) {
  const root = folderFor(t);
  cpSync(SITE, join(root, 'games'), { recursive: true });
  const server = createServer((request, response) =>
    handler(request, response, { public: root, ...options }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/games`;
}

async function challengeLinkOn(page: Page) {
  const game = gameOn(page);
  await game.button('Menu').click();
  await game.button('Challenge a friend').click();
  await game.element.getByRole('textbox').fill('otter');
  await game.button('Make the link').click();
  return game.element.getByRole('textbox', { name: 'Link' }).inputValue();
}

test('a link plays with or without the folder’s last slash, and a lost query is told', async (t) => {
  const { page } = await visitor(t);
  const games = await redirectingHost(t);
  const slashless = await redirectingHost(t, { trailingSlash: false });
  for (const folder of [`${games}/`, games, slashless]) {
    await page.goto(`${folder}?${PLAY}`);
    await playsIssue(page);
  }
  await page.goto(`${games}/embed.html?${PLAY}#play`);
  await refuses(page, 'This link is damaged');
});

test('while site.json stalls or fails, no word of ours takes the place of the writer’s', async (t) => {
  let answer: (reply: Reply) => void;
  const pages: Record<string, any> = { 'site.json': new Promise((done) => (answer = done)) };
  const { url } = await hostFor(t, { pages });
  const { page } = await visitor(t);
  await page.goto(`${url}?${PLAY}`, { waitUntil: 'commit' });
  await playsIssue(page);

  await page.goto(url, { waitUntil: 'domcontentloaded' });
  assert.equal(await page.locator('five-letters').count(), 0);
  answer!({ body: '', status: 503 });
  await refuses(page, 'could not be loaded');
  pages['site.json'] = SETTINGS;
  await page.getByRole('button', { name: 'Retry' }).click();
  await playsIssue(page);
});

test('the stored site.json outlasts an error and a stall, and an emptied cache fills again', async (t) => {
  const pages: Record<string, any> = { 'site.json': SETTINGS };
  const host = await hostFor(t, { pages });
  const { page } = await visitor(t, { serviceWorkers: 'allow' });
  const stored = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  await page.goto(host.url);
  await until(() => page.evaluate('navigator.serviceWorker.controller?.state'), 'activated');
  const count = await stored();

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await until(stored, count);
  for (const reply of [{ body: '', status: 503 }, new Promise(() => {})]) {
    pages['site.json'] = reply;
    await page.reload({ waitUntil: 'commit' });
    await playsIssue(page);
  }
  await host.close();
  await page.reload();
  await playsIssue(page);
});

test('a challenge link holds only what names the page', async (t) => {
  const naming = (href: string) =>
    hostPage(undefined, { head: `<link rel="canonical" href="${href}">` });
  const canonicals = {
    canonical: naming('/?id=7'),
    empty: naming(''),
    echo: naming(`echo?${PRIVATE}`),
  };
  const { url, origin } = await hostFor(t, { pages: { post: hostPage(), ...canonicals } });
  const { page } = await visitor(t);
  for (const [address, expected] of [
    [`post?${PRIVATE}&p=12#access=xyz`, `${url}post?p=12`],
    [`canonical?${PRIVATE}`, `${origin}/?id=7`],
    ['empty?reader=7', `${url}empty`],
    [`echo?${PRIVATE}`, `${url}echo`],
    [`index.html?${PRIVATE}&edition=food&debug=1`, url],
  ]) {
    await page.goto(url + address);
    assert.equal((await challengeLinkOn(page)).split('#five-challenge=')[0], expected);
  }
});

test('under docsify, a challenge link keeps its route', onlyInFull, async (t) => {
  const pages = {
    docs: `<!doctype html><html lang="en"><div id="app"></div><script src="docsify.js"></script>
      <script>$docsify = { basePath: '/' }</script><script type="module" src="five-letters.js"></script>`,
    'docsify.js': readFileSync(inRoot('node_modules/docsify/dist/docsify.min.js'), 'utf8'),
    '/README.md': '# Home',
    '/puzzle.md': '# Puzzle\n\n<div><five-letters></five-letters></div>',
  };
  const { url } = await hostFor(t, { pages });
  const maker = await visitor(t);
  await maker.page.goto(`${url}docs#/puzzle?${PRIVATE}`);
  const link = await challengeLinkOn(maker.page);
  assert.doesNotMatch(link, /abc123/);

  const { page, game } = await visitor(t);
  await page.goto(link);
  await until(async () => (await game.state()).mode, 'challenge');
  await game.button('Menu').click();
  await game.button('Today’s puzzle').click();
  await until(async () => page.url(), `${url}docs#/puzzle`);
});
