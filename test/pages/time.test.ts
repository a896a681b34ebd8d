// Midnight, clock changes, sleep, travel and wrong clocks, in all three games.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertHas, playerOf } from './player.js';
import { GAMES, noonOf, returnOn, setHidden, stored, TODAY, visit, widget } from './stage.js';

const MINUTE = 60_000;

for (const game of GAMES) {
  const local = widget({ game, 'time-zone': 'local' });

  describe(game, () => {
    test('New York at 00:30 on the day after the clocks change has puzzle 67', async (t) => {
      const { player } = await visit(t, local, {
        now: '2026-03-09T00:30-04:00',
        timezoneId: 'America/New_York',
      });
      assertHas(await player.state(), { day: 67, mode: 'daily', status: 'playing' });
      await player.shows('No. 67');
      await player.shows('Monday 9 March');
    });

    for (const [hours, midnight, day] of [
      [23, '2026-03-08T00:00-05:00', 66],
      [25, '2026-11-01T00:00-04:00', 304],
    ] as const) {
      test(`the countdown of a ${hours}-hour day reaches zero as the day changes`, async (t) => {
        const start = +new Date(midnight);
        const { page, player } = await visit(t, local, {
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

    for (const reloads of [false, true]) {
      test(`a game begun at 23:58 and won at 00:02 counts for its own day${reloads ? ', across a reload' : ''}`, async (t) => {
        const { page, player } = await visit(t, widget({ game }), {
          now: '2026-08-03T23:58+01:00',
        });
        await player.move();
        const { puzzle, moves } = await player.state();
        await page.clock.fastForward(4 * MINUTE);
        if (reloads) await page.reload();
        assertHas(await player.state(), { day: TODAY, puzzle, moves });
        assertHas(await player.win(), { day: TODAY, mode: 'daily', puzzle });
        assertHas(await player.stats(), { played: 1, streak: 1 });

        await player.open('Today’s puzzle');
        await player.until({ day: TODAY + 1, status: 'playing', moves: [] });
        await player.win();
        assertHas(await player.stats(), { played: 2, streak: 2 });
      });
    }

    test('a tab that sleeps overnight moves on from an untouched or a finished board, but not from a game under way', async (t) => {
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
      await player.win();
      await sleepUntil(TODAY + 2);
      await player.shows(`No. ${TODAY + 2}`);
      await player.move();
      const { moves } = await player.state();
      await sleepUntil(TODAY + 3);
      await player.button('Today’s puzzle').waitFor();
      assertHas(await player.state(), { day: TODAY + 2, moves });
    });

    test('after a flight west the finished board is still there, and each day counts once', async (t) => {
      const tokyo = await visit(t, local, {
        now: '2026-08-04T09:00+09:00',
        timezoneId: 'Asia/Tokyo',
      });
      const { moves } = await tokyo.player.win();
      const saves = await stored(tokyo.page);

      const { page, player } = await visit(t, local, {
        now: '2026-08-03T22:00-10:00',
        timezoneId: 'Pacific/Honolulu',
      });
      await page.evaluate((saves) => void Object.assign(localStorage, saves), saves);
      await page.reload();
      assertHas(await player.state(), { day: TODAY + 1, status: 'won', moves });
      assertHas(await player.stats(), { played: 1, streak: 1 });
      await returnOn(page, TODAY + 1);
      assertHas(await player.state(), { day: TODAY + 1, status: 'won', moves });
      await returnOn(page, TODAY + 2);
      await player.win();
      assertHas(await player.stats(), { played: 2, streak: 2 });
    });

    test('a clock that says 2019 gets a playable puzzle, and leaves the history alone', async (t) => {
      const { page, player } = await visit(t, widget({ game }));
      await player.win();
      const [stats, saves] = [await player.stats(), await stored(page)];
      await returnOn(page, -2400);
      assertHas(await player.state(), { day: -2400 });
      await player.win();
      assert.doesNotMatch(await player.element.locator('[part~=header]').innerText(), /-\d|NaN/);
      await returnOn(page, TODAY);
      assert.deepEqual(await player.stats(), stats);
      assertHas(await stored(page), saves);
    });

    test('a game under way that a wrong clock has withheld comes back when the clock is put right', async (t) => {
      const { page, player } = await visit(t, widget({ game, day: TODAY }));
      await player.move(1);
      const { moves } = await player.state();
      await returnOn(page, -2400);
      assertHas(await player.state(), { status: 'upcoming' });
      await page.clock.setSystemTime(noonOf(TODAY));
      await setHidden(page, false);
      await player.until({ status: 'playing', moves });
    });
  });
}

test('Squares follows London, the others the device, and time-zone gives everyone one clock', async (t) => {
  const html = [
    ...GAMES.map((game) => widget({ game })),
    ...GAMES.map((game) => widget({ game, 'time-zone': 'Pacific/Honolulu' })),
  ];
  const { page } = await visit(t, html.join(''), {
    now: '2026-08-04T07:00+12:00',
    timezoneId: 'Pacific/Auckland',
  });
  const days = await Promise.all(
    html.map(async (_, index) => (await playerOf(page, index).state()).day),
  );
  assert.deepEqual(days, [215, 215, 214, 214, 214, 214]);
});

test('a game saved under another word list keeps its answer and its guesses', async (t) => {
  const init = () =>
    (localStorage['five.guess.en.214'] ??= '{"v":1,"deal":"crane","moves":"zzrne"}');
  const { player } = await visit(t, widget(), { init });
  assertHas(await player.state(), {
    moves: ['zzrne'],
    marks: [['grey', 'grey', 'yellow', 'green', 'green']],
    puzzle: { answer: 'crane' },
  });
  assertHas(await player.win(), { score: 2 });
});
