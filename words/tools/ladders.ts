// The ladder's distances as the word sources give them on a day.
import { wordsOn } from '../../src/engine/lexicon.js';
import {
  distancesTo,
  neighboursAmong,
  type Distances,
  type Neighbours,
} from '../../src/games/ladder/graph.js';
import type { Sources } from './lists.js';
import { lexiconOf } from './pack.js';

export interface Ladders {
  neighbours: Neighbours;
  pars: Distances;
  /** The distances when no coarse word is stepped on. */
  clean: Distances;
}

/** The target is the row of `starts.tsv` with par 0. */
export const targetOf = (sources: Sources): string | undefined =>
  sources.rows('starts.tsv').find(([, par]) => par === '0')?.[0];

export function laddersOn(sources: Sources, target: string, day: number): Ladders {
  const neighbours = neighboursAmong(wordsOn(lexiconOf(sources, 4), day));
  const coarse = new Set(sources.words('coarse.txt'));
  return {
    neighbours,
    pars: distancesTo(target, neighbours),
    clean: distancesTo(target, neighbours, (word) => !coarse.has(word)),
  };
}

/** The starts in force on a day. */
export function startsOn(sources: Sources, day: number): string[] {
  const launch = sources
    .rows('starts.tsv')
    .filter(([, par]) => par !== '0')
    .map(([word]) => word);
  const changes = sources.changes('starts').filter((change) => change.day <= day);
  return launch.map((start) =>
    changes.reduce((now, { word, replacement }) => (now === word ? replacement! : now), start),
  );
}
