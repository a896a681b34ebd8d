// Plans a season of fair ladders that have a new start and a new target each day.
import { shuffle } from '../../../src/engine/random.js';
import { Routes } from '../../../src/games/ladder/routes.js';
import { weekdayOf, type Ladder } from '../../../src/games/ladder/seasons.js';
import type { Vocabulary } from '../../../src/games/ladder/words.js';
import { Problem } from '../command.js';

/** From Monday to Sunday. */
const PARS = [4, 4, 5, 5, 6, 6, 7];
/** A word rests for at least this many days after it has been a start or a target. */
const REST_DAYS = 30;

/** A ladder and its reverse are one puzzle. */
const pairOf = ({ start, target }: Ladder): string => [start, target].sort().join(' ');

export interface DailyPlan {
  firstDay: number;
  days: number;
  /** The ladders of all earlier days, oldest first. None is played again. */
  earlier: readonly Ladder[];
}

/** Each day takes the target that has waited longest, and then the start that has. */
export function planDaily(
  words: readonly string[],
  vocabulary: Vocabulary,
  { firstDay, days, earlier }: DailyPlan,
): Ladder[] {
  const routes = new Map(words.map((word) => [word, new Routes(word, vocabulary)]));
  const pairs = new Set<string>();
  const lastDays = new Map<string, number>();

  function record(ladder: Ladder, day: number): void {
    pairs.add(pairOf(ladder));
    lastDays.set(ladder.start, day);
    lastDays.set(ladder.target, day);
  }

  function choose(day: number): Ladder {
    const waited = (word: string): number => day - (lastDays.get(word) ?? -REST_DAYS);
    // Waits are compared in whole rests, so that the words do not come round in a fixed order.
    const rests = (word: string): number => Math.floor(waited(word) / REST_DAYS);
    const rested = shuffle(words, day).filter((word) => rests(word) > 0);
    rested.sort((a, b) => rests(b) - rests(a));
    for (const target of rested) {
      const toTarget = routes.get(target)!;
      const fits = (start: string): boolean =>
        toTarget.pars.get(start) === PARS[weekdayOf(day)] && toTarget.isFair(start);
      const start = rested.filter(fits).find((start) => !pairs.has(pairOf({ start, target })));
      if (start) return { start, target };
    }
    throw new Problem('ordinary-4.tsv marks too few words as “target” for a season of ladders.');
  }

  earlier.forEach((ladder, index) => record(ladder, firstDay - earlier.length + index));
  const plan: Ladder[] = [];
  for (let day = firstDay; day < firstDay + days; day++) {
    const ladder = choose(day);
    record(ladder, day);
    plan.push(ladder);
  }
  return plan;
}
