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
  /** These two repeat the request's. */
  list?: string;
  issue?: number;
  /** The day or issue that was asked for. */
  today: Period;
  /** The day's calendar month. An issue has no date, so its month is the issue alone. */
  month: Period;
  overall: Period;
}

/** One day or issue of a series. */
export interface PuzzleFigures extends Figures {
  issue?: number;
  /** An issue has the day of its first result. */
  day: number;
}

export interface IssuePage {
  /** Issues from the highest number down, then days from the newest. */
  issues: PuzzleFigures[];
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
