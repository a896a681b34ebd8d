// What a page asks of the widget, and what it is told about a value that cannot be used.
import { parseDate } from '../engine/calendar.js';
import type { Choice } from '../engine/game.js';
import { DEFAULT_GAME, gameNamed, MANIFESTS, type GameName } from '../games/catalogue.js';
import type { Locale } from '../languages/en.js';
import { LANGUAGES, languageOf, type Lang } from '../languages/languages.js';

/** Whatever decides the puzzle. An empty value is an absent one. */
export interface Options extends Choice {
  game?: string;
  lang?: string;
  timeZone?: string;
  assets?: string;
  preview?: string;
}

/** Everything that a page sets. Changing one of those that are added here leaves the puzzle be. */
export interface PageOptions extends Options {
  theme?: string;
  keys?: string;
  shareUrl?: string;
  tally?: string;
  clues?: string;
  wonText?: string;
  wonLink?: string;
  homeUrl?: string;
  count?: boolean;
  debug?: boolean;
  /** The page has turned challenges off. */
  hasNoChallenges?: boolean;
}

const COMMON_OPTIONS = ['game', 'lang', 'mode', 'day', 'timeZone', 'assets', 'preview'] as const;

/** The game to show, which for an unknown name is the default one. */
export const gameOf = (options: Options): GameName => gameNamed(options.game) ?? DEFAULT_GAME;

/** Those of a page's options that decide the puzzle of its game. */
export function puzzleOptions(page: PageOptions): Options {
  const names = [...COMMON_OPTIONS, ...MANIFESTS[gameOf(page)].options];
  return Object.fromEntries(names.map((name) => [name, page[name] ?? '']));
}

export const askForSamePuzzle = (one: PageOptions, other: PageOptions): boolean =>
  JSON.stringify(puzzleOptions(one)) === JSON.stringify(puzzleOptions(other));

/** A challenge is played in the language that it was set in. */
export const langOf = (options: Options): Lang =>
  LANGUAGES.find((lang) => options.challenge?.startsWith(`${lang}-`)) ?? languageOf(options.lang);

/** A challenge's code, less any punctuation that a chat has added to the end of its link. */
export const challengeCode = (text: string): string =>
  text.replace(/^([a-z]{2}-[\da-z]+)(?:%[\dA-F]{2}|[^\da-z%])+$/i, '$1');

/** The code in a link's `#five-challenge=`. An empty one counts as damaged, not as absent. */
export function challengeIn(hash: string): string | undefined {
  const code = /[#&]five-challenge=([^&]*)/.exec(hash)?.[1];
  return code === '' ? '-' : code && challengeCode(code);
}

/** What an attribute takes: one of some values, or a kind of value. */
export type Takes = readonly string[] | keyof Locale['takes'];

/** The sentence for an attribute's bad value. */
export function complaint(strings: Locale, attribute: string, takes: Takes): string {
  if (typeof takes === 'string') return strings.badValue(attribute, strings.takes[takes]);
  const choices = `${takes.slice(0, -1).join(', ')} ${strings.or} ${takes.at(-1)}`;
  return strings.badValue(attribute, choices);
}

/** The day of a puzzle number or a date, from the first puzzle on. */
export function parseDay(text: string): number | undefined {
  const day = /^\d{1,6}$/.test(text) ? Number(text) : parseDate(text);
  return day !== undefined && day >= 0 ? day : undefined;
}
