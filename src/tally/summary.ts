// Turns stored counts into what a caller is told.
import type { Score } from '../engine/rulebook.js';
import { averageOf, countBetween, topScores, type Distribution } from '../engine/statistics.js';
import type { Scale } from './games.js';

/** How many results have each score, and how many are losses. */
export type Counts = Distribution & { lost?: number };

export interface Period {
  /** Losses included. */
  plays: number;
  lost: number;
  /** Of the scores, so without the losses; 0 if there are none. */
  average: number;
  distribution: Distribution;
  /** The five best scores, best first. Equal scores each take a place. */
  top: number[];
}

export type Summary = Record<'today' | 'month' | 'overall', Period>;

export function periodOf(rows: readonly Counts[], { forPoints }: Scale): Period {
  const sum: Record<string, number> = {};
  for (const counts of rows)
    for (const [score, count] of Object.entries(counts)) sum[score] = (sum[score] ?? 0) + count;
  const { lost = 0, ...distribution }: Counts = sum;
  const plays = lost + countBetween(distribution, 0, Infinity);
  return {
    plays,
    lost,
    average: averageOf(distribution),
    distribution,
    top: topScores(distribution, forPoints),
  };
}

/** One more than the number of better results. Every score is better than a loss. */
export function rankOf(score: Score, { distribution }: Period, { forPoints }: Scale): number {
  if (score === null) return 1 + countBetween(distribution, 0, Infinity);
  return (
    1 +
    (forPoints
      ? countBetween(distribution, score + 1, Infinity)
      : countBetween(distribution, 0, score - 1))
  );
}
