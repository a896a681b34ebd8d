// Holds every tab of a device against that device's model.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { dayIn } from './model.js';

export const todayOn = ({ zone }, game, now) =>
  dayIn(game === 'squares' ? 'Europe/London' : zone, now);

/** A tab may keep its puzzle. Else it shows today's, yesterday's unfinished one, or tomorrow's if that was finished before a flight. */
function checkDay(tab, { game, day, mode }, model, today) {
  assert.equal(game, tab.asked.game);
  if (day === tab.shown?.day && mode === tab.shown.mode) return;
  const { moves, draft, scores } = model.recordOf(game, day);
  const isInterrupted = day === today - 1 && (moves.length > 0 || draft !== '') && !scores.length;
  const isDue =
    'day' in tab.asked
      ? day === tab.asked.day
      : day === today || isInterrupted || (day === today + 1 && scores.length > 0);
  assert.ok(isDue, `Day ${day} is shown on day ${today}.`);
  if (!isInterrupted) assert.equal(mode, day < today ? 'archive' : 'daily');
}

function checkBoard({ game, day, status, moves, draft, puzzle }, model, today, puzzles) {
  if (status === 'upcoming')
    return assert.ok(day > today, `Day ${day} is withheld on day ${today}.`);
  const record = model.recordOf(game, day);
  const ending = game !== 'squares' && record.scores[0] === null ? 'lost' : 'won';
  assert.deepEqual(
    { status, moves, draft },
    { status: record.over ? ending : 'playing', moves: record.moves, draft: record.draft },
  );
  // A day has one puzzle, on every device and at any time.
  assert.deepEqual(puzzle, (puzzles[`${game} ${day}`] ??= puzzle));
}

async function checkTab({ now, puzzles }, device, tab) {
  const { model } = device;
  const shown = await tab.read();
  const today = todayOn(device, shown.game, now);
  checkDay(tab, shown, model, today);
  assert.deepEqual({ stored: shown.stored }, { stored: model.scores() });
  assert.deepEqual({ stats: shown.stats }, { stats: model.stats(shown.game, today) });
  checkBoard(shown, model, today, puzzles);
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
