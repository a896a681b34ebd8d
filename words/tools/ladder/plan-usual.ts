// Plans a season of fair ladders to the usual target.
import { hash, shuffle } from '../../../src/engine/random.js';
import { isFittingPar } from '../../../src/games/ladder/launch-starts.js';
import type { Routes } from '../../../src/games/ladder/routes.js';
import { byWeekday, WEEK, weekdayOf } from '../../../src/games/ladder/seasons.js';

interface Candidate {
  start: string;
  par: number;
  /** The last two words before the target, on the route that the game shows. */
  ending: string[];
}

/** A start should not come back within this many days of its last turn in the season before. */
export const REST_DAYS = 90;

/** What it costs to use a word again, by how many days ago it last ended a ladder. */
const ECHO_COSTS = [1000, 30, 10, 3, 1];

function candidatesAmong(words: readonly string[], routes: Routes): Candidate[] {
  const fair = words.filter((word) => isFittingPar(routes.pars.get(word)) && routes.isFair(word));
  return shuffle(fair, hash(routes.target)).map((start) => {
    const route = routes.best(start)!;
    return { start, par: route.length, ending: route.slice(-3, -1) };
  });
}

/** The cost of all the echoes between one day's ending and those of the days around it. */
function echoesAround(plan: readonly Candidate[], day: number): number {
  let cost = 0;
  for (const [index, echo] of ECHO_COSTS.entries()) {
    for (const other of [day - index - 1, day + index + 1]) {
      const { ending } = plan.at(other % plan.length)!;
      const shared = plan[day].ending.filter((word, place) => word === ending[place]);
      cost += echo * shared.length;
    }
  }
  return cost;
}

/** Swaps days of the same weekday for as long as that makes neighbouring days less alike. */
function vary(plan: Candidate[], recent: readonly string[]): void {
  const isTired = (day: number): boolean => recent.includes(plan[day].start, day);
  const costOf = (day: number): number =>
    echoesAround(plan, day) + (isTired(day) ? ECHO_COSTS[0] : 0);
  const swap = (a: number, b: number): void => {
    [plan[a], plan[b]] = [plan[b], plan[a]];
  };
  let hasImproved = true;
  while (hasImproved) {
    hasImproved = false;
    for (let a = 0; a < plan.length; a++) {
      for (let b = a + WEEK; b < plan.length; b += WEEK) {
        const before = costOf(a) + costOf(b);
        swap(a, b);
        if (costOf(a) + costOf(b) < before) hasImproved = true;
        else swap(a, b);
      }
    }
  }
}

/**
 * The starts of a season that begins on `firstDay`: each fair word once, in whole weeks that run
 * from easy to hard. `recent` has the starts of the `REST_DAYS` before it, oldest first.
 */
export function planUsual(
  words: readonly string[],
  routes: Routes,
  { firstDay, recent }: { firstDay: number; recent: readonly string[] },
): string[] {
  const easiestFirst = candidatesAmong(words, routes).sort((a, b) => a.par - b.par);
  const groups = byWeekday(easiestFirst).map((group, weekday) => shuffle(group, weekday));
  const plan = Array.from(
    { length: groups[0].length * WEEK },
    (_, index) => groups[weekdayOf(firstDay + index)][Math.floor(index / WEEK)],
  );
  vary(plan, recent);
  return plan.map(({ start }) => start);
}
