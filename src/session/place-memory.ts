// Remembers, for one tab, a game that the player picked, so that a reload returns to it.
import { dayAt, isoDate } from '../engine/calendar.js';
import { hash } from '../engine/random.js';
import { FORMAT, readRecord, readSave } from '../engine/save.js';
import type { Platform } from '../platform/platform.js';
import type { ActiveGame } from './active-game.js';
import { STILL_PLAYING_MS } from './open.js';
import { puzzleOptions, type PageOptions } from './options.js';
import { isChosen, type Place } from './place.js';

interface Memory {
  place: Place;
  /** The storage key of the game that was opened there, and when that was. */
  key: string;
  openedAt: number;
}

/** One for each widget of each page. A challenge's link is left out, since leaving removes it. */
function keyOf(platform: Platform, page: PageOptions): string {
  const widget = JSON.stringify([platform.pagePath(), puzzleOptions({ ...page, challenge: '' })]);
  return `five.place.${hash(widget).toString(36)}`;
}

export function rememberPlace(active: ActiveGame, place: Place, page: PageOptions): void {
  const { platform, store } = active.services;
  if (!store.lasting) return;
  const key = keyOf(platform, page);
  if (!isChosen(place)) {
    platform.tabStore.write(key, null);
    return;
  }
  // The day is spelt out, since "today" may be another one by the time of the reload.
  const { issue, day: puzzleDay } = active.puzzle;
  const exactDay = issue === undefined ? isoDate(puzzleDay) : `${issue}`;
  const day = active.isCounted ? exactDay : place.day;
  const openedAt = platform.clock.now();
  const memory: Memory = { place: { ...place, day }, key: active.puzzle.key, openedAt };
  platform.tabStore.write(key, JSON.stringify({ v: FORMAT, ...memory }));
}

/** The place that was remembered, if its game is under way and was played today or just now. */
export function recallPlace(platform: Platform, page: PageOptions): Place | undefined {
  if (page.preview || page.challenge) return undefined;
  const record = readRecord(platform.tabStore.get(keyOf(platform, page)));
  if (typeof record !== 'object') return undefined;
  const { place, key, openedAt } = record as unknown as Memory;
  const save = readSave(platform.store.get(key));
  if (!save || save.scores.length >= save.attempt) return undefined;
  const isBegun = save.moves.length > 0 || !!save.draft || !!save.clued;

  const now = platform.clock.now();
  const playedAt = save.touched ?? openedAt;
  const isFresh = dayAt(playedAt) === dayAt(now) || Math.abs(now - playedAt) < STILL_PLAYING_MS;
  return isBegun && isFresh ? place : undefined;
}
