// embed.html in a frame on another origin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { plainText } from '../../../src/engine/veil.js';
import { onlyInFull } from '../../support/full.js';
import { gameOn } from '../../support/visit.js';
import {
  blogWith,
  CORS,
  framedGame,
  hostFor,
  overflowOf,
  TODAY,
  until,
  visitor,
} from './support.js';

const iframe = (src: string, more = '') =>
  `<iframe title="Game" src="${src}" width="400" height="600" style="border:0" ${more}></iframe>`;
const heard = (page: Page) => page.evaluate('heard') as Promise<any[]>;
const ends = async (page: Page) => (await heard(page)).filter(({ type }) => type !== 'resize');

test('it fills its frame, and tells the parent its height and a win, but no letter', async (t) => {
  const { url } = await hostFor(t);
  const { page, errors } = await visitor(t);
  await page.goto(await blogWith(t, iframe(`${url}embed.html?words=crane`)));
  const { frame, game } = await framedGame(page);
  assert.deepEqual(await game.element.boundingBox(), await page.locator('iframe').boundingBox());
  assert.deepEqual(await overflowOf(frame), [0, 0]);
  assert.equal(await frame.getByRole('link').count(), 0);

  await game.play('table', 'crane');
  const end = {
    source: 'five-letters',
    type: 'fl-end',
    game: 'guess',
    day: TODAY,
    status: 'won',
    score: 2,
  };
  await until(() => ends(page), [end]);
  const kinds = new Set((await heard(page)).map((message) => JSON.stringify(message)));
  assert.deepEqual(
    [...kinds].map((text) => JSON.parse(text)),
    [{ source: 'five-letters', type: 'resize', height: 640 }, end],
  );

  await page.reload();
  assert.equal((await (await framedGame(page)).game.state()).status, 'won');
  assert.deepEqual([await ends(page), errors], [[], []]);
});

test('a loss is told with no score and no answer', onlyInFull, async (t) => {
  const { url } = await hostFor(t);
  const { page } = await visitor(t);
  await page.goto(await blogWith(t, iframe(`${url}embed.html?words=crane&day=9`)));
  await (await framedGame(page)).game.play('table', 'moist', 'house', 'plant', 'brick', 'sound');
  await until(
    () => ends(page),
    [
      {
        source: 'five-letters',
        type: 'fl-end',
        game: 'guess',
        day: 9,
        status: 'lost',
        score: undefined,
      },
    ],
  );
});

for (const [name, headers] of Object.entries({
  'sends no CORS header': {},
  'sends the CORS header': CORS,
})) {
  test(
    `sandboxed, on a host that ${name}, it plays in French and offers its own tab`,
    headers === CORS ? onlyInFull : {},
    async (t) => {
      const { url } = await hostFor(t, { headers });
      const { context, page, errors } = await visitor(t);
      const sandbox = 'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"';
      await page.goto(await blogWith(t, iframe(`${url}embed.html?lang=fr&words=pomme`, sandbox)));
      const { frame, game } = await framedGame(page);
      await game.play('table', 'pomme');
      await until(async () => (await ends(page)).map(({ score }) => score), [2]);
      const offer = await frame
        .locator('footer')
        .evaluate((strip: HTMLElement) => strip.offsetHeight);
      assert.equal((await heard(page)).findLast(({ height }) => height).height, 640 + offer);
      // Without the header the browser itself reports the requests that it refused.
      assert.deepEqual(
        errors.filter((error) => headers === CORS || !/CORS|ERR_FAILED/.test(error)),
        [],
      );

      const [tab] = await Promise.all([
        context.waitForEvent('page'),
        frame.getByRole('link', { name: 'Ouvrir dans un onglet' }).click(),
      ]);
      const { lang, edition } = await gameOn(tab).state();
      assert.deepEqual([tab.url().split('?')[0], lang, edition], [url, 'fr', 'pomme']);
    },
  );
}

test('with storage blocked it plays, and offers its own tab', onlyInFull, async (t) => {
  const { url } = await hostFor(t);
  const { page, errors } = await visitor(t);
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  );
  await page.goto(await blogWith(t, iframe(`${url}embed.html?words=crane`)));
  const { frame, game } = await framedGame(page);
  await game.play('table', 'crane');
  assert.equal((await game.state()).status, 'won');
  await frame.getByRole('link', { name: 'Open in its own tab' }).waitFor();
  assert.deepEqual([await overflowOf(frame), errors], [[0, 0], []]);
});

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';

test('WebKit is told after a game that a frame forgets, and its own tab gets the history', async (t) => {
  const { url } = await hostFor(t);
  const { context, page, errors } = await visitor(t, { userAgent: IPHONE });
  // As in WebKit, the frame has a storage that works, and that its own tab does not share.
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { value: sessionStorage })`,
  );
  await page.goto(await blogWith(t, iframe(`${url}embed.html?words=crane`)));
  const { frame, game } = await framedGame(page);
  const offer = frame.getByRole('link', { name: 'Open in its own tab' });
  await game.play('table');
  assert.equal(await offer.count(), 0);
  await game.play('crane');
  await frame.getByText('This browser may forget').waitFor();
  await game.element.evaluate((element: any) => element.exportData());

  const [tab] = await Promise.all([context.waitForEvent('page'), offer.click()]);
  await until(async () => (await gameOn(tab).state()).moves, ['table', 'crane']);
  assert.deepEqual([new URL(tab.url()).hash, errors], ['', []]);
});

test('a history from any other sender is added only if the player agrees', async (t) => {
  const { url } = await hostFor(t);
  const sender = await visitor(t);
  await sender.page.goto(`${url}embed.html`);
  await sender.game.play('table');
  const code = await sender.game.element.evaluate((element: any) => element.exportData());

  const { page, game } = await visitor(t);
  const small = iframe(`${url}embed.html#five-history=${code}`).replace('600', '202');
  await page.goto(await blogWith(t, small));
  const offer = page.frameLocator('iframe').getByRole('link');
  assert.equal(await offer.getAttribute('href'), './?lang=en');
  await page.goto(`${url}#five-history=${code}`);
  const agree = page.getByRole('button', { name: 'Add them' });
  await agree.waitFor();
  assert.deepEqual((await game.state()).moves, []);
  await agree.click();
  await until(async () => (await game.state()).moves, ['table']);
});

test('a frame too small to play in offers its own tab, until it grows', async (t) => {
  const { url } = await hostFor(t);
  const { page } = await visitor(t);
  await page.goto(await blogWith(t, iframe(`${url}embed.html?game=ladder`).replace('600', '202')));
  const frame = page.frameLocator('iframe');
  const offer = frame.getByRole('link', { name: 'Play in its own tab' });
  assert.equal(await offer.getAttribute('href'), './?game=ladder&lang=en');
  await until(async () => (await heard(page)).at(-1)?.height, 640);
  await page.locator('iframe').evaluate((element) => element.setAttribute('height', '640'));
  await offer.waitFor({ state: 'hidden' });
  await frame.getByRole('button', { name: 'Hint' }).waitFor();
});

test('the link to its own tab holds no word before its day', async (t) => {
  const { url } = await hostFor(t);
  const { context, page } = await visitor(t);
  const list = 'words=apple,maple,lemon,mango&schedule=weekly&from=2026-07-25&list-id=a';
  await page.goto(await blogWith(t, iframe(`${url}embed.html?${list}`).replace('600', '202')));
  const offer = page.frameLocator('iframe').getByRole('link', { name: 'Play in its own tab' });
  const [tab] = await Promise.all([context.waitForEvent('page'), offer.click()]);
  await gameOn(tab).play('maple');
  await until(async () => (await gameOn(tab).state()).status, 'won');
  const words = plainText(new URL(tab.url()).searchParams.get('words')!)!;
  assert.deepEqual(words.match(/apple|maple|lemon|mango/g), ['apple', 'maple']);
});
