// What the builder gives, copied from the clipboard and pasted into a page on another origin.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { scriptSnippet } from '../../../src/builder/snippets.js';
import { readPlayCode } from '../../../src/links/play.js';
import { onlyInFull } from '../../support/full.js';
import { assertAccessible } from '../../support/visit.js';
import { builderFor } from './builder-support.js';
import { blogWith, framedGame, hostFor, siteFile, until, visitor } from './support.js';

const TITLE = 'Tom & "Jo" <b>';
const [, header, value] = /^\/\*\n +(.+): (.+)\n/.exec(siteFile('_headers'))!;

/**
 * A design with an awkward title, a reward and colours, on a host that sends the headers that the
 * site asks for.
 */
async function design(t: TestContext) {
  const viewport = { width: 800, height: 900 };
  const builder = await builderFor(t, { viewport }, { headers: { [header]: value } });
  const { field, unfold } = builder;
  await unfold();
  await field('Title').fill(TITLE);
  await field('Word').fill('quartz');
  await field('What the answer means').fill('A "hard" <i>mineral</i> & more.');
  await field('Message for winners').fill('JELLY10');
  await field('Colour scheme').selectOption('My own');
  await field('Right place').fill('#123456');
  async function copy(platform = 'static', name = 'Copy the script') {
    await field('Where you publish').selectOption(platform);
    return builder.copy(name);
  }
  return { ...builder, copy };
}

/** Wins the design's issue, and checks that all of the design came through. */
async function assertDesigned({
  element,
  play,
  state,
}: Awaited<ReturnType<typeof design>>['game']) {
  await play('quartz');
  await element.getByText('A "hard" <i>mineral</i> & more.').waitFor();
  await element.getByText('JELLY10').waitFor();
  const { issue, status } = await state();
  assert.deepEqual([issue, status], [1, 'won']);
  assert.ok((await element.locator('[part~=header]').textContent())!.includes(TITLE));
  const green = element.locator('[part~=tile][part~=green]').first();
  await until(
    () => green.evaluate((tile) => getComputedStyle(tile).backgroundColor),
    'rgb(18, 52, 86)',
  );
}

/**
 * Opens a page and holds the game back until it has been painted. Gives a way to read how far
 * anything has moved since.
 */
async function openSlowly(page: Page, address: string) {
  let release!: () => void;
  const held = new Promise<void>((done) => (release = done));
  await page.route(/start-\w+\.js|five-letters\.js/, (route) => held.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  const below = page.locator('#below');
  const before = (await below.boundingBox())!.y;
  await page.evaluate(`window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: 'layout-shift' })`);
  await page.screenshot();
  release();
  return async () => (
    await page.screenshot(),
    [(await below.boundingBox())!.y - before, await page.evaluate('shift')]
  );
}

test('the script snippet plays, veiled, and shifts nothing', async (t) => {
  const { page, game, copy, errors } = await design(t);
  const snippet = await copy();
  assert.doesNotMatch(snippet, /quartz|mineral|JELLY10/);
  assert.match(snippet, /data-cfasync="false" src=/);
  const moved = await openSlowly(page, await blogWith(t, snippet));
  await game.ready();
  assert.deepEqual(await moved(), [0, 0]);
  await assertDesigned(game);
  assert.deepEqual(errors, []);
});

test('the script snippet does not wait for the page’s own deferred scripts', async (t) => {
  const { url } = await hostFor(t, { headers: { [header]: value } });
  const { page, game } = await visitor(t);
  await page.route('**/theme.js', () => {});
  const snippet = scriptSnippet({ address: url, attributes: { word: 'quartz' } });
  const blog = await blogWith(t, `<script defer src="theme.js"></script>${snippet}`);
  await page.goto(blog, { waitUntil: 'commit' });
  await game.button('Q').click();
  assert.equal((await game.state()).draft, 'q');
  assert.notEqual(await page.evaluate(() => document.readyState), 'complete');
});

test('a bare element does shift the page, so the measure can tell', onlyInFull, async (t) => {
  const { url } = await hostFor(t, { headers: { [header]: value } });
  const { page, game } = await visitor(t);
  const bare = `<script type="module" src="${url}five-letters.js"></script><five-letters></five-letters>`;
  const moved = await openSlowly(page, await blogWith(t, bare));
  await game.ready();
  await until(async () => (await moved()).map((amount) => (amount as number) > 0), [true, true]);
});

test(
  'where scripts are stripped, the script snippet leaves a link to the same game',
  onlyInFull,
  async (t) => {
    const { page, game, copy } = await design(t);
    await page.goto(await blogWith(t, (await copy()).replace(/<script.*?<\/script>/, '')));
    await page.getByRole('link', { name: `Play ${TITLE}` }).click();
    await assertDesigned(game);
  },
);

test('the iframe snippet plays, shifts nothing, may copy a result, and passes the result on as an event', async (t) => {
  const { page, field, copy, errors } = await design(t);
  await field('Add a script that hears the frame’s height and result').check();
  const moved = await openSlowly(page, await blogWith(t, await copy('wix', 'Copy the frame')));
  await page.evaluate(
    `addEventListener('fl-end', ({ target, detail }) => (window.end = [target.localName, detail.status, detail.score]))`,
  );
  const { game } = await framedGame(page);
  assert.deepEqual(await moved(), [0, 0]);
  await page.evaluate(`postMessage({ source: 'five-letters', type: 'resize', height: 5 }, '*')`);
  await assertDesigned(game);
  await until(() => page.evaluate('window.end'), ['iframe', 'won', 1]);
  assert.equal(
    (await page.locator('iframe').boundingBox())!.height,
    640,
    'a message from another window is ignored',
  );
  await game.button('Share').click();
  const shared = async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  await until(async () => (await shared())[0], `${TITLE} No. 1 1/6`);
  const { word, 'won-text': reward } = readPlayCode((await shared()).at(-1)!.split('?play=')[1])!;
  assert.deepEqual([word, reward], ['quartz', undefined]);
  assert.deepEqual(errors, []);
});

test('the listening script gives a frame the height that it asks for', onlyInFull, async (t) => {
  const { page, field, copy } = await design(t);
  await field('Add a script that hears the frame’s height and result').check();
  await page.goto(
    await blogWith(
      t,
      (await copy('wix', 'Copy the frame')).replace('<iframe', '<iframe sandbox="allow-scripts"'),
    ),
  );
  const { game } = await framedGame(page);
  await until(async () => Math.round((await game.element.boundingBox())!.height), 640);
  assert.ok((await page.locator('iframe').boundingBox())!.height > 660);
});

test(
  'the invitation is tables and inline styles, and all of its button leads to the issue',
  onlyInFull,
  async (t) => {
    const { page, game, copy } = await design(t);
    const html = await copy('email', 'Copy the HTML');
    assert.deepEqual([...new Set(html.match(/(?<=<)\w+/g))].sort(), ['a', 'table', 'td', 'tr']);
    assert.doesNotMatch(html, /quartz|class=|url\(/);
    await copy('email', 'Copy as it looks');
    const pasted = await page.evaluate(async () =>
      (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
    );
    assert.match(pasted, /<table/);

    await page.goto(await blogWith(t, html));
    await assertAccessible(page);
    const link = page.getByRole('link', { name: 'Play No. 1' });
    assert.ok((await link.boundingBox())!.height >= 44);
    await link.click({ position: { x: 8, y: 22 } });
    await assertDesigned(game);
  },
);

test('the card for Ghost plays in a page, in the room that it holds', onlyInFull, async (t) => {
  const { page, game, copy } = await design(t);
  await page.goto(await blogWith(t, await copy('ghost', 'Copy for Ghost')));
  assert.equal((await game.element.boundingBox())!.height, 640);
  await assertDesigned(game);
});

test('the script snippet shows in a frame that starts with no height', onlyInFull, async (t) => {
  const { page, copy } = await design(t);
  const frame = `<iframe height="0" src="${await blogWith(t, await copy())}"></iframe>`;
  await page.goto(await blogWith(t, frame));
  const game = page.frameLocator('iframe').locator('five-letters');
  assert.ok((await game.evaluate((element) => element.clientHeight)) >= 320);
});
