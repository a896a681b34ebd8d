// Deals practice puzzles.
import type { Puzzle } from './puzzle.js';

const DRAWS = 100;
const FAR = 100_000;

/** The deal of a day far off: never today's and, while there is a choice, neither tomorrow's nor the `last` one. */
export function practiceDeal({ game, today }: Puzzle, last?: string): string | undefined {
  const [todays, tomorrows] = [0, 1].map((ahead) => game.deal(today() + ahead));
  let second: string | undefined;
  for (let draw = 0; draw < DRAWS; draw++) {
    const deal = game.deal(today() + Math.ceil(Math.random() * FAR));
    if (deal === todays) continue;
    if (deal !== tomorrows && deal !== last) return deal;
    second = deal;
  }
  return second;
}
