// What the pages know about a game before it has loaded.
import { DEFAULT_GAME, gameNamed, MANIFESTS } from '../games/catalogue.js';

/** The height in pixels that a game takes when it is given the choice. */
export const GAME_HEIGHT = 640;

const LONGEST_TITLE = 80;

/** The attribute for a property: `words-src` for `wordsSrc`. */
export const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Whether attributes play a writer's own list. A game that takes no list ignores one. */
export function hasWritersList(attributes: Record<string, string>): boolean {
  const game = gameNamed(attributes.game);
  const takesList = game !== undefined && MANIFESTS[game].options.includes('words');
  return takesList && Boolean(attributes.words || attributes['words-src']);
}

/** The name of the writer's list, or else of the game. */
export function titleOf(attributes: Record<string, string>): string {
  const name = attributes.name?.replace(/\s+/g, ' ').trim().slice(0, LONGEST_TITLE);
  if (name && hasWritersList(attributes)) return name;
  return MANIFESTS[gameNamed(attributes.game) ?? DEFAULT_GAME].title;
}
