// The browser's Back button on the standalone page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { writeChallenge } from '../../../src/games/guess/challenge/code.js';
import { onlyInFull } from '../../support/full.js';
import { hostFor, openTab, until, visitor } from './support.js';

const back = (page: Page) => page.evaluate(() => history.back());
const settled = (page: Page) =>
  until(() => page.evaluate(() => history.state?.isForPanel), undefined);

test('Back closes a panel or the dialog; once they are closed, it leaves the page', async (t) => {
  const { url } = await hostFor(t);
  const { page, game, errors } = await visitor(t);
  const panel = game.element.locator('[part~=panel]');
  const dialog = page.locator('body > dialog');
  await page.goto(`${url}embed.html`);
  await page.goto(url);

  await game.button('Statistics').click();
  await panel.waitFor();
  await back(page);
  await panel.waitFor({ state: 'hidden' });
  await page.getByRole('button', { name: 'Install and more' }).click();
  await back(page);
  await dialog.waitFor({ state: 'hidden' });

  // The click lands in the middle of the button, on its icon.
  await page.getByRole('button', { name: 'Install and more' }).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await dialog.waitFor({ state: 'hidden' });
  await settled(page);
  await game.button('Settings').click();
  await openTab(page, 'ladder');
  await settled(page);
  assert.equal(page.url(), `${url}?game=ladder`);
  await game.button('Settings').click();
  await page.reload();
  await settled(page);

  await page.goBack();
  await page.waitForURL(`${url}embed.html`);
  assert.deepEqual(errors, []);
});

test(
  'a challenge that was left from the menu stays left, and opens again by its link',
  onlyInFull,
  async (t) => {
    const { url } = await hostFor(t);
    const { page, game } = await visitor(t);
    const link = `${url}#five-challenge=${writeChallenge('en', 'otter')}`;
    const mode = async () => (await game.state()).mode;
    await page.goto(link);
    assert.equal(await mode(), 'challenge');
    await game.button('Menu').click();
    await game.button('Today’s puzzle').click();
    await settled(page);
    assert.deepEqual([page.url(), await mode()], [url, 'daily']);
    await page.goto(link);
    await until(mode, 'challenge');
  },
);
