// `npm run pictures`: photographs the built site for the README and the writer's guide.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { inRoot } from '../../scripts/paths.js';
import { launch } from '../../test/support/browser.js';
import { serve } from '../../test/support/serve.js';

const PHONE = { width: 360, height: 640 };

/** A day in the past, so that no picture spoils a puzzle. */
const WHEN = '2026-08-07T12:00:00Z';

interface Scene {
  query: Record<string, string>;
  isDark?: boolean;
  play(page: Page): Promise<void>;
}

async function typeWords(page: Page, ...words: string[]): Promise<void> {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press('Enter');
  }
}

/** Hints lead through ordinary words, whatever the day has dealt. */
async function climbTwoRungs(page: Page): Promise<void> {
  for (let rung = 0; rung < 2; rung++) {
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByRole('button', { name: 'Enter' }).click();
  }
}

async function spellTopRow(page: Page): Promise<void> {
  const cells = page.getByRole('grid').locator('[part~=tile]');
  for (const [turn, letter] of [...'heart'].entries()) {
    await page.keyboard.type(letter);
    await cells.nth(turn).click();
    await page.keyboard.type('?');
    await cells.nth(24 - 2 * turn).click();
  }
}

const GAMES: Scene[] = [
  { query: {}, play: (page) => typeWords(page, 'stare', 'lunch', 'radio') },
  { query: { game: 'ladder', target: 'daily' }, isDark: true, play: climbTwoRungs },
  { query: { game: 'squares' }, play: spellTopRow },
];

const writersQuery = {
  word: 'picnic',
  issue: '3',
  clue: 'A meal with grass for a table',
  name: 'The Friday Word',
  'list-id': 'friday',
  'home-url': 'https://example.com/',
  'won-text': 'Well done! See you next Friday.',
};

const WRITERS: Scene[] = [
  { query: writersQuery, play: (page) => typeWords(page, 'dinner') },
  { query: writersQuery, play: (page) => typeWords(page, 'dinner', 'picnic') },
];

async function newPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const usual = { reducedMotion: 'reduce', locale: 'en-GB', timezoneId: 'Europe/London' } as const;
  const page = await browser.newPage({ ...usual, ...options });
  await page.clock.setFixedTime(WHEN);
  return page;
}

async function photograph(browser: Browser, site: string, scene: Scene): Promise<string> {
  const colorScheme = scene.isDark ? 'dark' : 'light';
  const page = await newPage(browser, { viewport: PHONE, deviceScaleFactor: 1.5, colorScheme });
  await page.goto(`${site}embed.html?${new URLSearchParams(scene.query)}`);
  await page.getByRole('grid').waitFor();
  await scene.play(page);
  await page.mouse.move(0, 0);
  const picture = await page.screenshot();
  return `data:image/png;base64,${picture.toString('base64')}`;
}

async function sideBySide(
  browser: Browser,
  site: string,
  scenes: Scene[],
  file: string,
): Promise<void> {
  let images = '';
  for (const scene of scenes) images += `<img src="${await photograph(browser, site, scene)}">`;
  const page = await browser.newPage();
  const style = 'display: flex; gap: 16px; width: max-content; padding: 8px';
  await page.setContent(`<div style="${style}">${images}</div>`);
  await page.locator('div').screenshot({ path: inRoot('docs', file), omitBackground: true });
}

/** Takes the guide's steps in the builder, and photographs its first screen and the invitation. */
async function photographBuilder(browser: Browser, site: string): Promise<void> {
  const page = await newPage(browser, { viewport: { width: 1100, height: 730 } });
  const field = (label: string): Locator => page.getByLabel(label, { exact: true });
  await page.goto(`${site}builder.html`);
  await field('Address of your copy').evaluate((input: HTMLInputElement) => {
    input.value = 'https://example.com/games/';
    input.dispatchEvent(new Event('input'));
  });
  await field('Title').fill(writersQuery.name);
  await field('Word').fill(writersQuery.word);
  await field('Issue number').fill(writersQuery.issue);
  await field('Clue').fill(writersQuery.clue);
  await page.locator('five-letters').getByText(writersQuery.clue).first().waitFor();
  await page.screenshot({ path: inRoot('docs/pictures/builder.png') });
  await page.getByText('Invitation for an email').click();
  await page.locator('#invitation > table').screenshot({ path: inRoot('docs/pictures/email.png') });
}

const [browser, host] = await Promise.all([launch(), serve()]);
try {
  await sideBySide(browser, host.url, GAMES, 'games.png');
  await sideBySide(browser, host.url, WRITERS, 'pictures/readers.png');
  await photographBuilder(browser, host.url);
} finally {
  await Promise.all([browser.close(), host.close()]);
}
