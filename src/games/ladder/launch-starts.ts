// The starts, and their order, before the first season. Released days rest on this file: its
// results may not change.
import { hash, shuffle } from '../../engine/random.js';
import { distancesTo, type Distances, type Neighbours } from './graph.js';

export const LOWEST_PAR = 4;
export const HIGHEST_PAR = 8;
const MOST_STARTS = 1137;
/** With fewer starts than this, a target would repeat itself within a month. */
export const FEWEST_STARTS = 31;

/** Whether a ladder is neither too short nor too long. A word with no route has no par. */
export const isFittingPar = (par?: number): boolean =>
  par !== undefined && par >= LOWEST_PAR && par <= HIGHEST_PAR;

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

/** The familiar words of fitting par, sorted. Of too many, those with the least detour stay. */
export function chooseStarts(
  target: string,
  neighbours: Neighbours,
  pars: Distances,
  familiar: ReadonlySet<string>,
): string[] {
  const detour = detours(target, neighbours, pars, familiar);
  const fitting = [...familiar].filter((word) => isFittingPar(pars.get(word)));
  return shuffle(fitting.sort(), hash(target))
    .sort((a, b) => detour(a) - detour(b))
    .slice(0, MOST_STARTS)
    .sort();
}

/** Playing order. Each par is spread evenly, so that every week has easier and harder days. */
export function arrange(starts: readonly string[], target: string, pars: Distances): string[] {
  const shuffled = shuffle(starts, hash(target));
  const placed: [place: number, word: string][] = [];
  for (const par of new Set(shuffled.map((word) => pars.get(word)))) {
    const group = shuffled.filter((word) => pars.get(word) === par);
    group.forEach((word, index) => placed.push([(index + 0.5) / group.length, word]));
  }
  return placed.sort(([a], [b]) => a - b).map(([, word]) => word);
}

/** A start that does not fit gives way to one from half the list away, so no other day moves. */
export function withStandIns(
  starts: readonly string[],
  fits: (start: string) => boolean,
): string[] {
  return starts.flatMap((start, index) => {
    if (fits(start)) return start;
    const far = (index + Math.floor(starts.length / 2)) % starts.length;
    return starts.slice(far).find(fits) ?? starts.find(fits) ?? [];
  });
}
