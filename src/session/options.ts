// What a page asks of the widget, and what it is told about a value that cannot be used.
import { parseDate } from '../engine/calendar.js';
import type { Choice } from '../engine/game.js';
import type { Locale } from '../locales/en.js';
import { LANGUAGES, languageOf, type Lang } from '../locales/languages.js';

/** Whatever decides the puzzle. An empty value is an absent one. */
export type Options = Choice &
  Partial<Record<'game' | 'lang' | 'timeZone' | 'assets' | 'preview', string>>;

export const TITLES = { guess: 'Five Letters', ladder: 'Five Ladder', squares: 'Five Squares' };

export type GameName = keyof typeof TITLES;

export const GAMES = Object.keys(TITLES) as GameName[];

/** The game, or nothing if there is none of that name. */
export const gameOf = ({ game }: Options): GameName | undefined =>
  GAMES.find((name) => name === (game || GAMES[0]));

const OWN_OPTIONS = {
  guess: ['edition', 'words', 'wordsSrc', 'from', 'name', 'listId', 'challenge'],
  ladder: ['target'],
  squares: [],
} as const;

/** The options that apply to a game. */
export const optionsOf = (game: GameName = GAMES[0]): Exclude<keyof Options, 'lang'>[] => [
  'game',
  'mode',
  'day',
  'timeZone',
  'assets',
  'preview',
  ...OWN_OPTIONS[game],
];

/** A challenge is played in the language that it was set in. */
export const langOf = (options: Options): Lang =>
  LANGUAGES.find((lang) => options.challenge?.startsWith(`${lang}-`)) ?? languageOf(options.lang);

/** The code in a link's `#five-challenge=`. An empty one counts as damaged, not as absent. */
export const challengeIn = (hash: string): string | undefined => {
  const code = /[#&]five-challenge=([^&]*)/.exec(hash)?.[1];
  return code === '' ? '-' : code;
};

export type Takes = readonly string[] | keyof Locale['takes'];

export const complaint = (strings: Locale, attribute: string, takes: Takes): string =>
  strings.badValue(
    attribute,
    typeof takes === 'string'
      ? strings.takes[takes]
      : `${takes.slice(0, -1).join(', ')} ${strings.or} ${takes.at(-1)}`,
  );

/** The day of a puzzle number or a date, from the first puzzle on. */
export function parseDay(text: string): number | undefined {
  const day = /^\d{1,6}$/.test(text) ? +text : parseDate(text);
  return day !== undefined && day >= 0 ? day : undefined;
}

/** An attribute's address in full, if it is an http or https one. */
export function webAddress(text: unknown): string | undefined {
  const address = `${text}`.trim();
  if (!/^(https?:|\.{0,2}\/)/i.test(address)) return undefined;
  try {
    const url = new URL(address, document.baseURI);
    return /^https?:/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
