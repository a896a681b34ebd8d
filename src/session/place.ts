// Where the player is: the list, day, practice or challenge that they have chosen.
import type { Choice } from '../engine/game.js';

/** Laid over the page's own options. `lang` is the way out when a language cannot be loaded. */
export type Place = Readonly<Choice & { lang?: string }>;

/** Whatever the page asks for. */
export const AS_THE_PAGE_ASKS: Place = {};

const TODAY: Place = { challenge: '', mode: '', day: 'today' };

/** Another puzzle of the list that is being played, unless the choice names another list. */
export const placeOf = (choice: Choice, from: Place): Place => ({ ...from, ...TODAY, ...choice });

/** Today's puzzle of the page's own list. */
export const homeOf = ({ lang }: Place): Place => (lang ? { ...TODAY, lang } : TODAY);
