// A writer at the builder.
import type { TestContext } from 'node:test';
import type { BrowserContextOptions } from 'playwright-core';
import type { Hosting } from '../../support/serve.js';
import { CORS, hostFor, visitor } from './support.js';

export async function builderFor(
  t: TestContext,
  options: BrowserContextOptions = {},
  hosting: Hosting = { headers: CORS },
) {
  const { url } = await hostFor(t, hosting);
  const visit = await visitor(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const { page } = visit;
  await page.goto(`${url}builder.html`);
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await field('Title').waitFor();
  return {
    ...visit,
    url,
    field,
    button,
    /** Opens every heading. One of them comes only with our word lists. */
    async unfold() {
      if (await field('Word').count()) await page.locator('#suggestions').waitFor();
      await page.evaluate(
        `document.querySelectorAll('details').forEach((each) => (each.open = true))`,
      );
    },
    async copy(name: string) {
      await button(name).click();
      await button(name).locator('..').getByText('Copied', { exact: true }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async addWords(text: string) {
      await field('Your words').fill(text);
      await button('Add these words').click();
    },
    /** Presses a button, and gives the path of the file that it hands over. */
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return file.path();
    },
  };
}
