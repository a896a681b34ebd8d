// index.html as a writer's own page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { inRoot } from '../../../scripts/paths.js';
import { playLink, readPlayCode } from '../../../src/links/play.js';
import { onlyInFull, sliceOrFull } from '../../support/full.js';
import { assertAccessible } from '../../support/visit.js';
import { hostFor, overflowOf, PHONE, until, visitor } from './support.js';

const ORCHARD = 'words=maple&name=The+Orchard&list-id=orchard';

const heading = (page: Page) => page.locator('.masthead h1');
const tabCount = (page: Page) => page.getByRole('tab').count();

async function appOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { url, manifest } = await session.send('Page.getAppManifest');
  return { file: url.split('/').at(-1), start: manifest.startUrl, name: manifest.name };
}

test('it has their title, colours and way back, no other game, and installs as it is', async (t) => {
  const { url } = await hostFor(t);
  const { page, game, errors } = await visitor(t, { viewport: PHONE });
  const address = `${url}?${ORCHARD}&fl-paper=ffeedd&home-url=https://www.orchard.example/a`;
  await page.goto(address);
  await game.ready();
  assert.deepEqual(
    [await page.title(), await heading(page).textContent(), await tabCount(page)],
    ['The Orchard', 'The Orchard', 0],
  );
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
    'rgb(255, 238, 221)',
  );
  const back = page.getByRole('link', { name: 'orchard.example' });
  assert.equal(await back.getAttribute('href'), 'https://www.orchard.example/a');
  assert.deepEqual(await overflowOf(page), [0, 0]);
  await assertAccessible(page);

  const { start, name } = await appOf(page);
  assert.deepEqual([start, name], [address, undefined]);
  await page.getByRole('button', { name: 'Install', exact: true }).click();
  assert.match(await page.getByRole('dialog').innerText(), /straight to this puzzle/);
  assert.deepEqual(errors, []);

  await page.goto(`${address}&day=1`);
  assert.equal(await page.getByRole('button', { name: 'Install' }).count(), 0);
  assert.equal((await appOf(page)).file, '');
});

test('a link that gives the language offers no other, and an empty header takes no room', async (t) => {
  const { url } = await hostFor(t);
  const { page, game } = await visitor(t, { viewport: PHONE });
  await page.goto(`${url}?${ORCHARD}&day=1`);
  await page.getByRole('button', { name: 'Français' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await game.ready();
  assert.equal(await page.getByRole('button', { name: 'Français' }).count(), 0);
  assert.deepEqual(await game.element.boundingBox(), { x: 0, y: 0, ...PHONE });
});

test("a list that the game ignores leaves the page the site's own", onlyInFull, async (t) => {
  const { url } = await hostFor(t);
  const { page, game } = await visitor(t, { locale: 'fr-FR' });
  await page.goto(`${url}?${ORCHARD}&game=ladder&home-url=https://orchard.example`);
  await game.ready();
  assert.deepEqual([await heading(page).textContent(), await tabCount(page)], ['Five Letters', 3]);
  assert.equal(await page.getByRole('link', { name: 'orchard.example' }).count(), 0);
  assert.equal((await appOf(page)).file, 'manifest-fr.webmanifest');
});

test('a play link opens its issue in its language, and is shared without the reward', async (t) => {
  const host = await hostFor(t);
  const { page, game, errors } = await visitor(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const series = { name: 'Le Verger', 'list-id': 'verger', lang: 'fr', 'fl-paper': '#ffeedd' };
  const issue = { ...series, word: 'pomme', issue: '7', clue: 'En tarte' };
  await page.goto(`${playLink(host.url, { ...issue, 'won-text': 'Bravo' })}&email=a@example.com`);
  await game.element.getByText('En tarte').waitFor();
  await page.getByText('Trouvez le mot en six essais.').first().waitFor();
  assert.equal(await page.getAttribute('html', 'lang'), 'fr');
  assert.equal(host.requests.filter((path) => path.includes('pages/sentences-')).length, 1);

  await game.play('pomme');
  await game.element.getByText('Bravo').first().waitFor();
  await game.button('Partager').click();
  const lastLine = async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1)!;
  await until(async () => (await lastLine()).split('?play=')[0], host.url);
  const [, code] = /=(\w+)$/.exec(await lastLine())!;
  assert.doesNotMatch(await lastLine(), /email/);
  const shared = readPlayCode(code)!;
  assert.deepEqual([shared['won-text'], errors], [undefined, []]);
  assert.deepEqual({ ...shared, ...issue }, shared);
});

const released = Object.entries<string>(
  JSON.parse(readFileSync(inRoot('test/links/released.json'), 'utf8')),
);

for (const [name, link] of sliceOrFull(released.slice(0, 1), released)) {
  test(`a link from version 1.1 plays its word: ${name}`, async (t) => {
    const { page, game } = await visitor(t);
    await page.goto((await hostFor(t)).url + link);
    await game.play('quince');
    await until(async () => (await game.state()).status, 'won');
  });
}

test("site.json's puzzle shows wherever the address chooses no other", onlyInFull, async (t) => {
  const puzzle = 'words-src=list.csv&name=Le+Verger&lang=fr&schedule=weekly&from=2026-07-25';
  const pages = { 'site.json': JSON.stringify({ puzzle }), 'list.csv': 'pomme\npoire' };
  const { url } = await hostFor(t, { pages });
  const { page, game, errors } = await visitor(t);
  const shown = async () => {
    const { lang, issue } = await game.state();
    return [await page.title(), lang, issue];
  };
  for (const [path, expected] of Object.entries({
    '': ['Le Verger', 'fr', 2],
    '?day=1': ['Le Verger', 'fr', 1],
    'embed.html': ['Le Verger', 'fr', 2],
    'embed.html?game=ladder': ['Five Ladder', 'en', undefined],
  })) {
    await page.goto(url + path);
    await until(shown, expected);
  }
  assert.deepEqual(errors, []);
});
