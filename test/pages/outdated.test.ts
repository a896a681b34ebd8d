// A host replaces its whole folder while a browser still has the old module in its cache.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { filesIn } from '../../scripts/paths.js';
import { SITE, type Reply } from '../support/serve.js';
import { assertHas } from './player.js';
import { FAILED_REQUEST, visit, widget, type Visit } from './stage.js';

const read = (file: string) => readFileSync(join(SITE, file), 'utf8');
const { release } = JSON.parse(read('files.json'));

/** Caches a module whose extras are gone, and then has the host serve the current one. */
async function withOldModule(t: TestContext, game: string, options: Visit = {}) {
  const pages: Record<string, string | Reply> = {
    'five-letters.js': {
      body: read('five-letters.js').replaceAll(release, '00000000'),
      headers: { 'cache-control': 'max-age=600' },
    },
    'game.html': `<!doctype html><script type="module" src="five-letters.js"></script>${game}`,
  };
  const { page, player, host } = await visit(t, '', {
    ...options,
    hosting: { pages },
    provokes: FAILED_REQUEST,
  });
  delete pages['five-letters.js'];
  await page.goto(`${host.url}game.html`);
  return { page, player };
}

for (const [attributes, message, retry] of [
  [{ game: 'ladder' }, /updated/, 'Retry'],
  [{ lang: 'fr', words: 'table' }, /mis à jour/, 'Réessayer'],
] as const) {
  test(`${JSON.stringify(attributes)}: one tap brings the new release`, async (t) => {
    const { page, player } = await withOldModule(t, widget(attributes));
    await player.says(message);
    await Promise.all([page.waitForEvent('load'), player.open(retry)]);
    await player.win();
  });
}

const blockStorage = () =>
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('', 'SecurityError');
    },
  });

for (const [storage, init] of Object.entries({ working: undefined, blocked: blockStorage })) {
  test(`with storage ${storage}, a game under way survives that tap`, async (t) => {
    const { page, player } = await withOldModule(t, widget(), { init });
    await player.move();
    await player.press('a', 'b');
    const { moves, draft } = await player.state();
    await player.open('Menu', 'Archive');
    await player.says(/updated/);
    await Promise.all([page.waitForEvent('load'), player.open('Retry')]);
    assertHas(await player.state(), { moves, draft });
    await player.open('Menu', 'Archive');
    await player.panel.getByRole('table').waitFor();
  });
}

test('a module that was moved names `assets` in the console, and never reloads', async (t) => {
  const hosting = {
    root: join(SITE, 'absent'),
    pages: { 'five-letters.js': read('five-letters.js') },
  };
  const { page, player } = await visit(t, widget({ game: 'ladder' }), {
    hosting,
    provokes: FAILED_REQUEST,
  });
  await player.says(/could not be loaded/);
  await page.evaluate('window.isSamePage = true');
  const advice = page.waitForEvent('console', (message) => /assets=/.test(message.text()));
  await player.open('Retry');
  assert.match((await advice).text(), /ladder-en-/);
  assert.equal(await page.evaluate('window.isSamePage'), true);
});

test('behind the loader, a page that outlives its release offers the new one, and keeps its moves', async (t) => {
  const asOld = (file: string) => ({
    body: read(file).replaceAll(release, '00000000'),
    headers: { 'cache-control': 'max-age=600' },
  });
  const stamped = filesIn(SITE).filter((file) => file.endsWith(`-${release}.js`));
  const old = Object.fromEntries([
    ['loader.js', asOld('loader.js')],
    ...stamped.map((file) => [file.replace(release, '00000000'), asOld(file)]),
  ]);
  const pages = { ...old };
  const html = `<!doctype html><script src="loader.js"></script>${widget()}`;
  const { page, player } = await visit(t, html, {
    hosting: { pages },
    provokes: FAILED_REQUEST,
  });
  await player.move();
  const { moves } = await player.state();
  await player.open('Menu');
  await player.button('Archive').waitFor();
  for (const file of Object.keys(old)) delete pages[file];
  await player.open('Archive');
  await player.says(/updated/);
  await Promise.all([page.waitForEvent('load'), player.open('Retry')]);
  await player.until({ moves });
  await player.open('Menu', 'Archive');
  await player.panel.getByRole('table').waitFor();
});
