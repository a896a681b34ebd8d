// Reads a caller's fields as a puzzle or a result, or names the one that is wrong.
import type { Score } from '../engine/rulebook.js';
import { GAMES, MANIFESTS, type GameName } from '../games/catalogue.js';
import { LANGUAGES, type Lang } from '../languages/languages.js';
import { ISSUE_DAYS, openDays } from '../engine/open-days.js';
import { badField, Fault, quote } from './fault.js';
import { REFEREES } from './games.js';

/** Puzzles that are counted together: a publisher's list, or else a game in one language. */
export type Series = { list: string } | { list?: undefined; game: GameName; lang: Lang };

export interface Puzzle {
  game: GameName;
  lang: Lang;
  /** A publisher's list-id. `day` is then the day on which the issue opened. */
  list?: string;
  day: number;
}

export interface Result extends Puzzle {
  id: string;
  score: Score;
}

type Fields = Record<string, unknown>;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Any text without control characters or half of a surrogate pair. */
const LIST_ID = /^[^\p{Cc}\p{Cs}]{1,100}$/u;
const GAMES_WITH_LISTS = GAMES.filter((game) => MANIFESTS[game].options.includes('listId'));

function oneOf<Name extends string>(field: string, names: readonly Name[], value: unknown): Name {
  if (!names.includes(value as Name)) throw badField(field, `one of ${names.join(', ')}`, value);
  return value as Name;
}

function between(field: string, low: number, high: number, value: unknown, note: string): number {
  const isWhole = typeof value === 'number' && Number.isInteger(value);
  if (isWhole && value >= low && value <= high) return value;
  throw badField(field, `a whole number from ${low} to ${high} (${note})`, value);
}

/** A query holds only text. Anything but digits is left as it is, for the refusal to quote. */
const numberIn = (value: unknown): unknown => (/^\d+$/.test(`${value}`) ? Number(value) : value);

function readListId(value: unknown): string {
  if (typeof value === 'string' && LIST_ID.test(value)) return value;
  throw badField('list', 'a list-id of 1 to 100 characters', value);
}

function gameAndList({ game, lang, list }: Fields): Omit<Puzzle, 'day'> {
  const isOrdinary = list === undefined;
  return {
    game: oneOf('game', isOrdinary ? GAMES : GAMES_WITH_LISTS, game),
    lang: oneOf('lang', LANGUAGES, lang),
    list: isOrdinary ? undefined : readListId(list),
  };
}

/** The puzzle that a query names. Any day that has begun has a summary. */
export function readPuzzle(query: URLSearchParams, now: number): Puzzle {
  const fields: Fields = Object.fromEntries(query);
  return {
    ...gameAndList(fields),
    day: between('day', 0, openDays(now).last, numberIn(fields.day), 'the days that have begun'),
  };
}

/** The series that a query names, and the day before which its page begins. */
export function readPage(query: URLSearchParams, now: number): { series: Series; before: number } {
  const fields: Fields = Object.fromEntries(query);
  const isOrdinary = query.has('game') && !query.has('list');
  const series = isOrdinary ? gameAndList(fields) : { list: readListId(fields.list) };
  const end = openDays(now).last + 1;
  const before = numberIn(fields.before ?? end);
  return { series, before: between('before', 0, end, before, 'the "next" of the page before') };
}

function readDay(value: unknown, list: string | undefined, now: number): number {
  const { first, last } = openDays(now);
  if (list === undefined) {
    return between('day', first, last, value, 'the days that are current somewhere, or just past');
  }
  const oldest = Math.max(0, first - ISSUE_DAYS);
  return between('day', oldest, last, value, 'the day on which the issue opened, within a year');
}

function readScore(value: unknown, game: GameName): Score {
  const { lowest, highest, forPoints } = MANIFESTS[game].scale;
  if (value === null && !forPoints) return null;
  return between('score', lowest, highest, value, forPoints ? 'points' : 'or null for a loss');
}

/** The result in a request's body. Unknown fields are ignored, so that a newer widget counts. */
export function readResult(body: unknown, now: number): Result {
  if (!body || typeof body !== 'object' || Array.isArray(body)) {
    throw new Fault(400, `The body must be a JSON object, but is ${quote(body)}.`);
  }
  const fields = body as Fields;
  const { id } = fields;
  if (typeof id !== 'string' || !UUID.test(id)) throw badField('id', 'a UUID', id);
  const { game, lang, list } = gameAndList(fields);
  const day = readDay(fields.day, list, now);
  const score = readScore(fields.score, game);
  REFEREES[game]?.[lang](day, fields.moves, score!);
  return { id: id.toLowerCase(), game, lang, list, day, score };
}
