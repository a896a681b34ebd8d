// Readers and logged-in users of the test site, in a browser that can reach no other host.
import assert from 'node:assert/strict';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { PASSWORD } from './rig/server.js';
import { site } from './site.js';

/** PHP's own server is slow to send the block editor's hundred files. */
const PATIENCE = 60_000;

export interface Visitor {
  page: Page;
  /** Every address that the browser asked for. */
  requests: string[];
  errors: string[];
}

interface Options extends BrowserContextOptions {
  /** A role of the site, which is also its user's name. */
  as?: string;
  time?: string;
}

export async function signIn({ request }: BrowserContext, role: string) {
  const form = { log: role, pwd: PASSWORD };
  const login = await request.post(`${site.url}/wp-login.php`, { form, maxRedirects: 0 });
  assert.equal(login.status(), 302);
}

export async function visitor(browser: Browser, { as, time, ...options }: Options = {}) {
  const viewport = { width: 1280, height: 900 };
  const context = await browser.newContext({ viewport, timezoneId: 'UTC', ...options });
  context.setDefaultTimeout(PATIENCE);
  // tsx wraps named functions in a helper, which the page lacks when they are sent to it.
  await context.addInitScript('globalThis.__name = (named) => named');
  if (time) await context.clock.setSystemTime(time);
  if (as) await signIn(context, as);
  const found: Visitor = { page: await context.newPage(), requests: [], errors: [] };
  context.on('request', (request) => found.requests.push(request.url()));
  context.on('weberror', (error) => found.errors.push(`${error.error().stack}`));
  return found;
}

/** Makes every name but the loopback address unknown to the browser. */
export const LOOPBACK_ONLY = { args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] };

export const elsewhere = ({ requests }: Visitor) =>
  requests.filter((url) => /^https?:/.test(url) && !url.startsWith(`${site.url}/`));

export const admin = (path: string) => `${site.url}/wp-admin/${path}`;

export const editUrl = (id: number) => admin(`post.php?post=${id}&action=edit`);

/** Newer editors put the post in a frame of its own. */
async function canvasOf(page: Page) {
  const frame = 'iframe[name=editor-canvas]';
  await page.locator(`${frame}, .editor-post-title`).first().waitFor();
  return (await page.locator(frame).count()) ? page.frameLocator(frame) : page;
}

/** Starts a post, and adds the block by typing its name. */
export async function newPostWithBlock(page: Page, title: string) {
  await page.goto(admin('post-new.php'));
  const canvas = await canvasOf(page);
  await canvas.getByRole('textbox', { name: 'Add title' }).fill(title);
  await page.keyboard.press('Enter');
  await canvas.locator('p[data-empty=true]').pressSequentially('/five');
  await page.getByRole('option', { name: 'Five Letters' }).click();
  return blockEditor(page);
}

export async function openPost(page: Page, id: number) {
  await page.goto(editUrl(id));
  return blockEditor(page);
}

/** Selects the post's block, and gives its parts. */
async function blockEditor(page: Page) {
  const block = (await canvasOf(page)).locator('[data-type="five-letters/game"]');
  await block.focus();
  const board = block.frameLocator('iframe').locator('five-letters');
  await board.getByRole('grid').waitFor();
  const sidebar = page.getByRole('region', { name: 'Editor settings' });
  if (!(await sidebar.getByText('Five Letters').count())) {
    await page.getByRole('button', { name: 'Settings', exact: true }).click();
  }
  const choose = (name: string, label: string | RegExp) =>
    chooseOption(sidebar.getByRole('combobox', { name, exact: true }), label);
  const field = (name: string) => block.getByLabel(name, { exact: true });
  return { block, board, sidebar, choose, field };
}

async function chooseOption(select: ReturnType<Page['locator']>, label: string | RegExp) {
  const option = select.locator('option', { hasText: label }).first();
  await select.selectOption(await option.getAttribute('value'));
}

/**
 * Publishes the post in the block editor, and gives its address. The page needs the real clock:
 * with one that is behind WordPress's, the editor offers only to schedule the post.
 */
export async function publishPost(page: Page): Promise<string> {
  const publishIn = (name: string) =>
    page.getByRole('region', { name }).getByRole('button', { name: 'Publish', exact: true });
  await publishIn('Editor top bar').click();
  await publishIn('Editor publish').click();
  const link = page.getByRole('region', { name: 'Editor publish' }).getByText('View Post').first();
  return (await link.getAttribute('href'))!;
}

export const cell = (page: Page, column: string, number: number) =>
  page.getByLabel(`${column}, No. ${number}`, { exact: true });

/** Presses a button that saves the puzzle, and waits for WordPress to confirm. */
export async function savePuzzle(page: Page, button = page.locator('#publish')) {
  await Promise.all([page.waitForEvent('load'), button.click()]);
  await page.locator('#message', { hasText: /Puzzle published|(Puzzle|Draft) saved/ }).waitFor();
}

/** Fills in a new weekly puzzle, and leaves it unsaved. */
export async function writePuzzle(page: Page, title: string, from: string, words: string) {
  await page.goto(admin('post-new.php?post_type=five_letters_puzzle'));
  await page.locator('#title').fill(title);
  await page.getByLabel('First day').fill(from);
  await page.getByLabel('Your words').fill(words);
  await page.getByRole('button', { name: 'Add these words' }).click();
  await cell(page, 'Word', 1).waitFor();
}
