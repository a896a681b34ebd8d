// Deals practice puzzles, which must spoil no puzzle that is to come.
import type { Puzzle } from './puzzle.js';

const DRAWS = 100;
const FURTHEST_DAY = 100_000;

/** The only deals that practice may use, if not all. Of a writer's, those the player has finished. */
function poolOf({ writer, game }: Puzzle): string[] | undefined {
  if (!writer) return game.edition?.practicePool?.();
  const listed = new Set(writer.list?.issues.map(({ answer }) => answer));
  const finished = [...writer.history.saves.values()].filter(({ scores }) => scores.length);
  return finished.map(({ deal }) => deal).filter((deal) => listed.has(deal));
}

/** Whether practice may use a deal today. One that was fair when it was dealt may not be now. */
export function isFairPractice(puzzle: Puzzle, deal: string): boolean {
  return deal !== puzzle.game.deal(puzzle.today()) && (poolOf(puzzle)?.includes(deal) ?? true);
}

/** Whether practice has anything to deal: our own words, or else some of the writer's. */
export function canPractise(puzzle: Puzzle): boolean {
  return (
    puzzle.hasOurWords ||
    !!poolOf(puzzle)?.some((deal) => deal !== puzzle.game.deal(puzzle.today()))
  );
}

/**
 * A random deal from the pool, or else that of a day far ahead. It is never today's and, while
 * there is a choice, neither tomorrow's nor the `last` one.
 */
export function practiceDeal(
  puzzle: Puzzle,
  random: () => number,
  last?: string,
): string | undefined {
  const { game, today } = puzzle;
  const pool = poolOf(puzzle);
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
