// Holds every tab of a device against that device's model.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { points } from './boards.js';
import { dayIn } from './series.js';

export const todayOn = ({ zone }, { game }, now) =>
  dayIn(game === 'squares' ? 'Europe/London' : zone, now);

/** A puzzle is on time while its date is the player's own. */
export const ownTodayOn = (device, series, now) =>
  Math.min(todayOn(device, series, now), dayIn(device.zone, now));

/**
 * A tab may keep its puzzle. Else it shows the current one, the one before if that can still be
 * finished in time, or tomorrow's if that was finished before a flight.
 */
function checkTurn(tab, { game, day, turn, mode }, model, { today, ownToday }) {
  const { series, asked } = tab;
  assert.equal(game, series.game);
  if (turn === tab.shown?.turn && mode === tab.shown.mode) return;
  if (series.isUndated) return assert.deepEqual([turn, mode], [model.nextIn(series), 'daily']);

  const isInGrace = model.isInGrace(series, turn, today);
  const isAhead = day === today + 1 && model.recordOf(series, turn).scores.length > 0;
  // Before a writer's first issue, the widget waits for that one.
  const current = series.answers ? Math.max(1, series.turnOn(today)) : today;
  const isDue = asked === undefined ? turn === current || isInGrace || isAhead : turn === asked;
  assert.ok(isDue, `No. ${turn} is shown on day ${today}.`);
  assert.equal(day, series.opensOn(turn));
  const isOpen = model.isInGrace(series, turn, ownToday);
  assert.equal(mode, isOpen || ownToday < series.opensOn(turn + 1) ? 'daily' : 'archive');
}

function checkBoard(series, { day, turn, status, moves, draft, puzzle }, model, today, puzzles) {
  if (status === 'upcoming') {
    return assert.ok(day > today, `Day ${day} is withheld on day ${today}.`);
  }
  const record = model.recordOf(series, turn);
  const ending = record.scores[0] === null ? 'lost' : 'won';
  assert.deepEqual(
    { status, moves, draft },
    { status: record.over ? ending : 'playing', moves: record.moves, draft: record.draft },
  );
  if (series.answers) assert.equal(puzzle.answer, series.answers[turn - 1]);
  // A day has one puzzle, on every device and at any time.
  puzzles[series.keyOf(turn)] ??= puzzle;
  assert.deepEqual(puzzle, puzzles[series.keyOf(turn)]);
}

/** The first and the best grid of a day of Squares outlive every replay and restore. */
function checkGrids({ day, grids }, { scores }) {
  const kept = grids.map((moves) => points({ moves }, day));
  const wanted = scores.length ? [scores[0], Math.max(...scores)] : [];
  assert.deepEqual(
    { lostGrids: wanted.filter((score) => !kept.includes(score)) },
    { lostGrids: [] },
  );
}

async function checkTab({ now, puzzles }, device, tab) {
  const { model } = device;
  const { series } = tab;
  const shown = await tab.read();
  const today = todayOn(device, series, now);
  const days = { today, ownToday: ownTodayOn(device, series, now), shown: shown.turn };
  checkTurn(tab, shown, model, days);
  assert.deepEqual({ stored: shown.stored }, { stored: model.stored() });
  assert.deepEqual({ stats: shown.stats }, { stats: model.stats(series, days) });
  checkBoard(series, shown, model, today, puzzles);
  if (series.game === 'squares') checkGrids(shown, model.recordOf(series, shown.turn));
  tab.shown = shown;
}

/** What one tab stores takes a moment to reach another, so a difference must last to count. */
export async function check(world, device) {
  for (const tab of device.tabs) {
    for (const end = Date.now() + world.patience; ; await sleep(20)) {
      assert.deepEqual({ errors: tab.errors }, { errors: [] });
      try {
        await checkTab(world, device, tab);
        break;
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  }
}
