// The list of games, from which the element, the site, the service and the tests take theirs.
import type { Manifest } from '../engine/manifest.js';
import * as all from './all.js';

export type GameName = keyof typeof all;

export const MANIFESTS: Record<GameName, Manifest> = all;

export const GAMES = (Object.keys(all) as GameName[]).sort(
  (a, b) => MANIFESTS[a].order - MANIFESTS[b].order,
);

export const DEFAULT_GAME = GAMES[0];

/** The game that an attribute names: the default for an empty one, and nothing for a bad one. */
export function gameNamed(name?: string | null): GameName | undefined {
  return name ? GAMES.find((game) => game === name) : DEFAULT_GAME;
}

/** The names in the `games` attribute, in its order. One that is no game's is `undefined`. */
export const gamesNamed = (attribute = ''): (GameName | undefined)[] =>
  [...new Set(attribute.toLowerCase().match(/[^\s,]+/g))].map(gameNamed);

/** Whether a game plays writers' words, and so is the same code in every language. */
export const playsAnyWords = (game: GameName): boolean => MANIFESTS[game].options.includes('word');
