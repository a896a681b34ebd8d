// What holds for every page, and the page of scoring checks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sliceOrFull } from '../../support/full.js';
import { assertAccessible } from '../../support/visit.js';
import { hostFor, overflowOf, PHONE, visitor } from './support.js';

const VISITORS = {
  'English, light, on a desktop': {
    locale: 'en-GB',
    colorScheme: 'light',
    viewport: { width: 1280, height: 800 },
  },
  'French, dark, on a phone': { locale: 'fr-FR', colorScheme: 'dark', viewport: PHONE },
} as const;

const visitors = Object.entries(VISITORS);

for (const [name, options] of sliceOrFull(visitors.slice(-1), visitors)) {
  test(`${name}: no axe violation, no sideways scrolling and no console error`, async (t) => {
    const { url } = await hostFor(t);
    const { page, game, errors } = await visitor(t, options);
    async function check() {
      await assertAccessible(page);
      assert.deepEqual(
        [await page.getAttribute('html', 'lang'), (await overflowOf(page))[0]],
        [options.locale.slice(0, 2), 0],
        page.url(),
      );
    }
    for (const file of [
      'index.html',
      'embed.html?share-url=none',
      'offline.html',
      'tests.html',
      '?play=1',
    ]) {
      await page.goto(url + file);
      if (file === 'tests.html') await page.getByRole('listitem').first().waitFor();
      else if (file === '?play=1') await page.locator('#notice:not(:empty)').waitFor();
      else await game.ready();
      await page.locator(`html[lang=${options.locale.slice(0, 2)}]`).waitFor();
      await check();
    }
    assert.deepEqual(errors, []);
  });
}

test('tests.html prints a pass for each scoring case', async (t) => {
  const { page } = await visitor(t);
  await page.goto(`${(await hostFor(t)).url}tests.html`);
  await page.getByText('6 of 6 passed.').waitFor();
  const cases = await page.getByRole('listitem').allInnerTexts();
  assert.match(cases[0], /^pass\s+Answer abbey, guess babes\s+yellow, yellow, green, green, grey/);
  assert.match(cases[1], /^pass\s+Answer lever, guess eeeee\s+grey, green, grey, green, grey/);
  assert.match(cases[2], /^pass\s+Answer crane, guess crane\s+green, green, green, green, green/);
});

test('tests.html runs the shipped module, so a wrong or absent one fails', async (t) => {
  const naive = `export const score = (guess, answer) =>
    [...guess].map((l, i) => l === answer[i] ? 'green' : answer.includes(l) ? 'yellow' : 'grey');`;
  const { page } = await visitor(t);
  await page.goto(`${(await hostFor(t, { pages: { 'five-letters.js': naive } })).url}tests.html`);
  await page.getByText('4 of 6 passed.').waitFor();
  assert.match(
    await page.getByRole('listitem').nth(1).innerText(),
    /^fail.*Expected grey, green, grey, green, grey/s,
  );
  await page.goto(
    `${(await hostFor(t, { pages: { 'five-letters.js': { body: '', status: 404 } } })).url}tests.html`,
  );
  await page.getByText('0 of 6 passed.').waitFor();
});
