// Drives a game on a whole page, as a player would.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';

/** The two-line embed, on a page of its own. */
export const hostPage = (body = '<five-letters></five-letters>', { lang = 'en', head = '' } = {}) =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>${head}` +
  `<script type="module" src="five-letters.js"></script><main><h1>Host</h1>${body}</main></html>`;

/** One of a page's games. */
export function gameOn(page: Page, index = 0) {
  const element = page.locator('five-letters').nth(index);
  const ready = () =>
    element.evaluate((game: any) =>
      customElements.whenDefined('five-letters').then(() => game.ready),
    );
  /** A move may have to wait for its word list, and so do the presses after it. */
  async function judged() {
    const isWaiting = ({ snapshot }: any) => snapshot.flash === snapshot.strings.waitingForWords;
    while (await element.evaluate(isWaiting)) await sleep(10);
  }
  const button = (name: string) => element.getByRole('button', { name, exact: true });
  return {
    element,
    ready,
    judged,
    button,
    state: () => ready().then(() => element.evaluate((game: any) => game.state)),
    stats: () => ready().then(() => element.evaluate((game: any) => game.stats)),
    messages: async () =>
      (await element.locator('[part~=message]').allTextContents()).join(' ').trim(),
    /** Types each word on the physical keyboard, and enters it. */
    async play(...words: string[]) {
      await ready();
      for (const word of words) {
        await page.keyboard.type(word);
        await page.keyboard.press('Enter');
        await judged();
      }
    },
  };
}

/** Collects a page's exceptions and console errors. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${error}`));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

export async function assertAccessible(page: Page): Promise<void> {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate(() => (window as any).axe.run());
  assert.deepEqual(
    violations.map(
      ({ id, nodes }: any) => `${id}: ${nodes.map(({ html }: any) => html).join(' ')}`,
    ),
    [],
  );
}
