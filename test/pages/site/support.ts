// One browser for a file of site tests, and visitors and hosts that are cleared away after each
// test.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, type TestContext } from 'node:test';
import type { Browser, BrowserContextOptions, Frame, Page } from 'playwright-core';
import { launch } from '../../support/browser.js';
import { serve, SITE, type Hosting } from '../../support/serve.js';
import { errorsOf, gameOn } from '../../support/visit.js';

/** Every visitor's clock says noon on 2026-08-03. */
export const TODAY = 214;
export const PHONE = { width: 320, height: 568 };
export const TITLES = { guess: 'Five Letters', ladder: 'Five Ladder', squares: 'Five Squares' };
export const CORS = { 'access-control-allow-origin': '*' };

export const siteFile = (name: string) => readFileSync(join(SITE, name), 'utf8');

export const RELEASE = /name="release" content="(\w+)"/.exec(siteFile('index.html'))![1];

export function folderFor(t: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), 'five-letters-host-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Generous, since only a failure waits for it. */
const PATIENCE = 60_000;

let browser: Browser;
before(async () => void (browser = await launch()));
after(() => browser.close());

/** The site, under a sub-path unless told otherwise. */
export async function hostFor(t: TestContext, hosting: Hosting = {}) {
  const host = await serve({ base: '/puzzles/five/', ...hosting });
  t.after(host.close);
  return host;
}

/** A publisher's page on an origin of its own, with text above and below what was pasted. */
export async function blogWith(t: TestContext, pasted: string) {
  const page =
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Blog</title>' +
    `<script>const heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>` +
    `<main><h1>Blog</h1>${pasted}<p id="below">More to read.</p></main></html>`;
  return (await hostFor(t, { base: '/blog/', pages: { '/': page } })).origin;
}

export async function visitor(t: TestContext, options: BrowserContextOptions = {}) {
  const usual = {
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  } as const;
  const context = await browser.newContext({ ...usual, ...options });
  t.after(() => context.close());
  context.setDefaultTimeout(PATIENCE);
  await context.clock.setFixedTime('2026-08-03T12:00:00Z');
  const page = await context.newPage();
  return { context, page, game: gameOn(page), errors: errorsOf(page) };
}

/** The game in a page's only frame, which is clicked so that keys reach it. */
export async function framedGame(page: Page) {
  const frame = (await (await page.locator('iframe').elementHandle())!.contentFrame())!;
  const game = gameOn({
    locator: (selector: string) => frame.locator(selector),
    keyboard: page.keyboard,
  } as Page);
  await game.ready();
  await game.element.getByRole('heading').first().click();
  return { frame, game };
}

/**
 * Waits for a value that a page gives. A promise counts by its result, which it does not in
 * `waitForFunction`.
 */
export async function until(read: () => Promise<unknown>, expected: unknown) {
  for (
    const deadline = Date.now() + PATIENCE;
    ;
    await new Promise((done) => setTimeout(done, 50))
  ) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const overflowOf = (page: Page | Frame) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);

/** Opens a game from the standalone page's tabs. */
export async function openTab(page: Page, game: string) {
  const name = TITLES[game as keyof typeof TITLES].split(' ')[1];
  await page.getByRole('tab', { name }).click();
  await until(async () => (await gameOn(page).state()).game, game);
}

/** One move in whichever game is on, in either language. */
export async function makeMove(page: Page) {
  const game = gameOn(page);
  const { game: name, lang, moves } = await game.state();
  if (name === 'guess') await game.play('table');
  else if (name === 'ladder') {
    await game.button(lang === 'fr' ? 'Indice' : 'Hint').click();
    await page.keyboard.press('Enter');
  } else {
    await page.keyboard.type('s');
    await game.element.locator('[part~=tile]').first().click();
  }
  await until(async () => (await game.state()).moves.length, moves.length + 1);
}

/** Moves in all three games, in both languages, by the page's own tabs and switch. */
export async function playEverything(page: Page) {
  for (const lang of ['en', 'fr']) {
    for (const name of Object.keys(TITLES)) {
      await openTab(page, name);
      const { game, lang: shown, status } = await gameOn(page).state();
      assert.deepEqual([game, shown, status], [name, lang, 'playing']);
      await makeMove(page);
    }
    await page.getByRole('button', { name: lang === 'en' ? 'Français' : 'English' }).click();
  }
}
