// Whole games by touch alone, on a small phone, with the tiles moving.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { movesToWin } from './moves.js';
import { assertHas, KEY_NAMES } from './player.js';
import { barePage, gameOrAll, visit, widget } from './stage.js';

const PHONE = {
  viewport: { width: 320, height: 568 },
  isMobile: true,
  hasTouch: true,
  reducedMotion: 'no-preference',
} as const;

for (const game of gameOrAll('guess')) {
  test(`${game}: from the first tap to the statistics`, async (t) => {
    const { page, player } = await visit(t, barePage(widget({ game })), PHONE);
    // At its place on the screen, so that nothing is scrolled into view on the player's behalf.
    async function tap(press: string | number) {
      const name = RegExp(KEY_NAMES[press] ?? `^${press}(,|$)`, 'i');
      const target =
        typeof press === 'number'
          ? player.tiles.nth(press)
          : player.element.getByRole('button', { name });
      const box = (await target.boundingBox())!;
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    const moves = movesToWin(await player.state());
    for (const press of ['o', 'o']) await tap(press);
    await player.until({ draft: game === 'squares' ? 'o' : 'oo' });
    for (const press of ['backspace', 'backspace', ...moves.flat()]) await tap(press);
    await player.result.waitFor();
    const state = await player.state();
    assertHas({ ...state, moves: state.moves.length }, { status: 'won', moves: moves.length });
    assert.deepEqual(
      await page.evaluate(() => [visualViewport!.scale, scrollX, scrollY]),
      [1, 0, 0],
    );

    const share = (await player.button('Share').boundingBox())!;
    assert.ok(share.y + share.height <= PHONE.viewport.height, 'Share is on the screen');
    await player.button('Statistics').tap();
    await player.shows('Current streak');
    await player.button('Close').tap();
    await player.result.waitFor();
  });
}
