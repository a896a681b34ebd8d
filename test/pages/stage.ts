// Puts widgets on a host page of their own, in the one browser that a test file shares.
import assert from 'node:assert/strict';
import { after, type TestContext } from 'node:test';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launch } from '../support/browser.js';
import { sliceOrFull } from '../support/full.js';
import { serve, type Host, type Hosting } from '../support/serve.js';
import { errorsOf, hostPage } from '../support/visit.js';
import { playerOf } from './player.js';

export const GAMES = ['guess', 'ladder', 'squares'];
export const LANGS = ['en', 'fr'];

/** For a check of code that the games share: one of them, or with FULL=1 all three. */
export const gameOrAll = (game: string) => sliceOrFull([game], GAMES);

/** Monday 3 August 2026, on which a visit takes place unless it names another time. */
export const TODAY = 214;
export const noonOf = (day: number) => new Date(Date.UTC(2026, 0, 1 + day, 12));

/** A widget with `debug` set, so that no test depends on which word a day has. */
export const widget = (attributes: Record<string, string | number> = {}, inside = '') =>
  `<five-letters debug${Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')}>${inside}</five-letters>`;

/** A page with nothing but the widget on it. */
export const barePage = (body: string, lang = 'en') =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>` +
  `<style>html { color-scheme: light dark } body { margin: 0 } h1 { position: absolute; margin: 0; clip-path: inset(50%) }</style>` +
  `<script type="module" src="five-letters.js"></script><main><h1>Host</h1>${body}</main></html>`;

export interface Visit extends BrowserContextOptions {
  /** When the page's clock starts. `real` leaves the clock and the timers alone. */
  now?: string | Date;
  hosting?: Hosting;
  /** Runs in each tab before the page's own scripts. */
  init?: () => unknown;
  prepare?: (context: BrowserContext) => Promise<unknown>;
  /** Console errors that the test provokes. Any other fails it. */
  provokes?: RegExp;
}

export const FAILED_REQUEST = /^Failed to load resource/;

let browser: Promise<Browser> | undefined;
const hosts: Host[] = [];
after(async () => {
  await (await browser)?.close();
  await Promise.all(hosts.map((host) => host.close()));
});

/** A host that outlives every page, since a game goes on fetching files after a test's last step. */
export async function lastingHost(hosting: Hosting) {
  const host = await serve(hosting);
  hosts.push(host);
  return host;
}

/** Opens a page, or a fragment of one, on a device with nothing stored. */
export async function visit(t: TestContext, html: string, options: Visit = {}) {
  const { now = noonOf(TODAY), hosting, init, prepare, provokes, ...device } = options;
  const pages = hosting?.pages ?? {};
  pages['post.html'] = html.startsWith('<!doctype') ? html : hostPage(html);
  const host = await lastingHost({ ...hosting, pages });
  const defaults = {
    reducedMotion: 'reduce',
    timezoneId: 'Europe/London',
    viewport: { width: 800, height: 800 },
  } as const;
  const context = await (await (browser ??= launch())).newContext({ ...defaults, ...device });
  const errors: string[][] = [];
  context.on('page', (page) => errors.push(errorsOf(page)));
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.flat().filter((error) => !provokes?.test(error)),
      [],
    );
  });

  // The test loader wraps named functions in a call, which travels with them into the page.
  await context.addInitScript('globalThis.__name = (named) => named');
  if (now !== 'real') await context.clock.install({ time: now });
  // A new tab starts on a blank page, which has no storage.
  if (init) await context.addInitScript(`if (location.host) (${init})()`);
  await prepare?.(context);

  async function newTab(url = `${host.url}post.html`) {
    const page = await context.newPage();
    await page.goto(url);
    return { page, player: playerOf(page) };
  }
  return { ...(await newTab()), context, host, newTab };
}

/** Hides or shows the tab, which a headless browser never does by itself. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    Object.defineProperty(document, 'visibilityState', {
      value: hidden ? 'hidden' : 'visible',
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

/** Comes back to the page at noon on another day. */
export async function returnOn(page: Page, day: number) {
  await page.clock.setSystemTime(noonOf(day));
  await page.reload();
}

export const stored = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));
