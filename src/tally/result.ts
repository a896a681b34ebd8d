// Reads a caller's fields as a puzzle or a result, or names the one that is wrong.
import type { Score } from '../engine/rulebook.js';
import { LANGUAGES, type Lang } from '../locales/languages.js';
import { openDays } from './days.js';
import { badField, Fault, quote } from './fault.js';
import { GAMES, type GameName } from './games.js';

export interface Puzzle {
  game: GameName;
  lang: Lang;
  day: number;
}

export interface Result extends Puzzle {
  id: string;
  score: Score;
}

type Fields = Record<string, unknown>;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function oneOf<Name extends string>(field: string, names: readonly Name[], value: unknown): Name {
  if (!names.includes(value as Name)) throw badField(field, `one of ${names.join(', ')}`, value);
  return value as Name;
}

function between(field: string, low: number, high: number, value: unknown, note: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high)
    return value;
  throw badField(field, `a whole number from ${low} to ${high} (${note})`, value);
}

const gameAndLang = ({ game, lang }: Fields): Omit<Puzzle, 'day'> => ({
  game: oneOf('game', Object.keys(GAMES) as GameName[], game),
  lang: oneOf('lang', LANGUAGES, lang),
});

/** The puzzle that a query names. Any day that has begun has a summary. */
export function readPuzzle(query: URLSearchParams, now: number): Puzzle {
  const fields: Fields = Object.fromEntries(query);
  const day = /^\d+$/.test(`${fields.day}`) ? Number(fields.day) : fields.day;
  return {
    ...gameAndLang(fields),
    day: between('day', 0, openDays(now).last, day, 'the days that have begun'),
  };
}

/** The result in a request's body. Fields that it does not know are ignored, so that a newer widget still counts. */
export function readResult(body: unknown, now: number): Result {
  if (!body || typeof body !== 'object' || Array.isArray(body)) {
    throw new Fault(400, `The body must be a JSON object, but is ${quote(body)}.`);
  }
  const fields = body as Fields;
  if (typeof fields.id !== 'string' || !UUID.test(fields.id))
    throw badField('id', 'a UUID', fields.id);
  const { game, lang } = gameAndLang(fields);
  const { first, last } = openDays(now);
  const day = between(
    'day',
    first,
    last,
    fields.day,
    'the days that are current somewhere, or just past',
  );
  const { lowest, highest, forPoints, referees } = GAMES[game];
  const isLoss = fields.score === null && !forPoints;
  const score = isLoss
    ? null
    : between('score', lowest, highest, fields.score, forPoints ? 'points' : 'or null for a loss');
  referees?.[lang](day, fields.moves, score!);
  return { id: fields.id.toLowerCase(), game, lang, day, score };
}
