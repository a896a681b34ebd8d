// Where the player is: the list, day, practice or challenge that they have chosen. A tab remembers
// it, so that a reload returns there.
import { dayAt, isoDate } from '../engine/calendar.js';
import type { Choice } from '../engine/game.js';
import { hash } from '../engine/random.js';
import { FORMAT, readRecord, readSave } from '../engine/save.js';
import type { Platform } from '../platform/platform.js';
import type { ActiveGame } from './active-game.js';
import { STILL_PLAYING_MS } from './open.js';
import { puzzleOptions, type PageOptions } from './options.js';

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

/** Whether the player has picked another list than the page's, with a choice of a game's own. */
export function isOtherList(place: Place, page: PageOptions): boolean {
  const names = Object.keys(place) as (keyof Place)[];
  const ofLists = names.filter((name) => !(name in TODAY) && name !== 'lang');
  return ofLists.some((name) => place[name] !== (page[name] ?? ''));
}

/** Whether the player has left the page's daily puzzle for another kind. */
export const isDetour = (mode: string, place: Place, page: PageOptions): boolean =>
  isChosen(place) && (mode !== 'daily' || isOtherList(place, page));

interface Memory {
  place: Place;
  /** The storage key of the game that was opened there, and when that was. */
  key: string;
  openedAt: number;
}

/** One for each widget of each page. A challenge's link is left out, since leaving removes it. */
function memoryKey(platform: Platform, page: PageOptions): string {
  const widget = JSON.stringify([platform.pagePath(), puzzleOptions({ ...page, challenge: '' })]);
  return `five.place.${hash(widget).toString(36)}`;
}

export function rememberPlace(active: ActiveGame, place: Place, page: PageOptions): void {
  const { platform, store } = active.services;
  if (!store.lasting) return;
  const key = memoryKey(platform, page);
  const asksForToday = !page.day && page.mode !== 'practice';
  const isToday = place.day === 'today' && !isDetour(active.puzzle.mode, place, page);
  if (!isChosen(place) || (isToday && asksForToday)) {
    platform.tabStore.write(key, null);
    return;
  }
  // The day is spelt out, since "today" may be another one by the time of the reload.
  const { issue, day: puzzleDay } = active.puzzle;
  const exactDay = issue === undefined ? isoDate(puzzleDay) : `${issue}`;
  const day = active.isCounted ? exactDay : place.day;
  const openedAt = platform.clock.now();
  const memory: Memory = { place: { ...place, day }, key: active.puzzle.key(), openedAt };
  platform.tabStore.write(key, JSON.stringify({ v: FORMAT, ...memory }));
}

/** The place that was remembered, if the player was there today or just now. */
export function recallPlace(platform: Platform, page: PageOptions): Place | undefined {
  if (page.preview || page.challenge) return undefined;
  const record = readRecord(platform.tabStore.get(memoryKey(platform, page)));
  if (typeof record !== 'object') return undefined;
  const { place, key, openedAt } = record as unknown as Memory;
  const now = platform.clock.now();
  const seenAt = Math.max(openedAt, readSave(platform.store.get(key))?.touched ?? 0);
  const isFresh = dayAt(seenAt) === dayAt(now) || Math.abs(now - seenAt) < STILL_PLAYING_MS;
  return isFresh ? place : undefined;
}
