// Works out which puzzle the options and the clock call for, and where its save is kept.
import { DAILY, dayAt, newestDay, parseDate, type Rhythm } from '../engine/calendar.js';
import type { Game, Setup } from '../engine/game.js';
import { readSave, type Save } from '../engine/save.js';
import type { Locale } from '../locales/en.js';
import type { Lang } from '../locales/languages.js';
import { loaderFor, type Loaded } from '../platform/games.js';
import {
  complaint,
  GAMES,
  gameOf,
  langOf,
  parseDay,
  type GameName,
  type Options,
  type Takes,
} from './options.js';
import type { Store } from '../platform/store.js';

/** A game that midnight interrupted is taken up again if it was played this recently. */
const RESUME_WITHIN = 3_600_000;

export type Mode = 'daily' | 'archive' | 'practice' | 'challenge';

export interface Puzzle {
  name: GameName;
  lang: Lang;
  game: Game;
  rhythm: Rhythm;
  mode: Mode;
  day: number;
  /** Its day has not begun anywhere yet. */
  upcoming: boolean;
  /** What the keys of this game, language and edition start with. */
  series: string;
  /** The same for another day, on which a dated list may not run. */
  seriesOn(day: number): string;
  key: string;
  timeZone: string;
  /** Labels the countdown. */
  next: string;
  today(): number;
}

const isInterrupted = (save?: Save): boolean =>
  !!save?.touched &&
  !save.scores.length &&
  save.when !== 'late' &&
  Math.abs(Date.now() - save.touched) < RESUME_WITHIN;

/** Throws an error whose message is for the player. */
export async function findPuzzle(
  options: Options,
  module: Loaded,
  strings: Locale,
  store: Store,
): Promise<Puzzle> {
  const badValue = (attribute: string, takes: Takes): Error =>
    new Error(complaint(strings, attribute, takes));
  const name = gameOf(options);
  if (!name) throw badValue('game', GAMES);
  const modes = ['daily', 'practice'];
  if (options.mode && !modes.includes(options.mode)) throw badValue('mode', modes);

  const lang = langOf(options);
  const timeZone = options.timeZone || module.timeZone || 'local';
  const preview = parseDate(options.preview ?? '');
  const clock = (): number => preview ?? dayAt(Date.now(), timeZone);
  try {
    dayAt(0, timeZone);
  } catch {
    throw badValue('time-zone', 'zone');
  }
  const today = clock();
  const asked = options.day && options.day !== 'today' ? parseDay(options.day) : today;
  if (asked === undefined) throw badValue('day', 'day');

  async function on(wanted: number): Promise<Puzzle> {
    const load = loaderFor(options);
    const game = await module.open({
      choice: options,
      day: wanted,
      load,
      badValue,
      download: async (url, limit) =>
        (await load<Pick<Setup, 'download'>>('list')).download(url, limit),
    });
    const { rhythm = DAILY, edition, challenge } = game;
    const day = rhythm.day(rhythm.turn(wanted));
    const seriesOn = (other: number): string =>
      ['five', name, lang, game.seriesOn ? game.seriesOn(other) : edition?.series]
        .filter(Boolean)
        .join('.') + '.';
    const series = seriesOn(day);
    const isPast = rhythm.turn(day) < rhythm.turn(today);
    const mode = challenge
      ? 'challenge'
      : options.mode === 'practice'
        ? 'practice'
        : isPast
          ? 'archive'
          : 'daily';
    const key = series + (challenge ? `challenge.${challenge}` : mode === 'practice' ? mode : day);
    const upcoming = mode === 'daily' && day > (preview ?? Math.max(today, newestDay(Date.now())));
    return {
      name: name!,
      lang,
      game,
      rhythm,
      mode,
      day,
      upcoming,
      series,
      seriesOn,
      key,
      timeZone,
      next: module.next,
      today: clock,
    };
  }

  const puzzle = await on(options.mode === 'practice' ? today : asked);
  const saveOn = (day: number): Save | undefined => readSave(store.get(puzzle.seriesOn(day) + day));
  if (puzzle.mode === 'archive' && puzzle.day === today - 1 && isInterrupted(saveOn(puzzle.day)))
    return { ...puzzle, mode: 'daily' };
  if (puzzle.mode !== 'daily' || options.day || saveOn(puzzle.day)) return puzzle;
  if (isInterrupted(saveOn(today - 1))) return { ...(await on(today - 1)), mode: 'daily' };
  // After a flight west, the puzzle that was finished before take-off is still the player's latest.
  const ahead = saveOn(today + 1);
  return ahead?.scores.length && !ahead.when && timeZone === 'local' ? on(today + 1) : puzzle;
}
