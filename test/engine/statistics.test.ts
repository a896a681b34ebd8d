// Statistics and streaks, from results keyed by day.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { WEEKENDS } from '../../src/engine/calendar.js';
import { newSave } from '../../src/engine/save.js';
import { averageOf, countBetween, statsOf } from '../../src/engine/statistics.js';
import { runs } from '../games/support.js';

const SAVES = {
  w: { scores: [3] },
  x: { scores: [null] },
  W: { scores: [3], when: 'late' },
  X: { scores: [null], when: 'late' },
  '-': {},
};

/**
 * A character a day from day 0: won (w) or lost (x), in capitals if late; begun (-); or not played
 * (a dot).
 */
const historyOf = (days) =>
  new Map(
    [...days].flatMap((code, day) =>
      SAVES[code] ? [[day, { ...newSave('apple'), ...SAVES[code] }]] : [],
    ),
  );

function streaks(days, today, rhythm?) {
  const { streak, bestStreak } = statsOf(historyOf(days), today, rhythm);
  return [streak, bestStreak];
}

test('counts finished games, and leaves losses out of the distribution', () => {
  assert.deepEqual(statsOf(new Map(), 0), {
    played: 0,
    won: 0,
    streak: 0,
    bestStreak: 0,
    distribution: {},
  });
  assert.deepEqual(statsOf(historyOf('wwxW-.w'), 6), {
    played: 5,
    won: 4,
    streak: 1,
    bestStreak: 2,
    distribution: { 3: 4 },
  });
});

test("takes a score of 0 for a win, and only a day's first score", () => {
  const history = new Map([[0, { ...newSave('a'), scores: [0, 40] }]]);
  assert.deepEqual(statsOf(history, 0), {
    played: 1,
    won: 1,
    streak: 1,
    bestStreak: 1,
    distribution: { 0: 1 },
  });
});

for (const [name, days, today, expected] of [
  ['lasts while today is still to play', 'www-', 3, [3, 3]],
  ['is broken by a missed day', 'www', 4, [0, 3]],
  ['is broken by an unfinished day', 'ww-w', 3, [1, 2]],
  ['is broken by a loss', 'wwwx', 3, [0, 3]],
  ['is not made by late plays', 'WWW', 3, [0, 0]],
  ['is not mended by a late play', 'wwWw', 3, [1, 2]],
  ['survives a flight west', 'wwww', 2, [4, 4]],
  ['starts with a win from before a flight west', '...w', 2, [1, 1]],
  ['is not replaced by results from a clock that ran ahead', 'www.....ww', 2, [3, 3]],
  ['is not broken by losses from a clock that ran ahead', 'www.....xx', 2, [3, 3]],
  ['is not kept alive by a result far ahead', 'ww.......w', 4, [0, 2]],
  ['keeps its record when the clock says 2019', 'www', -2500, [0, 3]],
]) {
  test(`a streak ${name}`, () => assert.deepEqual(streaks(days, today), expected));
}

test('a weekend streak runs over weekend days', () => {
  assert.deepEqual(streaks('..ww.....ww', 15, WEEKENDS), [4, 4]);
  assert.deepEqual(streaks('..ww.....ww', 16, WEEKENDS), [4, 4]);
  assert.deepEqual(streaks('..ww.....ww', 17, WEEKENDS), [0, 4]);
  assert.deepEqual(streaks('..w......ww', 10, WEEKENDS), [2, 2]);
});

test('agrees with reading the calendar, in whatever order the saves come', () => {
  const property = fc.property(fc.stringMatching(/^[wwwxWX.-]{1,30}$/), (days) => {
    const stats = statsOf(new Map([...historyOf(days)].reverse()), days.length - 1);
    assert.equal(stats.played, days.replace(/[.-]/g, '').length);
    assert.equal(stats.won, days.replace(/[^w]/gi, '').length);
    assert.equal(stats.bestStreak, Math.max(...days.split(/[^w]/).map((run) => run.length)));
    assert.equal(stats.streak, /w*$/.exec(days.replace(/[^wx]$/, ''))[0].length);
  });
  fc.assert(property, runs(1000));
});

test('sums and averages a distribution', () => {
  assert.equal(countBetween({ 1: 2, 3: 4, 10: 1 }, 3, 10), 5);
  assert.deepEqual([averageOf({ 0: 1, 4: 3 }), averageOf({})], [3, 0]);
});
