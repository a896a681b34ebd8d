// Puzzles other than today's: days to come, late plays, the archive and practice.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertHas } from './player.js';
import { GAMES, returnOn, stored, TODAY, visit, widget } from './stage.js';

for (const game of GAMES) {
  describe(game, () => {
    test('a future day says when it opens, gives nothing away, and opens as it begins somewhere on Earth', async (t) => {
      const { page, player } = await visit(t, widget({ game, day: '2026-08-04' }), {
        now: '2026-08-03T09:00Z',
      });
      assertHas(await player.state(), { day: TODAY + 1, status: 'upcoming', puzzle: {} });
      await player.says(/opens on Tuesday 4 August/);
      await page.keyboard.type('abc');
      assert.deepEqual(await stored(page), {});

      await page.clock.fastForward('01:00:01');
      await player.until({ day: TODAY + 1, status: 'playing', draft: '' });
      const { moves } = await player.win();
      await player.element.evaluate((element) => element.removeAttribute('day'));
      await player.until({ day: TODAY, status: 'playing' });
      await player.win();
      await returnOn(page, TODAY + 1);
      assertHas(await player.state(), { day: TODAY + 1, status: 'won', moves });
      assertHas(await player.stats(), { played: 2, streak: 2 });
    });

    test('a missed day breaks the streak, and playing it late from the archive is marked and mends nothing', async (t) => {
      const { page, player } = await visit(t, widget({ game }));
      await player.win();
      await returnOn(page, TODAY + 2);
      assertHas(await player.stats(), { streak: 0, bestStreak: 1 });
      await player.win();

      const day = (name: RegExp) => player.panel.getByRole('button', { name });
      await player.open('Menu', 'Archive');
      await day(/Tuesday 4 August 2026, not played/).click();
      await player.until({ day: TODAY + 1, mode: 'archive', status: 'playing' });
      await player.win();
      await player.shows('Late play');
      assertHas(await player.stats(), { streak: 1, bestStreak: 1 });

      await player.open('Menu', 'Archive');
      await day(/Tuesday 4 August 2026, finished, .*played late$/).waitFor();
      assert.equal(await day(/August 2026, finished, [^,]+$/).count(), 2);
      assert.equal(await day(/ 6 August/).count(), 0);
      await day(/Wednesday 5 August/).click();
      await player.until({ day: TODAY + 2, mode: 'daily', status: 'won' });
    });

    test('an old link opens the puzzle of its day, and makes no streak', async (t) => {
      const { page, player } = await visit(t, widget({ game, day: TODAY }));
      const { puzzle } = await player.state();
      await returnOn(page, TODAY + 1);
      assertHas(await player.win(), { day: TODAY, mode: 'archive', puzzle });
      assertHas(await player.stats(), { streak: 0, bestStreak: 0 });
    });

    test('practice counts for nothing, can be played again, and leaves today’s board as it was', async (t) => {
      const { player } = await visit(t, widget({ game }));
      await player.move();
      const today = await player.state();
      await player.open('Menu', 'Practice');
      await player.until({ mode: 'practice', moves: [] });
      const { puzzle } = await player.win();
      assert.notDeepEqual(puzzle, today.puzzle);
      assertHas(await player.stats(), { played: 0, streak: 0 });
      await player.open('Play again');
      await player.until({ mode: 'practice', status: 'playing', moves: [] });
      assert.notDeepEqual((await player.state()).puzzle, puzzle);
      await player.open('Menu', 'Today’s puzzle');
      await player.until(today);
    });
  });
}

for (const game of ['guess', 'ladder']) {
  test(`${game}: a loss breaks the streak`, async (t) => {
    const { page, player } = await visit(t, widget({ game }));
    await player.win();
    await returnOn(page, TODAY + 1);
    await player.lose();
    assertHas(await player.stats(), { played: 2, won: 1, streak: 0, bestStreak: 1 });
  });
}
