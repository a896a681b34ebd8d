// The games that share one box, and how each stands today. It reads saves, and loads no game.
import { dayAt, newestDay, parseDate } from '../engine/calendar.js';
import { readSave, type Save } from '../engine/save.js';
import { MANIFESTS, type GameName } from '../games/catalogue.js';
import type { Sentences } from '../generated/sentences/frame.js';
import { languageOf } from '../languages/languages.js';
import type { Store } from '../platform/store.js';
import type { PageOptions } from '../session/options.js';

/** The move by which a game gives a hint, and the sign of a result that had help. */
const HINT = '?';
const HELP_SIGN = '💡';

export interface Tab {
  game: GameName;
  /** Its save. `null` if it is unplayed, and absent while only the game itself could tell. */
  save?: Save | null;
}

/** Whether the page asks a game for one of its ordinary daily puzzles, whose save has a known key. */
export function isOrdinary(game: GameName, page: PageOptions): boolean {
  const isAnotherList = MANIFESTS[game].listOptions.some((name) => page[name]);
  return !page.preview && !isAnotherList && page.mode !== 'practice';
}

/** The day in a time zone, or on the device if there is no such zone, which the session names. */
export function todayIn(timeZone?: string): number {
  try {
    return dayAt(Date.now(), timeZone || 'local');
  } catch {
    return dayAt(Date.now());
  }
}

/** The day that the page names, by its number or its date. */
export const namedDay = ({ day = '' }: PageOptions): number | undefined =>
  /^\d+$/.test(day) ? Number(day) : parseDate(day);

/** The save under a key, once it has a move. */
export function begunSave(store: Store, key: string): Save | null {
  const save = readSave(store.get(key));
  return save?.moves.length || save?.scores.length ? save : null;
}

export function ordinarySave(game: GameName, page: PageOptions, store: Store): Save | null {
  const keyOn = (day: number): string => `five.${game}.${languageOf(page.lang)}.${day}`;
  const named = namedDay(page);
  if (named !== undefined) return begunSave(store, keyOn(named));
  const newest = newestDay(Date.now());
  // Setting up a time zone's clock is slow, so it is skipped if there is no recent save.
  if (![0, 1, 2].some((back) => store.get(keyOn(newest - back)))) return null;
  const gamesDay = todayIn(page.timeZone || MANIFESTS[game].timeZone);
  // West of a game's own zone, its next puzzle opens while the last is still the player's.
  const playersDay = Math.min(gamesDay, todayIn(page.timeZone));
  return begunSave(store, keyOn(gamesDay)) ?? begunSave(store, keyOn(playersDay));
}

export const isFinished = ({ save }: Tab): boolean => !!save?.scores.length;

function progressOf(game: GameName, { moves, scores: [score] }: Save, strings: Sentences): string {
  if (score === null) return strings.lost({ game });
  if (score !== undefined) return strings.won({ game, score });
  // An aid is kept among the moves as a sign.
  return strings.playing({ game, moves: moves.filter((move) => /\p{L}/u.test(move)).length });
}

/** A few characters on how a game stands. A replay does not change them. */
export function standingOf({ game, save }: Tab, strings: Sentences): string {
  if (!save) return save === null ? strings.unplayed : '';
  const progress = progressOf(game, save, strings);
  return save.clued || save.moves.includes(HINT) ? `${progress} ${HELP_SIGN}` : progress;
}
