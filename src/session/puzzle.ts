// Which puzzle some options call for on one day, and where its save is kept.
import { DAILY, dayAt, isoDate, newestDay, parseDate, utcDay } from '../engine/calendar.js';
import type { Rhythm } from '../engine/calendar.js';
import type { LoadExtra } from '../engine/extras.js';
import type { Game, GameModule, Setup } from '../engine/game.js';
import type { Manifest } from '../engine/manifest.js';
import { isBegunOnTime, readSave, type Save } from '../engine/save.js';
import { gameNamed, GAMES, MANIFESTS, type GameName } from '../games/catalogue.js';
import type { Locale } from '../languages/en.js';
import type { Lang } from '../languages/languages.js';
import type { ExtrasFolder, Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import { loadWords } from './game-extras.js';
import { complaint, langOf, parseDay, type Options, type Takes } from './options.js';

const MODES = ['daily', 'practice'];

export type Mode = 'daily' | 'archive' | 'practice' | 'challenge';

/** What one puzzle is found and played with. */
export interface Services {
  platform: Platform;
  /** The device's store, or a preview's. */
  store: Store;
  extras: ExtrasFolder;
  load: LoadExtra;
  strings: Locale;
}

export interface Puzzle {
  name: GameName;
  manifest: Manifest;
  lang: Lang;
  game: Game;
  rhythm: Rhythm;
  mode: Mode;
  /** The day on which it opens. A puzzle that has no date has today. */
  day: number;
  /** Its number, in a writer's list that has issues. */
  issue?: number;
  /** What its save is filed under in its series: its day or, in a sequence, its number. */
  slot: number;
  /** Its day has not begun anywhere yet. */
  upcoming: boolean;
  /** What the storage keys of this game, language and edition start with. */
  series: string;
  key: string;
  /** The save of another day. A list with a first day may not run on that one. */
  saveOn(slot: number): Save | undefined;
  timeZone: string;
  /** Labels the countdown. */
  next: string;
  today(): number;
  /** The newest day that can be played. */
  latestDay(): number;
}

/** The first day on which the puzzle of a day is late. */
export const closingDay = (rhythm: Rhythm, day: number): number => rhythm.day(rhythm.turn(day) + 1);

/** A game that was begun on time still counts if it is finished on the first late day. */
export const canStillCount = (save: Save | undefined, closesOn: number, today: number): boolean =>
  isBegunOnTime(save) && today <= closesOn;

function isTimeZone(name: string): boolean {
  try {
    dayAt(0, name);
    return true;
  } catch {
    return false;
  }
}

/** Reads the options that every game has, or throws an error that names the bad one. */
function readOptions(
  options: Options,
  badValue: (attribute: string, takes: Takes) => Error,
): { name: GameName; timeZone: string; askedDay?: number } {
  const name = gameNamed(options.game);
  if (!name) throw badValue('game', GAMES);
  if (options.mode && !MODES.includes(options.mode)) throw badValue('mode', MODES);
  const timeZone = options.timeZone || MANIFESTS[name].timeZone;
  if (!isTimeZone(timeZone)) throw badValue('time-zone', 'zone');
  if (!options.day || options.day === 'today') return { name, timeZone };
  const askedDay = parseDay(options.day);
  if (askedDay === undefined) throw badValue('day', 'day');
  return { name, timeZone, askedDay: options.mode === 'practice' ? undefined : askedDay };
}

/** The puzzle that the options ask for, or else the one of `otherDay`. */
export async function puzzleFor(
  options: Options,
  module: GameModule,
  { platform, store, load, strings }: Services,
  otherDay?: number,
): Promise<Puzzle> {
  const badValue = (attribute: string, takes: Takes): Error =>
    new Error(complaint(strings, attribute, takes));
  const { name, timeZone, askedDay } = readOptions(options, badValue);
  const lang = langOf(options);
  const { now } = platform.clock;
  const previewDay = parseDate(options.preview ?? '');
  const today = (): number => previewDay ?? dayAt(now(), timeZone);
  const latestDay = (): number => previewDay ?? Math.max(today(), newestDay(now()));
  const prefixOf = (series?: string): string =>
    series ? `five.${name}.${lang}.${series}.` : `five.${name}.${lang}.`;

  const setup: Setup = {
    choice: otherDay === undefined ? options : { ...options, day: isoDate(otherDay) },
    day: otherDay ?? askedDay ?? today(),
    todayInUtc: previewDay ?? utcDay(now()),
    timeZone,
    load,
    words: (length) => loadWords(load, length),
    saveOf: (series, slot) => readSave(store.get(prefixOf(series) + slot)),
    badValue,
    warn: platform.warn,
  };
  const game = await module.open(setup);

  const { rhythm = DAILY, issues } = game;
  const seriesOn = (other: number): string | undefined =>
    game.seriesOn ? game.seriesOn(other) : game.edition?.series;
  const saveOn = (other: number): Save | undefined => setup.saveOf(seriesOn(other), other);
  const slot = issues?.shown.slot ?? rhythm.day(rhythm.turn(setup.day));
  const day = issues?.isSequence ? today() : slot;
  const series = prefixOf(seriesOn(day));
  const common = { name, manifest: MANIFESTS[name], lang, game, rhythm, day, slot, series };
  const puzzle = { ...common, saveOn, timeZone, next: module.next, today, latestDay };

  if (game.challenge) {
    const key = `${series}challenge.${game.challenge}`;
    return { ...puzzle, mode: 'challenge', key, upcoming: false };
  }
  if (options.mode === 'practice') {
    return { ...puzzle, mode: 'practice', key: `${series}practice`, upcoming: false };
  }
  const closesOn = closingDay(rhythm, day);
  const isOnTime = today() < closesOn || canStillCount(saveOn(slot), closesOn, today());
  return {
    ...puzzle,
    mode: isOnTime ? 'daily' : 'archive',
    issue: issues?.shown.number,
    key: series + slot,
    upcoming: day > latestDay(),
  };
}
