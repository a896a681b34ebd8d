// Playing with no network: the service worker, and offline.html.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { filesIn } from '../../../scripts/paths.js';
import { SITE } from '../../support/serve.js';
import { gameOn } from '../../support/visit.js';
import {
  folderFor,
  hostFor,
  makeMove,
  playEverything,
  RELEASE,
  siteFile,
  until,
  visitor,
} from './support.js';

async function installed(t: TestContext, url: string) {
  const visit = await visitor(t, { serviceWorkers: 'allow' });
  await visit.page.goto(url);
  await until(
    () => visit.page.evaluate(() => navigator.serviceWorker.controller?.state),
    'activated',
  );
  return visit;
}

test('after one visit, every game, language and edition opens with no network', async (t) => {
  const host = await hostFor(t);
  const { context, page, game, errors } = await installed(t, host.url);
  await host.close();
  await context.setOffline(true);
  await page.goto(host.url);
  await playEverything(page);
  for (const query of ['lang=fr&edition=weekend', 'lang=en&edition=space', 'lang=fr&day=3']) {
    await page.goto(`${host.url}index.html?debug=1&${query}`);
    await game.play((await game.state()).puzzle.answer);
    await game.button(query.includes('fr') ? 'Analyse' : 'Review').waitFor();
    assert.equal((await game.state()).status, 'won', query);
  }
  assert.deepEqual(errors, []);
});

test('the site installs although the browser never says that it is idle', async (t) => {
  const { url } = await hostFor(t);
  const { page } = await visitor(t, { serviceWorkers: 'allow' });
  await page.addInitScript(
    'requestIdleCallback = (run, options) => options?.timeout && setTimeout(run, options.timeout)',
  );
  await page.goto(url);
  await until(() => page.evaluate('navigator.serviceWorker.controller?.state'), 'activated');
});

test('a host may leave out the pages that play does not need, and keep pages of its own in the folder', async (t) => {
  const gone = { body: '', status: 404 };
  const pages = {
    'builder.html': gone,
    'tests.html': gone,
    'embed.html': gone,
    _headers: gone,
    'site.json': gone,
    'news.html': 'Monday',
  };
  const host = await hostFor(t, { pages });
  const { page, game } = await installed(t, host.url);
  for (const news of ['Tuesday', 'Wednesday']) {
    pages['news.html'] = news;
    await page.goto(`${host.url}news.html`);
    assert.equal(await page.innerText('body'), news);
  }
  await host.close();
  await page.goto(host.url);
  assert.equal((await game.state()).status, 'playing');
});

test('an edit to site.json reaches an installed copy with no new release', async (t) => {
  const pages = { 'site.json': '{}' };
  const host = await hostFor(t, { pages });
  const { page, game } = await installed(t, host.url);
  pages['site.json'] = '{ "tally": "/tally" }';
  await page.reload();
  await until(() => game.element.getAttribute('tally'), `${host.origin}/tally`);
});

test('the site plays and installs under a strict policy with Trusted Types', async (t) => {
  const policy =
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html five-letters";
  const { url } = await hostFor(t, { headers: { 'content-security-policy': policy } });
  const { page, errors } = await installed(t, `${url}?fl-paper=ffffff`);
  await makeMove(page);
  for (const name of ['embed', 'builder']) {
    await page.goto(`${url}${name}.html?lang=fr`);
    assert.equal((await gameOn(page).state()).status, 'playing');
  }
  await page.goto(`${url}tests.html`);
  await page.getByText('6 of 6 passed.').waitFor();
  assert.deepEqual(errors, []);
});

test('only the standalone page has code that registers a service worker', () => {
  const scripts = filesIn(SITE).filter((file) => /\.(js|html)$/.test(file));
  assert.deepEqual(
    scripts.filter((file) => siteFile(file).includes('serviceWorker')),
    [`pages/index-${RELEASE}.js`],
  );
});

test('offline.html, alone on a disk, plays every game in both languages, keeps them, and asks for nothing', async (t) => {
  const file = join(folderFor(t), 'my games.html');
  copyFileSync(join(SITE, 'offline.html'), file);
  const { page, game, errors } = await visitor(t, { offline: true });
  const requests: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() || requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await playEverything(page);
  await page.goto(`${pathToFileURL(file)}?debug=1`);
  assert.deepEqual((await game.state()).moves, ['table']);
  await game.play((await game.state()).puzzle.answer);
  await game.button('Review').click();
  await game.element.locator('[part~=panel]').getByText(/table/i).first().waitFor();
  assert.deepEqual([requests, errors], [[], []]);
});

test('index.html plays from an unzipped folder too', async (t) => {
  const { page } = await visitor(t, { offline: true });
  await page.goto(`${pathToFileURL(join(SITE, 'index.html'))}?game=ladder&lang=fr`);
  await makeMove(page);
});
