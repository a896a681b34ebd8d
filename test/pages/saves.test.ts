// Saves in a browser's real storage. The rules of saving are tested in test/session.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertHas, eventually } from './player.js';
import { gameOrAll, stored, TODAY, visit, widget } from './stage.js';

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const game of gameOrAll('guess')) {
  describe(game, () => {
    test('a reload restores the board and the draft, from five. keys and no cookie', async (t) => {
      const { page, player, context } = await visit(t, widget({ game }));
      await player.move();
      await player.press(game === 'squares' ? 'draw' : 'a');
      const [state, letters] = [await player.state(), await player.tiles.allTextContents()];
      assert.equal(state.draft.length, 1);
      await page.reload();
      assert.deepEqual(
        [await player.state(), await player.tiles.allTextContents()],
        [state, letters],
      );
      assert.deepEqual(Object.keys(await stored(page)), [`five.${game}.en.${TODAY}`]);
      assert.deepEqual(await context.cookies(), []);
    });

    test('a reload keeps a practice game in its own tab', async (t) => {
      const { page, player, newTab } = await visit(t, widget({ game }));
      await player.open('Menu', 'Practice');
      await player.until({ mode: 'practice' });
      await player.move();
      const state = await player.state();
      await page.reload();
      assert.deepEqual(await player.state(), state);
      assertHas(await (await newTab()).player.state(), { mode: 'daily', moves: [] });
    });

    test('two tabs show the same board and count one result', async (t) => {
      const { player, newTab } = await visit(t, widget({ game }));
      const { player: other } = await newTab();
      await other.ready();
      await player.move();
      await other.until(await player.state());
      assert.deepEqual(await other.tiles.allTextContents(), await player.tiles.allTextContents());
      await player.until(await other.win());
      await player.result.waitFor();
      for (const each of [player, other]) {
        assertHas(await each.stats(), { played: 1, won: 1, streak: 1 });
      }
    });

    for (const [fault, init] of Object.entries(BROKEN_STORAGE)) {
      test(`with storage ${fault} it plays from memory, and says once that it cannot save`, async (t) => {
        const { page, player } = await visit(t, widget({ game }).repeat(2), { init });
        const warning = page.locator('[part~=message]', { hasText: 'cannot save' });
        await player.move();
        await eventually(async () => assert.equal(await warning.count(), 1));
        await player.open('Close');
        await player.win();
        assertHas(await player.stats(), { played: 1, streak: 1 });
        assert.equal(await warning.count(), 0);
      });
    }
  });
}
