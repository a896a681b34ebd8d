// Statistics are worked out from saves keyed by day, never counted up, so nothing can count twice.
import { DAILY, type Rhythm } from './calendar.js';
import type { Score } from './rulebook.js';
import type { Save } from './save.js';

/** One game's saves, by day. */
export type History = ReadonlyMap<number, Save>;

/** How many results have each score. */
export type Distribution = Record<number, number>;

export interface Stats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  distribution: Distribution;
}

export function distributionOf(scores: readonly Score[]): Distribution {
  const distribution: Distribution = {};
  for (const score of scores)
    if (score !== null) distribution[score] = (distribution[score] ?? 0) + 1;
  return distribution;
}

/** How many results have a score from `low` to `high`. */
export const countBetween = (distribution: Distribution, low: number, high: number): number =>
  Object.entries(distribution).reduce(
    (sum, [score, count]) => (+score >= low && +score <= high ? sum + count : sum),
    0,
  );

/** The mean score, or 0 if there is none. */
export const averageOf = (distribution: Distribution): number =>
  Object.entries(distribution).reduce((sum, [score, count]) => sum + +score * count, 0) /
    countBetween(distribution, 0, Infinity) || 0;

const TOP = 5;

/** The five best scores, best first. Equal scores each take a place. */
export const topScores = (distribution: Distribution, forPoints?: boolean): number[] =>
  Object.keys(distribution)
    .map(Number)
    .sort((a, b) => (forPoints ? b - a : a - b))
    .flatMap((score) => Array<number>(Math.min(TOP, distribution[score])).fill(score))
    .slice(0, TOP);

/** Counts each day's first finish. A late one is a game played, but no part of any streak. */
export function statsOf(history: History, today: number, rhythm: Rhythm = DAILY): Stats {
  const scores: Score[] = [];
  const now = rhythm.turn(today);
  let run = 0;
  let last = -Infinity;
  let current = false;
  let streak = 0;
  let bestStreak = 0;
  for (const day of [...history.keys()].sort((a, b) => a - b)) {
    const save = history.get(day)!;
    const score = save.scores[0];
    if (score === undefined) continue;
    scores.push(score);
    if (save.when === 'late') continue;
    const turn = rhythm.turn(day);
    run = score === null ? 0 : turn === last + 1 ? run + 1 : 1;
    bestStreak = Math.max(bestStreak, run);
    // A result beyond today (a flight west, a wrong clock) extends the current run, but never replaces it.
    current =
      turn <= now
        ? turn >= now - 1
        : last < now - 1
          ? turn === now + 1
          : current && turn === last + 1;
    if (current) streak = run;
    last = turn;
  }
  const won = scores.filter((score) => score !== null).length;
  return { played: scores.length, won, streak, bestStreak, distribution: distributionOf(scores) };
}
