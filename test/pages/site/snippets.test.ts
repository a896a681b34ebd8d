// What the builder gives, copied from the clipboard and pasted into a page on another origin.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { onlyInFull } from '../../support/full.js';
import { assertAccessible } from '../../support/visit.js';
import { blogWith, framedGame, hostFor, siteFile, TODAY, until, visitor } from './support.js';

const TITLE = 'Tom & "Jo" <b>';
const [, header, value] = /^\/\*\n +(.+): (.+)\n/.exec(siteFile('_headers'))!;

/**
 * A design with an awkward title, a list and colours, on a host that sends the headers that the
 * site asks for.
 */
async function design(t: TestContext) {
  const host = await hostFor(t, { headers: { [header]: value } });
  const visit = await visitor(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
    viewport: { width: 800, height: 900 },
  });
  const { page } = visit;
  await page.goto(`${host.url}builder.html`);
  const field = (label: string) => page.locator('form').getByLabel(label, { exact: true });
  await field('Words').selectOption('words');
  await field('Your words').fill(
    'word\tdefinition\nquartz\tA "hard" <i>mineral</i> & more.\nmaple\tA tree.',
  );
  await page.getByRole('button', { name: 'Add these words' }).click();
  await field('Title of the list').fill(TITLE);
  await field('My own').check();
  await field('Right place').fill('#123456');
  async function copy(name = 'Copy') {
    const button = page.getByRole('button', { name, exact: true });
    await button.click();
    // Until this copy is done, another button may still say "Copied".
    await button.locator('..').getByRole('status').getByText('Copied').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  return { ...visit, host, field, copy };
}

/** Wins the design's first puzzle, and checks that all of the design came through. */
async function assertDesigned({
  element,
  play,
  state,
}: Awaited<ReturnType<typeof design>>['game']) {
  await play('quartz');
  await element.getByText('A "hard" <i>mineral</i> & more.').waitFor();
  const { day, status } = await state();
  assert.deepEqual([day, status], [TODAY, 'won']);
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
  await page.route(/five-letters\.js/, (route) => held.then(() => route.continue()));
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
  assert.doesNotMatch(snippet, /quartz|maple|mineral/);
  assert.match(snippet, /data-cfasync="false" src=/);
  const moved = await openSlowly(page, await blogWith(t, snippet));
  await game.ready();
  assert.deepEqual(await moved(), [0, 0]);
  await assertDesigned(game);
  assert.deepEqual(errors, []);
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
  await field('Iframe').check();
  await field('Add a script that listens for the height and the result').check();
  const moved = await openSlowly(page, await blogWith(t, await copy()));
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
  await until(
    async () => (await page.evaluate(() => navigator.clipboard.readText())).split('\n')[0],
    `Five Letters ${TITLE} ${TODAY} 1/6`,
  );
  assert.deepEqual(errors, []);
});

test('the listening script gives a frame the height that it asks for', onlyInFull, async (t) => {
  const { page, field, copy } = await design(t);
  await field('Iframe').check();
  await field('Add a script that listens for the height and the result').check();
  await page.goto(
    await blogWith(t, (await copy()).replace('<iframe', '<iframe sandbox="allow-scripts"')),
  );
  const { game } = await framedGame(page);
  await until(async () => Math.round((await game.element.boundingBox())!.height), 640);
  assert.ok((await page.locator('iframe').boundingBox())!.height > 660);
});

test(
  "the teaser is tables and inline styles, and leads to today's puzzle without showing it",
  onlyInFull,
  async (t) => {
    const { context, page, game, field, copy } = await design(t);
    await field('Email').check();
    await field('Issue').selectOption('any');
    const [html, text] = [await copy('Copy the HTML'), await copy('Copy the text')];
    assert.equal(await copy('Copy as it looks'), text);
    assert.match(
      await page.evaluate(async () =>
        (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
      ),
      /<table/,
    );
    assert.deepEqual([...new Set(html.match(/(?<=<)\w+/g))].sort(), ['a', 'table', 'td', 'tr']);
    assert.doesNotMatch(html + text, /quartz|maple|class=|url\(/);

    await page.goto(await blogWith(t, html));
    await assertAccessible(page);
    const link = page.getByRole('link', { name: 'Play today’s puzzle' });
    const address = (await link.getAttribute('href'))!;
    assert.equal(
      text,
      `${TITLE}\nCan you find the word in six guesses?\nPlay today’s puzzle:\n${address}`,
    );
    await link.click();
    await assertDesigned(game);

    await context.clock.setFixedTime('2026-08-04T12:00:00Z');
    await page.goto(address);
    await game.play('maple');
    assert.equal((await game.stats()).streak, 2);
  },
);

test('the script snippet shows in a frame that starts with no height', onlyInFull, async (t) => {
  const { page, copy } = await design(t);
  const frame = `<iframe height="0" src="${await blogWith(t, await copy())}"></iframe>`;
  await page.goto(await blogWith(t, frame));
  const game = page.frameLocator('iframe').locator('five-letters');
  assert.ok((await game.evaluate((element) => element.clientHeight)) >= 320);
});

test('each issue’s link plays its own word, and a streak runs across them', async (t) => {
  const { context, page, game, field, copy } = await design(t);
  await field('A new word').selectOption('Every week');
  await field('Where you publish').selectOption('Substack');
  const links: string[] = [];
  for (const issue of ['No. 1, 3 August 2026', 'No. 2, 10 August 2026']) {
    await field('Issue').selectOption(issue);
    links.push(/^http.*/m.exec(await copy('Copy the text'))![0]);
  }
  await page.goto(links[0]);
  await game.play('quartz');
  await context.clock.setFixedTime('2026-08-13T12:00:00Z');
  await page.goto(links[1]);
  await game.play('maple');
  assert.deepEqual([(await game.state()).issue, (await game.stats()).streak], [2, 2]);
  await page.goto(links[0]);
  const { issue, status, moves } = await game.state();
  assert.deepEqual([issue, status, moves], [1, 'won', ['quartz']]);
});

test("a dated teaser speaks the game's language, and opens that date", onlyInFull, async (t) => {
  const { page, game, field, copy } = await design(t);
  await field('Five Ladder').check();
  await field('Language of the game').selectOption('fr');
  await field('Email').check();
  await field('Link to one date’s puzzle').check();
  await field('Date of the puzzle').fill('2026-02-01');
  await page.goto(await blogWith(t, await copy('Copy the HTML')));
  await page.getByRole('link', { name: 'Jouer la partie du 1er février 2026' }).click();
  const { game: name, lang, day, mode } = await game.state();
  assert.deepEqual([name, lang, day, mode], ['ladder', 'fr', 31, 'archive']);
});
