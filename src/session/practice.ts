// Deals practice puzzles, which must spoil no puzzle that is to come.
import type { Puzzle } from './puzzle.js';

const DRAWS = 100;
const FURTHEST_DAY = 100_000;

/** Whether practice may use a deal today. One that was fair when it was dealt may not be now. */
export function isFairPractice({ game, today }: Puzzle, deal: string): boolean {
  return deal !== game.deal(today()) && (game.practicePool?.().includes(deal) ?? true);
}

/**
 * A random deal from the game's own pool, or else that of a day far ahead. It is never today's
 * and, while there is a choice, neither tomorrow's nor the `last` one.
 */
export function practiceDeal(
  { game, today }: Puzzle,
  random: () => number,
  last?: string,
): string | undefined {
  const pool = game.practicePool?.();
  const draw = (): string | undefined =>
    pool
      ? pool[Math.floor(random() * pool.length)]
      : game.deal(today() + Math.ceil(random() * FURTHEST_DAY));
  const todays = game.deal(today());
  const tomorrows = game.deal(today() + 1);
  let secondChoice: string | undefined;
  for (let draws = 0; draws < DRAWS; draws++) {
    const deal = draw();
    if (deal === todays) continue;
    if (deal !== tomorrows && deal !== last) return deal;
    secondChoice = deal;
  }
  return secondChoice;
}
