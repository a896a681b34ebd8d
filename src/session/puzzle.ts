// Which puzzle some options call for on one day, and where its save is kept.
import {
  DAILY,
  dayAt,
  isoDate,
  newestDay,
  parseDate,
  utcDay,
  type Rhythm,
} from '../engine/calendar.js';
import type { Game, WritersWords } from '../engine/game.js';
import type { Manifest } from '../engine/manifest.js';
import { isBegunOnTime, readSave, readSaveKey, type Save } from '../engine/save.js';
import { gameNamed, GAMES, MANIFESTS, type GameName } from '../games/catalogue.js';
import { listedLanguage, primaryOf } from '../languages/languages.js';
import { isAToZ, type Alphabet } from '../languages/letters.js';
import { reworded, type Strings } from '../languages/strings.js';
import { SaveHistory } from './history.js';
import { gameExtraOf, hasWritersWords, wantsWritersWords, type PageOptions } from './options.js';
import { badValue } from './faults.js';
import type { Services } from './services.js';
import { hashed, type Writer } from './writer/series.js';
import { alphabetFor, writerFor } from './writer/writer.js';

const MODES = ['daily', 'practice'];

export type Mode = 'daily' | 'archive' | 'practice' | 'challenge';

/** The days as one puzzle counts them. */
interface Calendar {
  /** Whose midnight changes the puzzle. */
  timeZone: string;
  today(): number;
  /** The same, or the player's own date if that is behind. Lateness goes by this. */
  ownToday(): number;
  /** The newest day that can be played. */
  latestDay(): number;
}

export interface Puzzle extends Calendar {
  name: GameName;
  manifest: Manifest;
  /** The language of its words. */
  lang: string;
  alphabet: Alphabet;
  /** We have words in that language, and in those letters. */
  hasOurWords: boolean;
  game: Game;
  /** Set for a writer's words. */
  writer?: Writer;
  rhythm: Rhythm;
  mode: Mode;
  /** The day on which it opens. A puzzle that has no date has today. */
  day: number;
  /** Its number, if it is an issue of a writer's series. An issue is never late. */
  issue?: number;
  /** Its day has not begun anywhere yet. */
  upcoming: boolean;
  /** Where its save is kept. A restored backup may bring a writer's puzzle under an older key. */
  key(): string;
  /** The saves of its series. */
  history: SaveHistory;
  /** The save of another day's puzzle, which may belong to another series. */
  saveOn(day: number): Save | undefined;
}

/** The first day on which the puzzle of a day is late. */
export const closingDay = (rhythm: Rhythm, day: number): number => rhythm.day(rhythm.turn(day) + 1);

/** A game that was begun on time still counts if it is finished on the first late day. */
export const canStillCount = (save: Save | undefined, closesOn: number, today: number): boolean =>
  isBegunOnTime(save) && today <= closesOn;

function calendarOf(
  options: PageOptions,
  name: GameName,
  { platform, strings }: Services,
): Calendar {
  const timeZone = options.timeZone || MANIFESTS[name].timeZone;
  try {
    dayAt(0, timeZone);
  } catch {
    throw badValue(strings, 'time-zone', 'local, or an IANA time zone such as Europe/Paris');
  }
  const { now } = platform.clock;
  const previewDay = parseDate(options.preview ?? '');
  const today = (): number => previewDay ?? dayAt(now(), timeZone);
  return {
    timeZone,
    today,
    ownToday: () => previewDay ?? Math.min(today(), dayAt(now())),
    latestDay: () => previewDay ?? Math.max(today(), newestDay(now())),
  };
}

/** The day of the puzzle number or date in the options, from the first puzzle on. */
function askedDay({ day: text, mode, word }: PageOptions, strings: Strings): number | undefined {
  if (!text || text === 'today' || word) return undefined;
  const day = /^\d{1,6}$/.test(text) ? Number(text) : parseDate(text);
  if (day === undefined || day < 0) {
    throw badValue(strings, 'day', 'a puzzle number, or a date as YYYY-MM-DD from 2026-01-01 on');
  }
  return mode === 'practice' ? undefined : day;
}

function wordsOf(
  { issue, list }: Writer,
  options: PageOptions,
  alphabet: Alphabet,
  services: Services,
): WritersWords {
  const words = { issue, others: list?.issues ?? [] };
  if (options.guesses === 'any') return { ...words, guesses: 'any' };
  if (!options.guessesSrc) return words;
  const guesses = async (): Promise<string[]> =>
    (await services.load('list')).guesses(options, alphabet, services);
  return { ...words, guesses };
}

/** The part of a puzzle that says where its saves are. */
type Saves = Pick<Puzzle, 'history' | 'saveOn' | 'key'> & { seriesPrefix: string };

function ourSaves(prefix: string, game: Game, day: number, { store }: Services): Saves {
  const seriesOn = (other: number): string =>
    (game.seriesOn ? game.seriesOn(other) : game.edition?.series) ?? '';
  const prefixOn = (other: number): string =>
    seriesOn(other) ? `${prefix}${seriesOn(other)}.` : prefix;
  const own = seriesOn(day);
  const seriesPrefix = prefixOn(day);
  return {
    seriesPrefix,
    key: () => seriesPrefix + day,
    history: new SaveHistory(store, {
      prefix: seriesPrefix,
      holds: ({ series }) => series === own,
    }),
    saveOn: (other) => readSave(store.get(prefixOn(other) + other)),
  };
}

/** The key of the save that a writer's puzzle has, if any. A corrected word has none yet. */
function playedKey({ history, slot, issue, list, kind }: Writer): string | undefined {
  const played = history.savesIn(slot);
  // In version 1, a day kept its word when an edit moved that word to another day.
  const wasMoved = ({ key, save }: (typeof played)[number]): boolean =>
    kind === 'list' &&
    !readSaveKey(key)!.hasWord &&
    list!.issues.some(({ answer }) => answer === save.deal);
  return (played.find(({ save }) => save.deal === issue.answer) ?? played.find(wasMoved))?.key;
}

/** A writer's save belongs to its slot and its word. */
function writersSaves(prefix: string, writer: Writer, { store }: Services): Saves {
  const { series, slot, issue, history, list, kind } = writer;
  const seriesPrefix = `${prefix}${series}.`;
  function saveOn(day: number): Save | undefined {
    const number = list?.issueOn(day)?.number;
    if (number !== undefined) return history.saves.get(kind === 'list' ? day : number);
    // Before a daily list begins, its page plays our own game.
    return kind === 'list' ? readSave(store.get(prefix + day)) : undefined;
  }
  const newKey = `${seriesPrefix}${slot}.${hashed(issue.answer)}`;
  return { seriesPrefix, key: () => playedKey(writer) ?? newKey, history, saveOn };
}

export interface Variation {
  /** Opens this day in place of the one that the options ask for. */
  day?: number;
  /** Plays our own words, in the language of the writer's. */
  isStandIn?: boolean;
}

export async function puzzleFor(
  asked: PageOptions,
  services: Services,
  variation: Variation = {},
): Promise<Puzzle> {
  const { platform, strings, load, extras, moreStrings } = services;
  const options = variation.day === undefined ? asked : { ...asked, day: isoDate(variation.day) };
  const name = gameNamed(options.game);
  if (!name) throw badValue(strings, 'game', GAMES.join(', '));
  if (options.mode && !MODES.includes(options.mode))
    throw badValue(strings, 'mode', MODES.join(', '));
  // Our daily word must not pass for a writer's issue.
  if (options.issue && !hasWritersWords(options) && !options.challenge)
    throw badValue(strings, 'word', 'the answer, since “issue” is set');
  const calendar = calendarOf(options, name, services);
  const wanted = variation.day ?? askedDay(options, strings) ?? calendar.today();
  const todayInUtc = parseDate(options.preview ?? '') ?? utcDay(platform.clock.now());

  const alphabet = await alphabetFor(options, services);
  const ourLang = isAToZ(alphabet) ? listedLanguage(alphabet.lang) : undefined;
  const playsWriters = wantsWritersWords(options) && !variation.isStandIn;
  const writer = playsWriters
    ? await writerFor(options, alphabet, services, { wanted, todayInUtc })
    : undefined;
  const module = await load(gameExtraOf(options));
  const game = await module.open({
    choice: wantsWritersWords(options) ? { ...options, edition: '' } : options,
    day: wanted,
    timeZone: calendar.timeZone,
    alphabet,
    lang: ourLang,
    writers: writer && wordsOf(writer, options, alphabet, services),
    load,
    peek: (extra) => extras.peek(extra),
    inSlices: (steps) => platform.clock.inSlices(steps),
    strings,
    moreStrings,
    reworded: (section, sentences) => reworded(sentences, options.strings, section),
    badValue: (attribute, takes) => badValue(strings, attribute, takes),
  });

  const rhythm = writer?.list?.rhythm ?? game.edition?.rhythm ?? DAILY;
  const day = writer ? (writer.day ?? calendar.today()) : rhythm.day(rhythm.turn(wanted));
  const prefix = `five.${name}.${primaryOf(alphabet.lang)}.`;
  const { seriesPrefix, ...saves } = writer
    ? writersSaves(prefix, writer, services)
    : ourSaves(prefix, game, day, services);
  const language = { lang: alphabet.lang, alphabet, hasOurWords: !!ourLang };
  const found = { name, manifest: MANIFESTS[name], game, writer, rhythm, day, upcoming: false };
  const puzzle = { ...calendar, ...saves, ...language, ...found };

  if (game.challenge)
    return {
      ...puzzle,
      mode: 'challenge',
      key: () => `${seriesPrefix}challenge.${game.challenge}`,
    };
  if (options.mode === 'practice')
    return { ...puzzle, mode: 'practice', key: () => `${seriesPrefix}practice` };
  const closesOn = closingDay(rhythm, day);
  const today = calendar.ownToday();
  const isCurrent = today < closesOn || canStillCount(saves.saveOn(day), closesOn, today);
  const upcoming = day > calendar.latestDay();
  return {
    ...puzzle,
    mode: isCurrent ? 'daily' : 'archive',
    issue: writer?.issue.number,
    upcoming,
  };
}
