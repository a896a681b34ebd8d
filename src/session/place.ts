// Where the player is: the list, day, practice or challenge that they have chosen.
import type { Choice } from '../engine/game.js';
import type { Options } from './options.js';

/** Laid over the page's own options. `lang` is the way out when a language cannot be loaded. */
export type Place = Readonly<Choice & { lang?: string }>;

/** Whatever the page asks for. */
export const AS_THE_PAGE_ASKS: Place = {};

const TODAY: Place = { challenge: '', mode: '', day: 'today' };

const languageIn = ({ lang }: Place): Place => (lang ? { lang } : {});

/** Another puzzle of the list that is being played, unless the choice names another list. */
export const placeOf = (choice: Choice, from: Place): Place => ({ ...from, ...TODAY, ...choice });

/** Today's puzzle of the page's own list. */
export const homeOf = (place: Place): Place => ({ ...TODAY, ...languageIn(place) });

/** Where a new day finds the player: at the page's own puzzle, but not back in a challenge. */
export const nextMorningOf = (place: Place): Place =>
  isChosen(place) ? { challenge: '', ...languageIn(place) } : place;

/** Whether the player has picked a puzzle, as opposed to taking the page's. */
export const isChosen = (place: Place): boolean => place.day !== undefined;

/** Whether the player has picked another edition or ladder target than the page's. */
export function isOtherList(place: Place, page: Options): boolean {
  const differs = (name: 'edition' | 'target' | 'from'): boolean =>
    place[name] !== undefined && place[name] !== (page[name] ?? '');
  return differs('edition') || differs('target') || differs('from');
}

/** Whether the player has left the page's daily puzzle for another kind. */
export const isDetour = (mode: string, place: Place, page: Options): boolean =>
  isChosen(place) && (mode !== 'daily' || isOtherList(place, page));
