// Measures a round of ladders: how many are fair, and how varied they are.
import type { Ladders } from '../../../src/games/ladder/ladders.js';
import { WEEK, weekdayOf, type Ladder } from '../../../src/games/ladder/seasons.js';
import { counted } from '../command.js';

/** Only the latest target's routes are kept, so this is the quickest order in which to ask. */
const byTarget = (round: readonly Ladder[]): Ladder[] =>
  [...round].sort((a, b) => a.target.localeCompare(b.target));

/** The ladders whose par ordinary words cannot make. */
export const unfairAmong = ({ round, routesTo }: Ladders): Ladder[] =>
  byTarget(round).filter(({ start, target }) => !routesTo(target).isFair(start));

/** Lines on one round: its length, its fairness, its pars through the week and its endings. */
export function describeRound(ladders: Ladders): string[] {
  const { round, first, routesTo } = ladders;
  const bestRoutes = new Map(
    byTarget(round).map((ladder) => [ladder, routesTo(ladder.target).best(ladder.start) ?? []]),
  );
  const routes = round.map((ladder) => bestRoutes.get(ladder)!);
  const averagePars = Array.from({ length: WEEK }, (_, weekday) => {
    const own = routes.filter((_, index) => weekdayOf(first + index) === weekday);
    return (own.flat().length / own.length).toFixed(1);
  });
  const lastSteps = routes.map((route) => route.at(-2));
  const echoes = lastSteps.filter((word, index) => word === lastSteps[index - 1]);
  const fair = round.length - unfairAmong(ladders).length;
  return [
    `${counted(round.length, 'day')}, of which ${fair.toLocaleString('en')} are fair.`,
    `Average par from Monday to Sunday: ${averagePars.join(', ')}.`,
    `${counted(new Set(lastSteps).size, 'word')} serve as the last step; ` +
      `it is that of the day before on ${counted(echoes.length, 'day')}.`,
  ];
}
