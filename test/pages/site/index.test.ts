// The standalone page, with a network.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onlyInFull } from '../../support/full.js';
import { assertAccessible, gameOn } from '../../support/visit.js';
import {
  hostFor,
  openTab,
  overflowOf,
  PHONE,
  playEverything,
  RELEASE,
  TODAY,
  until,
  visitor,
} from './support.js';

test(
  'every game plays in both languages under a sub-path, and nothing outside it is asked for',
  onlyInFull,
  async (t) => {
    const host = await hostFor(t);
    const { page, errors } = await visitor(t);
    await page.goto(host.url);
    await playEverything(page);
    assert.deepEqual(
      host.requests.filter((path) => !path.startsWith('/puzzles/five/')),
      [],
    );
    assert.deepEqual(errors, []);
  },
);

test('the module is asked for with the page, and a writer’s word takes a letter while every other answer is still to come', async (t) => {
  const host = await hostFor(t);
  const { page, game } = await visitor(t);
  const asked = new Map<string, () => Promise<void>>();
  const unstamped = (address: string) =>
    address.slice(host.url.length).replace(/-[\da-f]{8}|\?.*/, '');
  await page.route(
    /\/five\/\w/,
    (route) => void asked.set(unstamped(route.request().url()), () => route.continue()),
  );
  await page.goto(`${host.url}?word=quince`, { waitUntil: 'commit' });
  const needed = ['start.js', 'pages/index.css', 'pages/index.js', 'site.json'];
  await until(async () => needed.filter((file) => asked.has(file)), needed);
  for (const file of needed.slice(0, -1)) await asked.get(file)!();
  await game.element.locator('[part~=key]').first().waitFor();
  await page.keyboard.type('q');
  assert.match(await game.element.locator('[part~=tile]').first().innerText(), /^q$/i);
});

test(
  "a French list's files are asked for before the module has arrived, and only once",
  onlyInFull,
  async (t) => {
    const host = await hostFor(t);
    const { page, game } = await visitor(t);
    const held: (() => Promise<void>)[] = [];
    await page.route(/start-\w+\.js/, (route) => void held.push(() => route.continue()));
    await page.goto(`${host.url}?lang=fr&words=pomme`, { waitUntil: 'commit' });
    const asked = async () =>
      host.requests.flatMap((path) => /five\/(list|sentences-fr)-/.exec(path)?.[1] ?? []).sort();
    await until(asked, ['list', 'sentences-fr']);
    await held[0]();
    assert.equal((await game.state()).status, 'playing');
    assert.deepEqual(await asked(), ['list', 'sentences-fr']);
  },
);

test(
  'the board and every key are in view on a phone, either way up, with no scrolling',
  onlyInFull,
  async (t) => {
    const { page, game } = await visitor(t, { hasTouch: true });
    await page.goto((await hostFor(t)).url);
    await game.ready();
    for (const size of [PHONE, { width: 360, height: 640 }, { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      assert.deepEqual(await overflowOf(page), [0, 0]);
      const parts = game.element.locator('[part~=tile], [part~=key]');
      const boxes = await parts.evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      );
      assert.equal(boxes.length, 30 + 28);
      assert.deepEqual(
        boxes.filter(
          ({ left, top, right, bottom }) =>
            left < 0 || top < 0 || right > size.width || bottom > size.height,
        ),
        [],
      );
    }
    await game.button('Q').tap();
    assert.equal((await game.state()).draft, 'q');
  },
);

test('attributes come from the query, and a tab leads to today and outlasts a reload', async (t) => {
  const { url } = await hostFor(t);
  const { page, game } = await visitor(t);
  await page.goto(`${url}index.html?day=2026-02-01&debug=0`);
  const { day, mode, puzzle } = await game.state();
  assert.deepEqual([day, mode, puzzle.answer], [31, 'archive', undefined]);
  await openTab(page, 'ladder');
  await until(async () => (await game.state()).day, TODAY);
  await page.reload();
  const after = await game.state();
  assert.deepEqual([after.game, after.day], ['ladder', TODAY]);
});

test("the page follows the browser's language until the switch is used, and remembers that", async (t) => {
  const { url } = await hostFor(t);
  const { page, game } = await visitor(t, { locale: 'fr-CA' });
  const languages = async () => [
    await page.getAttribute('html', 'lang'),
    (await game.state()).lang,
    await page.title(),
  ];
  await page.goto(url);
  assert.deepEqual(await languages(), [
    'fr',
    'fr',
    'Five Letters\u00a0: trois jeux de lettres quotidiens',
  ]);
  await page.getByRole('button', { name: 'English' }).click();
  await page.goto(url);
  assert.deepEqual(await languages(), ['en', 'en', 'Five Letters: three daily word games']);

  await page.goto(`${url}?lang=fr`);
  await page.getByRole('button', { name: 'Installer et plus' }).click();
  await page.getByRole('link', { name: 'Mettre un jeu' }).click();
  await page.waitForURL(`${url}builder.html?lang=fr`);
  await page.locator('html[lang=fr]').waitFor();
});

test(
  "the page takes the player's theme, over the link's and the system's",
  onlyInFull,
  async (t) => {
    const { page, game } = await visitor(t);
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.setViewportSize(PHONE);
    await page.goto(`${(await hostFor(t)).url}?theme=dark`);
    assert.equal(await paper(), 'rgb(27, 26, 23)');
    await game.button('Settings').click();
    await game.element.getByLabel('Theme').selectOption('light');
    await until(paper, 'rgb(250, 246, 236)');
  },
);

test(
  'the install steps cover iOS and Android and warn about the history; Escape closes them',
  onlyInFull,
  async (t) => {
    const { page } = await visitor(t);
    await page.goto((await hostFor(t)).url);
    await page.getByRole('button', { name: 'Install and more' }).click();
    assert.match(
      await page.getByRole('dialog').innerText(),
      /iPhone.*Add to Home Screen.*Android.*Install app.*30 days.*backup/s,
    );
    await assertAccessible(page);
    await page.keyboard.press('Escape');
    await gameOn(page).play('table');
    assert.deepEqual((await gameOn(page).state()).moves, ['table']);
  },
);

test(
  'the manifest keeps to the folder, and its icons and the link preview have the sizes that they claim',
  onlyInFull,
  async (t) => {
    const { url } = await hostFor(t);
    const { context, page } = await visitor(t);
    await page.goto(url);
    const {
      errors,
      data,
      url: address,
    } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    const { start_url: start, scope, display, icons } = JSON.parse(data!);
    assert.deepEqual(
      [errors, new URL(start, address).href, new URL(scope, address).href, display],
      [[], url, url, 'standalone'],
    );

    const tag = (name: string) => page.getAttribute(`meta[property="og:${name}"]`, 'content');
    assert.match(
      `${await tag('title')} ${await tag('description')}`,
      /Five Letters.*puzzles every day/,
    );
    const picture = (await tag('image'))!.replace(/.*(?=pages\/)/, '');
    const preview = {
      src: picture,
      sizes: `${await tag('image:width')}x${await tag('image:height')}`,
    };
    const touch = {
      src: await page.getAttribute('link[rel=apple-touch-icon]', 'href'),
      sizes: '180x180',
    };
    assert.deepEqual([...new Set(icons.map(({ sizes }: any) => sizes))], ['192x192', '512x512']);
    for (const { src, sizes } of [...icons, preview, touch]) {
      const png = Buffer.from(await (await fetch(url + src)).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes, src);
    }
  },
);

test('only the installed app asks for persistent storage', onlyInFull, async (t) => {
  const { url } = await hostFor(t);
  const { page } = await visitor(t);
  await page.addInitScript(`
    const calls = (window.calls = []);
    navigator.storage.persist = async () => calls.push('persist');
    navigator.serviceWorker.register = async () => void calls.push('register');
    const match = matchMedia;
    if (location.search) matchMedia = (query) => match(/standalone/.test(query) ? 'all' : query);
  `);
  await page.goto(url);
  await until(() => page.evaluate('calls'), ['register']);
  await page.goto(`${url}?installed`);
  await until(() => page.evaluate('calls'), ['persist', 'register']);
});

test('a module that does not arrive gets a message', onlyInFull, async (t) => {
  const { url } = await hostFor(t, {
    pages: { [`start-${RELEASE}.js`]: { body: '', status: 503 } },
  });
  const { page } = await visitor(t);
  await page.goto(url);
  await page.getByRole('alert').getByText('The game could not be loaded').waitFor();
});
