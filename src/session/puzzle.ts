// Works out which puzzle the options and the clock call for, and where its save is kept.
import { DAILY, dayAt, newestDay, parseDate, type Rhythm } from '../engine/calendar.js';
import type { LoadExtra } from '../engine/extras.js';
import type { Game, GameModule } from '../engine/game.js';
import type { Manifest } from '../engine/manifest.js';
import { readSave, type Save } from '../engine/save.js';
import { gameNamed, GAMES, MANIFESTS, type GameName } from '../games/catalogue.js';
import type { Locale } from '../locales/en.js';
import type { Lang } from '../locales/languages.js';
import type { ExtrasFolder, Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import { loadWords } from './game-extras.js';
import { complaint, langOf, parseDay, type Options, type Takes } from './options.js';

/** A game that midnight interrupted is taken up again if it was played this recently. */
const RESUME_WITHIN_MS = 3_600_000;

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
  manifest: Manifest<Lang>;
  lang: Lang;
  game: Game;
  rhythm: Rhythm;
  mode: Mode;
  day: number;
  /** Its day has not begun anywhere yet. */
  upcoming: boolean;
  /** What the storage keys of this game, language and edition start with. */
  series: string;
  /** The key of another day's save. A list with a first day may not run on that one. */
  keyOn(day: number): string;
  key: string;
  timeZone: string;
  /** Labels the countdown. */
  next: string;
  today(): number;
}

function isTimeZone(name: string): boolean {
  try {
    dayAt(0, name);
    return true;
  } catch {
    return false;
  }
}

function modeOf(options: Options, game: Game, isPast: boolean): Mode {
  if (game.challenge) return 'challenge';
  if (options.mode === 'practice') return 'practice';
  return isPast ? 'archive' : 'daily';
}

function keyOf(series: string, mode: Mode, game: Game, day: number): string {
  if (mode === 'challenge') return `${series}challenge.${game.challenge}`;
  return mode === 'practice' ? `${series}practice` : series + day;
}

/** The puzzle of one day, or else of the day that the options ask for. */
async function puzzleOn(
  wanted: number | undefined,
  options: Options,
  module: GameModule,
  { platform: { clock }, load, strings }: Services,
): Promise<Puzzle> {
  const badValue = (attribute: string, takes: Takes): Error =>
    new Error(complaint(strings, attribute, takes));

  const name = gameNamed(options.game);
  if (!name) throw badValue('game', GAMES);
  if (options.mode && !MODES.includes(options.mode)) throw badValue('mode', MODES);
  const manifest = MANIFESTS[name];
  const timeZone = options.timeZone || manifest.timeZone;
  if (!isTimeZone(timeZone)) throw badValue('time-zone', 'zone');

  const previewDay = parseDate(options.preview ?? '');
  const today = (): number => previewDay ?? dayAt(clock.now(), timeZone);
  const asked = options.day && options.day !== 'today' ? parseDay(options.day) : today();
  if (asked === undefined) throw badValue('day', 'day');
  wanted ??= options.mode === 'practice' ? today() : asked;

  const game = await module.open({
    choice: options,
    day: wanted,
    load,
    words: (length) => loadWords(load, length),
    badValue,
  });
  const lang = langOf(options);
  const { rhythm = DAILY } = game;
  const day = rhythm.day(rhythm.turn(wanted));
  const mode = modeOf(options, game, rhythm.turn(day) < rhythm.turn(today()));
  const latestDay = previewDay ?? Math.max(today(), newestDay(clock.now()));

  function seriesOn(other: number): string {
    const own = game.seriesOn ? game.seriesOn(other) : game.edition?.series;
    return own ? `five.${name}.${lang}.${own}.` : `five.${name}.${lang}.`;
  }

  return {
    name,
    manifest,
    lang,
    game,
    rhythm,
    mode,
    day,
    upcoming: mode === 'daily' && day > latestDay,
    series: seriesOn(day),
    keyOn: (other) => seriesOn(other) + other,
    key: keyOf(seriesOn(day), mode, game, day),
    timeZone,
    next: module.next,
    today,
  };
}

function wasInterrupted(save: Save | undefined, now: number): boolean {
  if (!save?.touched || save.scores.length) return false;
  return save.when !== 'late' && Math.abs(now - save.touched) < RESUME_WITHIN_MS;
}

/** The puzzle to open. If there is none, throws an error whose message is for the player. */
export async function findPuzzle(
  options: Options,
  module: GameModule,
  services: Services,
): Promise<Puzzle> {
  const on = (day?: number): Promise<Puzzle> => puzzleOn(day, options, module, services);
  const puzzle = await on();
  const today = puzzle.today();
  const now = services.platform.clock.now();
  const saveOn = (day: number): Save | undefined => readSave(services.store.get(puzzle.keyOn(day)));

  const isYesterdays = puzzle.mode === 'archive' && puzzle.day === today - 1;
  if (isYesterdays && wasInterrupted(saveOn(puzzle.day), now)) return { ...puzzle, mode: 'daily' };
  if (puzzle.mode !== 'daily' || options.day || saveOn(puzzle.day)) return puzzle;
  if (wasInterrupted(saveOn(today - 1), now)) return { ...(await on(today - 1)), mode: 'daily' };

  // After a flight west, the puzzle that was finished before take-off is still the player's latest.
  const ahead = saveOn(today + 1);
  const wasFinishedOnItsDay = !!ahead?.scores.length && !ahead.when;
  return wasFinishedOnItsDay && puzzle.timeZone === 'local' ? on(today + 1) : puzzle;
}
