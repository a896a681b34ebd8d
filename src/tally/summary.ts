// Turns stored counts into what a caller is told.
import type { Scale } from '../engine/manifest.js';
import type { Score } from '../engine/rulebook.js';
import { averageOf, countBetween, topScores, type Distribution } from '../engine/statistics.js';

/** How many results have each score, and how many are losses. */
export type Counts = Distribution & { lost?: number };

export interface Figures {
  /** Losses included. */
  plays: number;
  lost: number;
  /** Of the scores, so without the losses; 0 if there are none. */
  average: number;
  distribution: Distribution;
}

export interface Period extends Figures {
  /** The five best scores, best first. Equal scores each take a place. */
  top: number[];
}

export interface Summary {
  /** Repeats the request's `list`. That is how a widget knows a service that counts lists apart. */
  list?: string;
  today: Period;
  month: Period;
  overall: Period;
}

/** One day of an ordinary game, or one issue of a list. */
export interface Issue extends Figures {
  day: number;
}

export interface IssuePage {
  /** Newest first. */
  issues: Issue[];
  /** The `before` that asks for the following page, if there is one. */
  next?: number;
}

export function figuresOf(rows: readonly Counts[]): Figures {
  const sum: Record<string, number> = {};
  for (const counts of rows) {
    for (const [score, count] of Object.entries(counts)) sum[score] = (sum[score] ?? 0) + count;
  }
  const { lost = 0, ...distribution }: Counts = sum;
  const plays = lost + countBetween(distribution, 0, Infinity);
  return { plays, lost, average: averageOf(distribution), distribution };
}

export function periodOf(rows: readonly Counts[], { forPoints }: Scale): Period {
  const figures = figuresOf(rows);
  return { ...figures, top: topScores(figures.distribution, forPoints) };
}

/** One more than the number of better results. Every score is better than a loss. */
export function rankOf(score: Score, { distribution }: Period, { forPoints }: Scale): number {
  if (score === null) return 1 + countBetween(distribution, 0, Infinity);
  if (forPoints) return 1 + countBetween(distribution, score + 1, Infinity);
  return 1 + countBetween(distribution, 0, score - 1);
}
