// The plugin's life on a site: uploaded, used, updated, deactivated and deleted.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { playerOf } from '../pages/player.js';
import {
  addPuzzle,
  block,
  contentOf,
  php,
  PLUGIN,
  postWith,
  setTime,
  textAt,
  wordsUrl,
  ZIP,
} from './site.js';
import { suite } from './suite.js';
import { admin, newPostWithBlock, publishPost } from './visitors.js';

const TIME = '2027-01-02T12:00Z';

async function upload(page, zip = readFileSync(ZIP)) {
  await page.goto(admin('plugin-install.php?tab=upload'));
  const file = { name: 'five-letters-wordpress.zip', mimeType: 'application/zip', buffer: zip };
  await page.locator('#pluginzip').setInputFiles(file);
  await page.getByRole('button', { name: 'Install Now' }).click();
}

/** The plugin as a later release would be: each stamped file has a new name. */
function nextRelease() {
  const files = unzipSync(readFileSync(ZIP));
  const [, stamp] = /ladder-en-(\w+)\.js/.exec(Object.keys(files).join())!;
  const renew = (text) =>
    text.replaceAll(stamp, 'feedc0de').replace(/(Version: +)\S+/, '$1 99.0.0');
  const entries = Object.entries(files).map(([path, bytes]) => [
    renew(path),
    Buffer.from(renew(Buffer.from(bytes).toString())),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

describe('from the zip', () => {
  const open = suite({ withPlugin: false });

  it('is uploaded and activated by an administrator', async () => {
    const { page } = await open({ as: 'administrator' });
    await upload(page);
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
    await page.getByRole('link', { name: 'Puzzles', exact: true }).waitFor();
  });

  it('lets an Author publish the block, and a reader win on a phone', async () => {
    const author = await open({ as: 'author' });
    const { board } = await newPostWithBlock(author.page, 'Today’s word');

    await board.getByRole('grid').click();
    await author.page.keyboard.type('cranes');
    await author.page.keyboard.press('Backspace');
    await author.page.keyboard.type('e');
    await author.page.keyboard.press('Enter');
    assert.deepEqual(await board.evaluate((game: any) => game.state.moves), ['crane']);
    const keys = await author.page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(
      keys.filter((key) => key.startsWith('five')),
      [],
    );
    const url = await publishPost(author.page);

    const { page } = await open({ viewport: { width: 360, height: 640 }, time: TIME });
    await page.goto(url);
    const reader = playerOf(page);
    await reader.element.scrollIntoViewIfNeeded();
    const answer = await reader.element.evaluate(async (game: any) => {
      await customElements.whenDefined('five-letters');
      game.debug = true;
      await game.updateComplete;
      await game.ready;
      return game.state.puzzle.answer;
    });
    await page.reload();
    await reader.element.scrollIntoViewIfNeeded();
    await reader.play(answer);
    await reader.result.waitFor();
    assert.equal((await reader.stats()).won, 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  it('keeps the day and the streak through an update, and plays from a cached page', async () => {
    setTime(TIME);
    const puzzle = addPuzzle({ rows: [{ word: 'maple' }, { word: 'honey' }] });
    const { url } = postWith(`${block({ puzzle })}[five-letters game="ladder" keys="focus"]`);
    const cached = await textAt(url);
    const { page } = await open({ time: TIME });
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: cached }));
    await page.goto(url);
    const [reader, ladder] = [playerOf(page), playerOf(page, 1)];
    await reader.press(...'maple', 'enter');
    await reader.result.waitFor();
    const before = [await reader.state(), await reader.stats(), await ladder.state()];
    assert.equal(before[1].streak, 1);

    const owner = await open({ as: 'administrator' });
    await upload(owner.page, nextRelease());
    await owner.page.getByRole('link', { name: /^Replace (current|installed)/ }).click();
    await owner.page.getByText('Plugin updated successfully.').waitFor();

    const newFile = page.waitForResponse(/ladder-en-feedc0de\.js/);
    await page.reload();
    await newFile;
    assert.deepEqual([await reader.state(), await reader.stats(), await ladder.state()], before);
  });

  it('keeps the puzzles when it is deactivated, deleted and installed again', async () => {
    const puzzle = addPuzzle({ rows: [{ word: 'maple' }, { word: 'honey' }] });
    const stored = contentOf(puzzle);
    const { page } = await open({ as: 'administrator' });
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(admin('plugins.php'));
    await page.getByRole('link', { name: 'Deactivate Five Letters' }).click();
    await page.getByText('Plugin deactivated.').waitFor();
    // WordPress no longer knows the post type, and must still show none of it.
    for (const query of [`p=${puzzle}`, `p=${puzzle}&post_type=any`, 's=maple', 'feed=rss2']) {
      assert.doesNotMatch(await textAt(admin(`../?${query}`)), /honey/, query);
    }
    await page.waitForLoadState();
    await page.getByRole('link', { name: 'Delete Five Letters' }).click();
    await page.getByText('was successfully deleted.').waitFor();

    await upload(page);
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
    assert.deepEqual(php("return get_option('active_plugins');"), [PLUGIN]);
    assert.equal(contentOf(puzzle), stored);
    assert.match(await textAt(wordsUrl(puzzle)), /maple/);
  });
});
