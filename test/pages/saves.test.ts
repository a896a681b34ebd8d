// Saves across reloads, tabs and widgets, and storage that is blocked, full or damaged.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertHas, eventually, playerOf } from './player.js';
import { GAMES, LANGS, returnOn, stored, TODAY, visit, widget } from './stage.js';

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

const damaged = (text: string) => [
  text.slice(0, -9),
  'null',
  '[]',
  '7',
  '',
  '{"v":1,"deal":7,"moves":{}}',
  '{"v":1,"deal":"?","moves":"? ?"}',
];

for (const game of GAMES) {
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

    for (const pair of ['tabs', 'widgets']) {
      test(`two ${pair} show the same board and count one result`, async (t) => {
        const { page, player, newTab } = await visit(t, widget({ game }).repeat(2));
        const other = pair === 'tabs' ? (await newTab()).player : playerOf(page, 1);
        await other.ready();
        await player.move();
        await other.until(await player.state());
        assert.deepEqual(await other.tiles.allTextContents(), await player.tiles.allTextContents());
        await player.until(await other.win());
        await player.result.waitFor();
        for (const each of [player, other])
          assertHas(await each.stats(), { played: 1, won: 1, streak: 1 });
      });
    }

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

    test('a damaged value loses that value alone', async (t) => {
      const { page, player } = await visit(t, widget({ game }));
      await player.win();
      const history = await stored(page);
      await returnOn(page, TODAY + 1);
      for (const value of damaged(Object.values(history)[0])) {
        const keys = [
          'five.settings',
          `five.${game}.en.${TODAY - 1}`,
          `five.${game}.en.${TODAY + 1}`,
        ];
        await page.evaluate(
          ({ keys, value }) => keys.forEach((key) => localStorage.setItem(key, value)),
          { keys, value },
        );
        await page.reload();
        assertHas(await player.state(), { status: 'playing', moves: [] });
        assertHas(await player.stats(), { played: 1, streak: 1 });
      }
      await player.win();
      assertHas(await player.stats(), { played: 2, streak: 2 });
      assertHas(await stored(page), history);
    });

    test('a save in a newer format is left as it is', async (t) => {
      const { page, player } = await visit(t, widget({ game }));
      const newer = { [`five.${game}.en.${TODAY}`]: '{"v":99,"board":"kept"}' };
      await page.evaluate((newer) => void Object.assign(localStorage, newer), newer);
      await page.reload();
      await player.win();
      assert.deepEqual(await stored(page), newer);
    });
  });
}

test('each game in each language has its own puzzle, save and statistics on one page', async (t) => {
  const html = GAMES.flatMap((game) => LANGS.map((lang) => widget({ game, lang })));
  const { page } = await visit(t, html.join(''));
  const puzzles = new Set();
  for (const index of html.keys()) {
    const player = playerOf(page, index);
    assertHas(await player.state(), { moves: [], lang: LANGS[index % 2] });
    assertHas(await player.stats(), { played: 0 });
    puzzles.add(JSON.stringify((await player.win()).puzzle));
  }
  assert.equal(puzzles.size, 6);
});
