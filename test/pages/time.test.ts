// The browser's own clock, timers and time zone. The rules of time are tested in test/session.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas, eventually } from './player.js';
import { gameOrAll, noonOf, setHidden, TODAY, visit, widget } from './stage.js';

const MINUTE = 60_000;

for (const game of gameOrAll('guess')) {
  for (const [hours, midnight, day] of [
    [23, '2026-03-08T00:00-05:00', 66],
    [25, '2026-11-01T00:00-04:00', 304],
  ] as const) {
    test(`${game}: a ${hours}-hour day’s countdown reaches zero as the day changes`, async (t) => {
      const start = +new Date(midnight);
      const { page, player } = await visit(t, widget({ game, 'time-zone': 'local' }), {
        now: midnight,
        timezoneId: 'America/New_York',
      });
      const showsLeft = (time: string) =>
        player.element.getByRole('timer').filter({ hasText: time }).waitFor();
      await player.win();
      await page.clock.pauseAt(start + 30 * MINUTE);
      await showsLeft(`${hours - 1}:30:00`);
      await page.clock.pauseAt(start + hours * 60 * MINUTE - 1000);
      await showsLeft('00:00:01');
      assertHas(await player.state(), { day, status: 'won' });
      await page.clock.runFor(1000);
      await player.until({ day: day + 1, status: 'playing', moves: [] });
    });
  }

  test(`${game}: a tab that has slept moves on, but not from a game under way`, async (t) => {
    const { page, player } = await visit(t, widget({ game }));
    async function sleepUntil(day: number) {
      await setHidden(page, true);
      // This sets the clock without running its timers, as when a laptop sleeps.
      await page.clock.setSystemTime(noonOf(day));
      await setHidden(page, false);
    }
    await player.ready();
    await sleepUntil(TODAY + 1);
    await player.shows(`No. ${TODAY + 1}`);
    await player.move();
    const { moves } = await player.state();
    await sleepUntil(TODAY + 2);
    await player.button('Today’s puzzle').waitFor();
    assertHas(await player.state(), { day: TODAY + 1, moves });
  });
}

test('west of the UK, the Squares tab keeps the evening’s grid after the letters change', async (t) => {
  const { page, player } = await visit(t, widget({ games: 'guess squares', game: 'squares' }), {
    now: '2026-08-03T18:00-04:00',
    timezoneId: 'America/New_York',
  });
  await player.win();
  for (const [time, standing] of [
    ['2026-08-03T20:00-04:00', /Finished/],
    ['2026-08-04T08:00-04:00', /Play/],
  ] as const) {
    await page.clock.setSystemTime(time);
    await page.reload();
    await player.ready();
    assert.match((await page.getByRole('tab', { name: 'Squares' }).textContent())!, standing);
  }
});

test('a countdown of more than a day counts the days too', async (t) => {
  const { player } = await visit(t, widget({ edition: 'weekend' }), { now: noonOf(TODAY + 1) });
  await player.win();
  const timer = player.element.getByRole('timer');
  await eventually(async () => assert.match(await timer.innerText(), /3 days, (11:00:00|10:59)/));
});
