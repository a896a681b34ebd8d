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
  for (const score of scores) {
    if (score !== null) distribution[score] = (distribution[score] ?? 0) + 1;
  }
  return distribution;
}

/** How many results have a score from `low` to `high`. */
export function countBetween(distribution: Distribution, low: number, high: number): number {
  let total = 0;
  for (const [score, count] of Object.entries(distribution)) {
    if (Number(score) >= low && Number(score) <= high) total += count;
  }
  return total;
}

/** The mean score, or 0 if there is none. */
export function averageOf(distribution: Distribution): number {
  let sum = 0;
  for (const [score, count] of Object.entries(distribution)) sum += Number(score) * count;
  const results = countBetween(distribution, 0, Infinity);
  return results ? sum / results : 0;
}

const TOP = 5;

/** The five best scores, best first. Equal scores each take a place. */
export const topScores = (distribution: Distribution, forPoints?: boolean): number[] =>
  Object.keys(distribution)
    .map(Number)
    .sort((a, b) => (forPoints ? b - a : a - b))
    .flatMap((score) => Array<number>(Math.min(TOP, distribution[score])).fill(score))
    .slice(0, TOP);

/** The turn whose result decides the current streak, if any does. */
function latestTurn(finished: ReadonlyMap<number, unknown>, now: number): number | undefined {
  let latest = [now, now - 1, now + 1].find((turn) => finished.has(turn));
  if (latest === undefined) return undefined;
  // After a flight west or with a wrong clock there can be results beyond today. They count if
  // they follow on without a gap.
  while (finished.has(latest + 1)) latest++;
  return latest;
}

/** Counts each day's first finish. A late one is a game played, but no part of any streak. */
export function statsOf(history: History, today: number, rhythm: Rhythm = DAILY): Stats {
  const scores: Score[] = [];
  /** For each turn that was finished on time, the run of wins that ends with it. */
  const runs = new Map<number, number>();
  let bestStreak = 0;
  for (const day of [...history.keys()].sort((a, b) => a - b)) {
    const save = history.get(day)!;
    const score = save.scores[0];
    if (score === undefined) continue;
    scores.push(score);
    if (save.when === 'late') continue;
    const turn = rhythm.turn(day);
    const run = score === null ? 0 : (runs.get(turn - 1) ?? 0) + 1;
    runs.set(turn, run);
    bestStreak = Math.max(bestStreak, run);
  }
  const latest = latestTurn(runs, rhythm.turn(today));
  const streak = latest === undefined ? 0 : runs.get(latest)!;
  const won = scores.filter((score) => score !== null).length;
  return { played: scores.length, won, streak, bestStreak, distribution: distributionOf(scores) };
}

const isWon = (save?: Save): boolean => typeof save?.scores[0] === 'number';

/** How many issues are won one after another, going up or down from the one beside `number`. */
export function runOfIssues(
  history: History,
  number: number,
  step: 1 | -1,
  isUnplayable: (number: number) => boolean,
): number {
  let run = 0;
  for (let next = number + step; ; next += step) {
    const save = history.get(next);
    if (isWon(save)) run++;
    else if (save?.scores.length || !isUnplayable(next)) return run;
  }
}

/**
 * Counts issues by number, whenever they were played. The streak is the run that holds the issue
 * `shown`, or that ends just before it while it is unfinished. It steps over unplayable numbers.
 */
export function statsByIssue(
  history: History,
  shown: number,
  isUnplayable: (number: number) => boolean,
): Stats {
  const run = (number: number, step: 1 | -1): number =>
    runOfIssues(history, number, step, isUnplayable);
  const runHolding = (number: number): number => run(number, -1) + 1 + run(number, 1);
  const scores = [...history.values()].flatMap(({ scores: [first] }) =>
    first === undefined ? [] : [first],
  );
  const wins = [...history.keys()].filter((number) => isWon(history.get(number)));
  const firstsOfRuns = wins.filter((number) => !isWon(history.get(number - 1)));

  const own = history.get(shown);
  const streakUnlessWon = own?.scores.length ? 0 : run(shown, -1);
  return {
    played: scores.length,
    won: wins.length,
    streak: isWon(own) ? runHolding(shown) : streakUnlessWon,
    bestStreak: Math.max(0, ...firstsOfRuns.map(runHolding)),
    distribution: distributionOf(scores),
  };
}
