// Deals practice puzzles.
import type { Puzzle } from './puzzle.js';

const DRAWS = 100;
const FURTHEST_DAY = 100_000;

/**
 * The deal of a random day far ahead. It is never today's and, while there is a choice, neither
 * tomorrow's nor the `last` one. Gives nothing if every day has the same deal.
 */
export function practiceDeal(
  { game, today }: Puzzle,
  random: () => number,
  last?: string,
): string | undefined {
  const todays = game.deal(today());
  const tomorrows = game.deal(today() + 1);
  let secondChoice: string | undefined;
  for (let draw = 0; draw < DRAWS; draw++) {
    const deal = game.deal(today() + Math.ceil(random() * FURTHEST_DAY));
    if (deal === todays) continue;
    if (deal !== tomorrows && deal !== last) return deal;
    secondChoice = deal;
  }
  return secondChoice;
}
