// History carried from one device to another, by file and by code.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { onlyInFull } from '../support/full.js';
import { assertHas, playerOf, type Player } from './player.js';
import { GAMES, noonOf, returnOn, stored, TODAY, visit, widget } from './stage.js';

const ALL = GAMES.map((game) => widget({ game })).join('');
const openBackup = (player: Player) => player.open('Settings', 'Back up, restore or erase history');

async function winAll(page: Page) {
  for (const index of GAMES.keys()) await playerOf(page, index).win();
}

/** A device on which all three games were won yesterday, with the backup panel open. */
async function oldDevice(t: TestContext) {
  const device = await visit(t, ALL, {
    now: noonOf(TODAY - 1),
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await winAll(device.page);
  await openBackup(device.player);
  return device;
}

async function restoreFile(page: Page, player: Player, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.open('Open a file'),
  ]);
  await chooser.setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
}

async function restoreCode(player: Player, code: string) {
  await player.panel.getByRole('textbox').fill(code);
  await player.open('Restore the code');
}

async function assertStreaksGoOn(page: Page) {
  await playerOf(page).close();
  await winAll(page);
  for (const index of GAMES.keys())
    assertHas(await playerOf(page, index).stats(), { played: 2, streak: 2 });
}

test('a file restores all three games, twice does no harm, and the streaks go on', async (t) => {
  const old = await oldDevice(t);
  const [download] = await Promise.all([
    old.page.waitForEvent('download'),
    old.player.open('Save a file'),
  ]);
  assert.equal(download.suggestedFilename(), 'five-letters-2026-08-02.txt');
  const file = await readFile(await download.path());

  const { page, player } = await visit(t, ALL);
  await openBackup(player);
  await restoreFile(page, player, file);
  await player.says(/Restored 3 games/);
  assert.deepEqual(await stored(page), await stored(old.page));
  await restoreFile(page, player, file);
  await player.says(/already here/);
  await assertStreaksGoOn(page);
});

test('a copied code survives a mail program, and the streaks go on', onlyInFull, async (t) => {
  const old = await oldDevice(t);
  await old.player.open('Copy a code');
  await old.player.says(/Copied/);
  const code = await old.page.evaluate(() => navigator.clipboard.readText());

  const { page, player } = await visit(t, ALL);
  await openBackup(player);
  await restoreCode(
    player,
    `Here it is:\r\n\r\n> ${code.replace(/.{40}/g, '$& \r\n> ')}\r\n\r\nSent from my phone`,
  );
  await player.says(/Restored 3 games/);
  await assertStreaksGoOn(page);
});

test(
  'two devices that swap histories end with the same one, and show it at once',
  onlyInFull,
  async (t) => {
    const [first, second] = [
      await visit(t, widget()),
      await visit(t, widget(), { now: noonOf(TODAY - 1) }),
    ];
    const today = await first.player.win();
    await second.player.win();
    await returnOn(second.page, TODAY);
    await second.player.ready();
    for (const [from, to] of [
      [first, second],
      [second, first],
    ]) {
      const text = await from.player.element.evaluate((game: any) => game.exportData());
      await to.player.element.evaluate((game: any, text) => game.importData(text), text);
      await to.player.until(today);
      assertHas(await to.player.stats(), { played: 2, streak: 2 });
      await to.player.shows('2 in a row');
    }
  },
);

test(
  'a damaged, foreign, newer or over-large backup is refused with the reason, and changes nothing',
  onlyInFull,
  async (t) => {
    const code: string = await (
      await oldDevice(t)
    ).player.element.evaluate((game: any) => game.exportData());
    const { page, player } = await visit(t, widget());
    await player.win();
    const before = await stored(page);
    await openBackup(player);
    await restoreCode(player, code.slice(0, -20));
    await player.says(/damaged or cut short/);
    await restoreCode(player, '{"played":12}');
    await player.says(/not a Five Letters backup/);
    await restoreCode(player, code.replace('FIVE1', 'FIVE2'));
    await player.says(/newer version/);
    await restoreFile(page, player, Buffer.from(code.padEnd(11 * 2 ** 20)));
    await player.says(/10 MB/);
    assert.deepEqual(await stored(page), before);
  },
);

test('erasing asks first, leaves the page’s own keys, and can be undone', async (t) => {
  const { page, player } = await oldDevice(t);
  const own = { cart: '3', fivefold: 'yes' };
  await page.evaluate((own) => void Object.assign(localStorage, own), own);
  const before = await stored(page);
  await player.open('Erase history', 'Cancel');
  assert.deepEqual(await stored(page), before);
  await player.open('Erase history', 'Erase');
  await player.says(/is erased/);
  assert.deepEqual(await stored(page), own);
  for (const index of GAMES.keys())
    await playerOf(page, index).until({ status: 'playing', moves: [] });

  await player.close();
  await openBackup(player);
  await player.open('Undo the erase');
  await player.says(/history is back/);
  assert.deepEqual(await stored(page), before);
  for (const index of GAMES.keys()) await playerOf(page, index).until({ status: 'won' });
});
