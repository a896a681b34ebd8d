// Midnight, clock changes, sleep, travel and wrong clocks, in all three games.
import assert from 'node:assert/strict';
import { beforeEach, describe, test } from 'node:test';
import { assertHas } from '../support/has.js';
import { at, fakePlatform, HOUR, MINUTE, TODAY, visit } from './platform.js';
import { GAMES, move, start, textIn, win } from './play.js';

/** Node takes a new value of this variable as the device's time zone at once. */
const travelTo = (zone) => (process.env.TZ = zone);

/**
 * Sets the clock without running its timers, as when a laptop sleeps, and comes back to the tab.
 */
async function sleepUntil({ platform, session }, time) {
  platform.clock.time = time;
  session.wake();
  await platform.clock.idle();
}

beforeEach(() => travelTo('Europe/London'));

for (const game of GAMES) {
  const local = { game, timeZone: 'local' };

  describe(game, () => {
    test('New York at 00:30 on the day after the clocks change has puzzle 67', async () => {
      travelTo('America/New_York');
      const player = await start(local, Date.parse('2026-03-09T00:30-04:00'));
      assertHas(player.state, { day: 67, mode: 'daily', status: 'playing' });
      assert.deepEqual(player.screen.masthead.dateline, {
        labels: 'No. 67',
        date: 'Monday 9 March',
      });
    });

    for (const [hours, midnight, day] of [
      [23, '2026-03-08T00:00-05:00', 66],
      [25, '2026-11-01T00:00-04:00', 304],
    ] as const) {
      test(`the countdown of a ${hours}-hour day ends as the day changes`, async () => {
        travelTo('America/New_York');
        const end = Date.parse(midnight) + hours * HOUR;
        const player = await start(local, Date.parse(midnight));
        await win(player);
        assert.equal(player.screen.board.result.countdown.until, end);
        await player.platform.clock.runTo(end - 1000);
        assertHas(player.state, { day, status: 'won' });
        await player.platform.clock.runTo(end);
        assertHas(player.state, { day: day + 1, status: 'playing', moves: [] });
      });
    }

    for (const reloads of [false, true]) {
      const how = reloads ? 'across a reload' : 'in an open tab';
      test(`a game begun at 23:58 and won at 00:02 counts for its own day, ${how}`, async () => {
        let player = await start({ game }, at(TODAY, 23, 58));
        await move(player);
        const { puzzle, moves } = player.state;
        await player.platform.clock.runTo(at(TODAY, 23, 58) + 4 * MINUTE);
        if (reloads) player = await player.reload();
        assertHas(player.state, { day: TODAY, puzzle, moves });
        assertHas(await win(player), { day: TODAY, mode: 'daily', puzzle });
        assertHas(player.stats, { played: 1, streak: 1 });

        await player.push('Today’s puzzle');
        assertHas(player.state, { day: TODAY + 1, status: 'playing', moves: [] });
        await win(player);
        assertHas(player.stats, { played: 2, streak: 2 });
      });
    }

    test('after a night’s sleep only a game under way is still on the board', async () => {
      const player = await start({ game });
      await sleepUntil(player, at(TODAY + 1));
      assert.equal(player.screen.masthead.dateline.labels, `No. ${TODAY + 1}`);
      await win(player);
      await sleepUntil(player, at(TODAY + 2));
      assert.equal(player.screen.masthead.dateline.labels, `No. ${TODAY + 2}`);
      await move(player);
      const { moves } = player.state;
      await sleepUntil(player, at(TODAY + 3));
      assert.deepEqual(player.labels, ['Today’s puzzle']);
      assertHas(player.state, { day: TODAY + 2, moves });
    });

    test('after a flight west the finished board stays, and each day counts once', async () => {
      travelTo('Asia/Tokyo');
      let player = await start(local, Date.parse('2026-08-04T09:00+09:00'));
      const { moves } = await win(player);

      travelTo('Pacific/Honolulu');
      player = await player.reload(Date.parse('2026-08-03T22:00-10:00'));
      assertHas(player.state, { day: TODAY + 1, status: 'won', moves });
      assertHas(player.stats, { played: 1, streak: 1 });
      player = await player.reload(at(TODAY + 1));
      assertHas(player.state, { day: TODAY + 1, status: 'won', moves });
      player = await player.reload(at(TODAY + 2));
      await win(player);
      assertHas(player.stats, { played: 2, streak: 2 });
    });

    test('a clock that says 2019 gets a playable puzzle, and leaves the history alone', async () => {
      let player = await start({ game });
      await win(player);
      const { stats } = player;
      const saves = { ...player.platform.storage };
      player = await player.reload(at(-2400));
      assertHas(await win(player), { day: -2400 });
      assert.doesNotMatch(textIn(player.screen.masthead), /-\d|NaN/);
      player = await player.reload(at(TODAY));
      assert.deepEqual(player.stats, stats);
      assertHas(player.platform.storage, saves);
    });

    test('a game that a wrong clock has withheld comes back with the right time', async () => {
      const first = await start({ game, day: `${TODAY}` });
      await move(first);
      const player = await first.reload(at(-2400));
      assertHas(player.state, { status: 'upcoming' });
      await sleepUntil(player, at(TODAY));
      assertHas(player.state, { status: 'playing', moves: first.state.moves });
    });
  });
}

test('Squares follows London, the others the device, and a named zone holds for all', async () => {
  travelTo('Pacific/Auckland');
  const days: number[] = [];
  for (const timeZone of ['', 'Pacific/Honolulu', 'local']) {
    for (const game of GAMES) {
      const player = await start({ game, timeZone }, Date.parse('2026-08-04T07:00+12:00'));
      days.push(player.state.day);
    }
  }
  assert.deepEqual(days, [215, 215, 214, 214, 214, 214, 215, 215, 215]);
});

test('a game saved under another word list keeps its answer and its guesses', async () => {
  const stored = { 'five.guess.en.214': '{"v":1,"deal":"crane","moves":"zzrne"}' };
  const player = await visit(fakePlatform({ stored }));
  assertHas(player.state, {
    moves: ['zzrne'],
    marks: [['grey', 'grey', 'yellow', 'green', 'green']],
    puzzle: { answer: 'crane' },
  });
  assertHas(await win(player), { score: 2 });
});

describe('midnight, while something is being read', () => {
  test('leaves a result, offers the new puzzle, and moves on once the player has gone', async () => {
    travelTo('UTC');
    const player = await start({}, at(TODAY, 23, 58));
    await win(player);
    await player.platform.clock.runTo(at(TODAY + 1, 0, 30));
    assertHas(player.state, { day: TODAY, status: 'won' });
    assert.ok(player.labels.includes('Today’s puzzle'));
    await player.platform.clock.runTo(at(TODAY + 1, 1, 0));
    assertHas(player.state, { day: TODAY + 1, status: 'playing' });
  });

  test('leaves a review open, also for a player who looks at another app meanwhile', async () => {
    travelTo('UTC');
    const first = await start();
    await win(first);
    const player = await first.reload(at(TODAY, 23, 58));
    await player.push('Review');
    await player.platform.clock.runTo(at(TODAY + 1, 0, 3));
    player.session.wake();
    assert.deepEqual([player.state.day, player.screen.panel.name], [TODAY, 'review']);
  });
});

test('Five Squares is on time while its date is the player’s own, and such a grid is offered', async () => {
  travelTo('America/New_York');
  const monday = await start(
    { game: 'squares', timeZone: '' },
    Date.parse('2026-08-03T18:00-04:00'),
  );
  await win(monday);
  const player = await monday.reload(Date.parse('2026-08-04T20:00-04:00'));
  assert.deepEqual([player.state.day, player.stats.streak], [TODAY + 2, 1]);
  await player.push('Play the puzzle of Tuesday 4 August');
  assertHas(await win(player), { day: TODAY + 1, mode: 'daily' });
  await player.push('Today’s puzzle');
  await win(player);
  assertHas(player.stats, { played: 3, streak: 3 });

  const late = await player.reload(Date.parse('2026-08-07T00:30-04:00'));
  assert.deepEqual(late.labels, []);
});
