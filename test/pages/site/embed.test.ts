// embed.html in a frame on another origin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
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

test('a loss is told with no score and no answer', async (t) => {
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
  test(`sandboxed, on a host that ${name}, it plays in French and offers its own tab`, async (t) => {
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
    assert.deepEqual([tab.url().split('?')[0], lang, edition], [`${url}index.html`, 'fr', 'pomme']);
  });
}

test('with storage blocked it plays, and offers its own tab', async (t) => {
  const { url } = await hostFor(t);
  const { page, errors } = await visitor(t);
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  );
  await page.goto(await blogWith(t, iframe(`${url}embed.html?words=crane`)));
  const { frame, game } = await framedGame(page);
  await game.play('table', 'crane');
  assert.equal((await game.state()).status, 'won');
  assert.equal(
    await frame.getByRole('link', { name: 'Open in its own tab' }).getAttribute('href'),
    'index.html?words=crane&lang=en',
  );
  assert.deepEqual([await overflowOf(frame), errors], [[0, 0], []]);
});
