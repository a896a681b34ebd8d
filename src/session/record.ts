// The player's record in the series of one puzzle: statistics, streaks, and a game still to play.
import { runOfIssues, statsByIssue, statsOf, type Stats } from '../engine/statistics.js';
import { canStillCount, closingDay, type Puzzle } from './puzzle.js';
import type { Writer } from './writer/series.js';

/** Whether a list has left a number out, or has a bad row for it. Nobody could play that issue. */
function unplayableIn({ list }: Writer): (number: number) => boolean {
  const issues = list?.issues ?? [];
  const sound = new Set(issues.filter((issue) => !issue.fault).map(({ number }) => number));
  const numbers = issues.map(({ number }) => number);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  return (number) => number >= first && number <= last && !sound.has(number);
}

/** Whether the saves go by number, and not by day. */
const isByNumber = (writer?: Writer): writer is Writer => !!writer && writer.kind !== 'list';

/**
 * The day of an earlier puzzle that the player can still finish in time: one that they have begun,
 * or one whose date is still their own.
 */
export function unfinishedDay(puzzle: Puzzle): number | undefined {
  const { writer, rhythm, today, ownToday, saveOn } = puzzle;
  if (isByNumber(writer)) return undefined;
  const day = rhythm.day(rhythm.turn(today() - 1));
  const closesOn = closingDay(rhythm, day);
  if (closesOn !== today() || saveOn(day)?.scores.length) return undefined;
  const isStillOwn = day >= 0 && ownToday() < closesOn;
  return isStillOwn || canStillCount(saveOn(day), closesOn, today()) ? day : undefined;
}

export function currentStats(puzzle: Puzzle): Stats {
  const { writer, rhythm } = puzzle;
  const { saves } = puzzle.history;
  if (isByNumber(writer)) {
    // A sequence is played once through, so its streak is the one that reaches the furthest word.
    const finished = [...saves].filter(([, { scores }]) => scores.length).map(([number]) => number);
    const shown = writer.kind === 'sequence' ? Math.max(0, ...finished) : writer.slot;
    const stats = statsByIssue(saves, shown, unplayableIn(writer));
    return writer.kind === 'once' ? { ...stats, streak: 0, bestStreak: 0 } : stats;
  }
  const today = puzzle.today();
  // Until today's game is finished, an earlier one that can still count keeps the streak alive.
  const isHeldOpen = unfinishedDay(puzzle) !== undefined && !saves.get(today)?.scores.length;
  return statsOf(saves, isHeldOpen ? today - 1 : today, rhythm);
}

/** The streak as it stood when this puzzle was begun. */
export function streakBefore({ writer, history, day, rhythm }: Puzzle): number {
  if (isByNumber(writer)) return runOfIssues(history.saves, writer.slot, -1, unplayableIn(writer));
  const earlier = new Map([...history.saves].filter(([other]) => other < day));
  return statsOf(earlier, day, rhythm).streak;
}
