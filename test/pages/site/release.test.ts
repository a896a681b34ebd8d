// An installed copy of the site meets its next release.
import assert from 'node:assert/strict';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test, type TestContext } from 'node:test';
import { filesIn } from '../../../scripts/paths.js';
import { launchPuppeteer } from '../../support/browser.js';
import { onlyInFull, sliceOrFull } from '../../support/full.js';
import { SITE } from '../../support/serve.js';
import { folderFor, hostFor, RELEASE as OLD, siteFile, until } from './support.js';

const NEW = '0123abcd';

let browser;
before(async () => void (browser = await launchPuppeteer()));
after(() => browser.close());

/** A player who has the site installed, and a game of Five Letters under way. */
async function installed(t: TestContext) {
  const root = folderFor(t);
  cpSync(SITE, root, { recursive: true });
  const pages = {};
  const host = await hostFor(t, { root, pages });
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));

  const state = () =>
    page.evaluate(async () => {
      await customElements.whenDefined('five-letters');
      const game = document.querySelector<any>('five-letters');
      await game.ready;
      return game.state;
    });
  const workers = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return [installing, waiting, active].flatMap((worker) => worker?.state ?? []);
    });
  const update = () =>
    page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const caches = async () =>
    (await page.evaluate('caches.keys()')).map((name) => name.slice(-NEW.length));
  const release = () => page.$eval('meta[name=release]', ({ content }) => content);
  /** The releases that the page has loaded files of. */
  const stamps = async () => {
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return [...new Set(addresses.flatMap((address) => /\b[\da-f]{8}\b/.exec(address) ?? []))];
  };
  /**
   * Puts files of the next release in place of this one's. It is the same site with another stamp.
   */
  function upload(files = filesIn(SITE)) {
    for (const file of files.filter((name) => !name.endsWith('.png'))) {
      rmSync(join(root, file), { force: true });
      writeFileSync(join(root, file.replace(OLD, NEW)), siteFile(file).replaceAll(OLD, NEW));
    }
  }

  /**
   * With the host gone, the page is opened until it is the new release. Chromium can leave a worker
   * waiting for one more opening.
   */
  async function assertTakenOver() {
    await host.close();
    await until(async () => {
      await page.goto(`${host.url}?lang=en&day=3`);
      const { moves, draft } = await state();
      assert.deepEqual([moves, draft, await stamps()], [['table'], 'cr', [await release()]]);
      return release();
    }, NEW);
    await until(caches, [NEW]);
    assert.deepEqual(errors, []);
  }

  await page.goto(`${host.url}?lang=en&day=3`);
  await until(() => page.evaluate('navigator.serviceWorker.controller?.state'), 'activated');
  await state();
  await page.keyboard.type('table\ncr');
  return {
    host,
    pages,
    page,
    state,
    workers,
    update,
    caches,
    release,
    stamps,
    upload,
    assertTakenOver,
  };
}

test('half an upload is not taken, and the whole of it is', async (t) => {
  const { page, workers, update, caches, release, upload, assertTakenOver } = await installed(t);
  upload(['service-worker.js', 'index.html']);
  await update();
  await until(workers, ['activated']);
  await page.reload();
  assert.deepEqual([await release(), await caches()], [OLD, [OLD]]);
  upload();
  await until(() => update().then(caches), [OLD, NEW]);
  await until(async () => (await workers()).includes('installing'), false);
  await assertTakenOver();
});

test(
  'an open page keeps to its own release, which the host no longer has',
  onlyInFull,
  async (t) => {
    const { page, state, workers, update, caches, stamps, upload, assertTakenOver } =
      await installed(t);
    upload();
    await update();
    await until(async () => [await workers(), await caches()], [['activated'], [OLD, NEW]]);
    await page.click('five-letters >>> [role=tab]:nth-of-type(2)');
    const { game, status } = await state();
    assert.deepEqual([game, status, await stamps()], ['ladder', 'playing', [OLD]]);
    await assertTakenOver();
  },
);

test(
  'a release that must wait for the old worker to finish keeps its files meanwhile',
  onlyInFull,
  async (t) => {
    const { host, pages, page, workers, update, caches, upload, assertTakenOver } =
      await installed(t);
    const slow = `slow-${OLD}.js`;
    let answer;
    pages[slow] = new Promise((resolve) => (answer = resolve));
    const answered = page.evaluate(async (file) => (await fetch(file)).text(), slow);
    await until(async () => host.requests.some((path) => path.endsWith(slow)), true);
    upload();
    await update();
    await until(workers, ['installed', 'activated']);

    // As a page does once it has loaded. The requests give the worker time to act on it.
    await page.evaluate(async (release) => {
      navigator.serviceWorker.controller.postMessage(release);
      for (let count = 0; count < 20; count++) await (await fetch('manifest.webmanifest')).text();
    }, OLD);
    assert.deepEqual(await caches(), [OLD, NEW]);
    answer({ body: '' });
    await answered;
    await assertTakenOver();
  },
);

for (const delay of sliceOrFull([50], [0, 50, 150, 400])) {
  test(`a release takes over when the page is loaded again ${delay} ms into the update`, async (t) => {
    const { page, workers, update, caches, upload, assertTakenOver } = await installed(t);
    upload();
    await update();
    await new Promise((done) => setTimeout(done, delay));
    await page.reload();
    await until(
      async () => (await caches()).includes(NEW) && !(await workers()).includes('installing'),
      true,
    );
    await assertTakenOver();
  });
}
