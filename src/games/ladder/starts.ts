// Which words a ladder starts from, and in what order. Released days rest on this file: its results may not change.
import { hash, shuffle } from '../../engine/random.js';
import { distancesTo, type Distances, type Neighbours } from './graph.js';

export const LOWEST_PAR = 4;
export const HIGHEST_PAR = 8;
const MOST_STARTS = 1137;
/** With fewer starts than this, a target would repeat itself within a month. */
export const FEWEST_STARTS = 31;

/** How many moves over par each familiar word needs when only familiar words are used. */
export function detours(
  target: string,
  neighbours: Neighbours,
  pars: Distances,
  familiar: ReadonlySet<string>,
): (word: string) => number {
  const plain = distancesTo(target, neighbours, (word) => familiar.has(word));
  return (word) => Math.min((plain.get(word) ?? Infinity) - pars.get(word)!, HIGHEST_PAR);
}

/** The familiar words of fitting par: first those that familiar words alone solve at par, then at one over, and so on. */
export function chooseStarts(
  target: string,
  neighbours: Neighbours,
  pars: Distances,
  familiar: ReadonlySet<string>,
): string[] {
  const detour = detours(target, neighbours, pars, familiar);
  const fitting = [...familiar].filter(
    (word) => pars.get(word)! >= LOWEST_PAR && pars.get(word)! <= HIGHEST_PAR,
  );
  return shuffle(fitting.sort(), hash(target))
    .sort((a, b) => detour(a) - detour(b))
    .slice(0, MOST_STARTS)
    .sort();
}

/** Playing order: each par is spread evenly along the list, so that every week has easier and harder days. */
export function arrange(starts: readonly string[], target: string, pars: Distances): string[] {
  const shuffled = shuffle(starts, hash(target));
  const placed: [place: number, word: string][] = [];
  for (const par of new Set(shuffled.map((word) => pars.get(word)))) {
    const group = shuffled.filter((word) => pars.get(word) === par);
    group.forEach((word, index) => placed.push([(index + 0.5) / group.length, word]));
  }
  return placed.sort(([a], [b]) => a - b).map(([, word]) => word);
}

/** Gives the place of each start that does not fit to one from the far side of the list, so that no other day moves. */
export function withStandIns(
  starts: readonly string[],
  fits: (start: string) => boolean,
): string[] {
  return starts.flatMap((start, index) => {
    if (fits(start)) return start;
    const far = (index + (starts.length >> 1)) % starts.length;
    return starts.slice(far).find(fits) ?? starts.find(fits) ?? [];
  });
}
