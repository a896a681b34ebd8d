// The player's record in the series of one puzzle: statistics and streaks.
import { statsOf, type History, type Stats } from '../engine/statistics.js';
import { canStillCount, closingDay, type Puzzle } from './puzzle.js';

function statsOn({ game, rhythm }: Puzzle, history: History, day: number): Stats {
  return game.issues?.stats(history, day) ?? statsOf(history, day, rhythm);
}

/** The day of the puzzle that was current yesterday, if the player can still finish it in time. */
export function unfinishedDay({ game, rhythm, today, saveOn }: Puzzle): number | undefined {
  if (game.issues?.isSequence) return undefined;
  const day = rhythm.day(rhythm.turn(today() - 1));
  const closesOn = closingDay(rhythm, day);
  return closesOn === today() && canStillCount(saveOn(day), closesOn, today()) ? day : undefined;
}

export function currentStats(puzzle: Puzzle, history: History): Stats {
  const today = puzzle.today();
  // Until today's game is finished, yesterday's unfinished one keeps the streak alive.
  const isHeldOpen = unfinishedDay(puzzle) !== undefined && !history.get(today)?.scores.length;
  return statsOn(puzzle, history, isHeldOpen ? today - 1 : today);
}

/** The streak as it stood when this puzzle was begun. */
export function streakBefore(puzzle: Puzzle, history: History): number {
  const earlier = new Map([...history].filter(([slot]) => slot < puzzle.slot));
  return statsOn(puzzle, earlier, puzzle.day).streak;
}
