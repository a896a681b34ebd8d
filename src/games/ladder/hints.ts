// What a hint advises.
import { standingWords, topOf, type Board } from './board.js';
import type { Routes } from './routes.js';

export interface Hint {
  word: string;
  /** The word is on the ladder already. Stepping back to it is free, unlike climbing to it. */
  isBehind: boolean;
}

/**
 * Where ordinary words can make par, hints keep to them, at the cost of one move at most. Elsewhere
 * they take the shortest way.
 */
function hintedRoute(board: Board, routes: Routes): string[] | undefined {
  const top = topOf(board);
  const best = routes.best(top);
  const ordinary = routes.isFair(board.start) ? routes.ordinary(top) : undefined;
  return best && ordinary?.length === best.length + 1 ? ordinary : best;
}

export function hintFor(board: Board, routes: Routes): Hint | undefined {
  const route = hintedRoute(board, routes);
  if (!route?.length) return undefined;
  const standing = standingWords(board);
  const behind = route.filter((word) => standing.includes(word)).at(-1);
  return behind ? { word: behind, isBehind: true } : { word: route[0], isBehind: false };
}
