// Puzzles other than today's: days to come, late plays and practice.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { outcomeOf } from '../../src/panels/archive/outcome.js';
import archiveStrings from '../../src/generated/sentences/en/archive.js';
import { assertHas } from '../support/has.js';
import { at, openFrom, TODAY, visit } from './platform.js';
import { GAMES, lose, move, start, win } from './play.js';

const openDay = (player, day) => player.run({ type: 'choose', choice: { day: `${day}` } });

/** What the archive says of a day. */
async function toldOf({ platform, state }, day) {
  const { puzzle } = await openFrom(platform.store, { game: state.game, day: '0' });
  return outcomeOf(puzzle.saveOn(day), puzzle, archiveStrings).spoken;
}

for (const game of GAMES) {
  describe(game, () => {
    test('a future day gives nothing away, and opens as it begins somewhere on Earth', async () => {
      const player = await start({ game, day: '2026-08-04' }, at(TODAY, 9));
      assertHas(player.state, { day: TODAY + 1, status: 'upcoming', puzzle: {} });
      assert.match(player.screen.standby.message, /opens on Tuesday 4 August/);
      await player.press(...'abc');
      assert.deepEqual({ ...player.platform.storage }, {});

      await player.platform.clock.runTo(at(TODAY, 10) + 1000);
      assertHas(player.state, { day: TODAY + 1, status: 'playing', draft: '' });
      const { moves } = await win(player);
      const todays = await visit(player.platform, { game });
      assertHas(todays.state, { day: TODAY, status: 'playing' });
      await win(todays);
      const next = await todays.reload(at(TODAY + 1));
      assertHas(next.state, { day: TODAY + 1, status: 'won', moves });
      assertHas(next.stats, { played: 2, streak: 2 });
    });

    test('a missed day breaks the streak, and a late play is marked and mends nothing', async () => {
      const first = await start({ game });
      await win(first);
      const player = await first.reload(at(TODAY + 2));
      assertHas(player.stats, { streak: 0, bestStreak: 1 });
      await win(player);
      assert.equal(await toldOf(player, TODAY + 1), 'not played');

      await openDay(player, TODAY + 1);
      assertHas(player.state, { day: TODAY + 1, mode: 'archive', status: 'playing' });
      await win(player);
      assert.equal(player.screen.masthead.dateline.labels, `No. ${TODAY + 1} · Late play`);
      assertHas(player.stats, { streak: 1, bestStreak: 1 });
      assert.match(await toldOf(player, TODAY + 1), /^finished, .*played late$/);
      for (const day of [TODAY, TODAY + 2]) {
        assert.match(await toldOf(player, day), /^finished, [^,]+$/);
      }
      await openDay(player, TODAY + 2);
      assertHas(player.state, { day: TODAY + 2, mode: 'daily', status: 'won' });
    });

    test('an old link opens the puzzle of its day, and makes no streak', async () => {
      const first = await start({ game, day: `${TODAY}` });
      const player = await first.reload(at(TODAY + 1));
      assertHas(await win(player), { day: TODAY, mode: 'archive', puzzle: first.state.puzzle });
      assertHas(player.stats, { streak: 0, bestStreak: 0 });
    });

    test('practice is new each time, counts for nothing, and leaves today’s board', async () => {
      const player = await start({ game });
      await move(player);
      const { state: today, stats } = player;
      await player.pick('Practice');
      const { puzzle } = player.state;
      assertHas(player.state, { mode: 'practice', moves: [] });
      assert.notDeepEqual(puzzle, today.puzzle);
      assert.deepEqual(player.screen.masthead.dateline, { labels: 'Practice', date: '' });

      await win(player);
      assertHas(stats, { played: 0, streak: 0 });
      assert.deepEqual([player.stats, player.screen.board.result.countdown], [stats, undefined]);
      await player.push('Play again');
      assertHas(player.state, { mode: 'practice', status: 'playing', attempt: 1, moves: [] });
      assert.notDeepEqual(player.state.puzzle, puzzle);

      await player.pick('Today’s puzzle');
      assert.deepEqual(player.state, today);
    });

    test('practice that is under way is there on return, and after a reload', async () => {
      const player = await start({ game, mode: 'practice' });
      await move(player);
      const { state } = player;
      await player.pick('Today’s puzzle');
      assert.equal(player.state.mode, 'daily');
      await player.pick('Practice');
      assert.deepEqual(player.state, state);
      assert.deepEqual((await player.reload()).state, state);
    });
  });
}

for (const game of ['guess', 'ladder']) {
  test(`${game}: a loss breaks the streak`, async () => {
    const first = await start({ game });
    await win(first);
    const player = await first.reload(at(TODAY + 1));
    await lose(player);
    assertHas(player.stats, { played: 2, won: 1, streak: 0, bestStreak: 1 });
  });
}

describe('practice', () => {
  test('is offered by a finished daily game, with a fresh board each time', async () => {
    const player = await start();
    await win(player);
    for (let round = 0; round < 2; round++) {
      await player.push('Practice');
      assertHas(player.state, { mode: 'practice', status: 'playing' });
      await win(player);
      await player.push('Today’s puzzle');
      assertHas(player.state, { mode: 'daily', status: 'won' });
    }
  });

  test('tells the page of the new puzzle alone, when the last one was finished', async () => {
    const player = await start({ mode: 'practice' });
    await win(player);
    await player.pick('Today’s puzzle');
    player.events.length = 0;
    await player.pick('Practice');
    const told = player.events.filter(({ type }) => type !== 'panel');
    assert.deepEqual([told, player.state.status], [[{ type: 'ready' }], 'playing']);
  });

  test('never deals today’s word, even from a list of two or one', async () => {
    const first = await start({ words: 'crane lemon' }, at(TODAY - 1));
    await win(first);
    const player = await first.reload(at(TODAY));
    await win(player);
    await player.push('Practice');
    for (let round = 0; round < 4; round++) {
      assert.equal(player.state.puzzle.answer, 'lemon');
      await win(player);
      await player.push('Play again');
    }
    const { state } = await start({ words: 'qwxyz', mode: 'practice' });
    assert.equal(state.status, 'playing');
    assert.notEqual(state.puzzle.answer, 'qwxyz');
  });
});
