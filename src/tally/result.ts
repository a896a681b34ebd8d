// Reads a request as a puzzle or a result, or names the field that is wrong.
import { HIGHEST_ISSUE } from '../engine/issue.js';
import { LIST_DAYS, openDays } from '../engine/open-days.js';
import type { Score } from '../engine/rulebook.js';
import { DEFAULT_GAME, GAMES, MANIFESTS, type GameName } from '../games/catalogue.js';
import { SQUARES } from '../generated/tally.js';
import { badField, Fault, quote } from './fault.js';
import { referee, type Referee } from './referee.js';

/** Puzzles that are counted together: a game in one language, or a writer's list in all. */
export interface Series {
  game: GameName;
  lang?: string;
  list?: string;
}

export type Puzzle = Series & ({ day: number; issue?: undefined } | { issue: number });

export type Result = Puzzle & { id: string; score: Score };

type Fields = Record<string, unknown>;

const MOST_BYTES = 2048;
const TYPES = ['text/plain', 'application/json'];
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Any text without control characters or half of a surrogate pair. */
const LIST_ID = /^[^\p{Cc}\p{Cs}]{1,100}$/u;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{1,8})*$/i;
/** The languages of our own daily games. */
const LANGUAGES = Object.keys(SQUARES);

// The words are unpacked as the Worker starts, which has a second of CPU. A request has 10 ms.
const SQUARES_REFEREES: Record<string, Referee> = Object.fromEntries(
  Object.entries(SQUARES).map(([lang, words]) => [lang, referee(words)]),
);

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

function matching(field: string, pattern: RegExp, takes: string, value: unknown): string {
  if (typeof value === 'string' && pattern.test(value)) return value;
  throw badField(field, takes, value);
}

const readGame = ({ game, lang }: Fields): Series => ({
  game: oneOf('game', GAMES, game),
  lang: oneOf('lang', LANGUAGES, lang),
});

function readList({ game = DEFAULT_GAME, lang, list }: Fields): Series {
  if (lang !== undefined) matching('lang', LANGUAGE_TAG, 'a language such as "es"', lang);
  return {
    game: oneOf('game', [DEFAULT_GAME], game),
    list: matching('list', LIST_ID, 'a list-id of 1 to 100 characters', list),
  };
}

/** `readDay` is called unless the puzzle is an issue of a list. */
function puzzleIn(fields: Fields, readDay: (series: Series) => number): Puzzle {
  const { list, issue } = fields;
  const series = list === undefined ? readGame(fields) : readList(fields);
  if (list === undefined || issue === undefined) return { ...series, day: readDay(series) };
  return { ...series, issue: between('issue', 1, HIGHEST_ISSUE, issue, 'its number in the list') };
}

/** The puzzle that a query names. Any issue has a summary, and any day that has begun. */
export function readPuzzle(query: URLSearchParams, now: number): Puzzle {
  const fields: Fields = Object.fromEntries(query);
  return puzzleIn({ ...fields, issue: numberIn(fields.issue) }, () =>
    between('day', 0, openDays(now).last, numberIn(fields.day), 'the days that have begun'),
  );
}

/** The series that a query names, and the position before which its page begins. */
export function readPage(query: URLSearchParams): { series: Series; before: number } {
  const fields: Fields = Object.fromEntries(query);
  const isOrdinary = query.has('game') && !query.has('list');
  const end = Number.MAX_SAFE_INTEGER;
  return {
    series: isOrdinary ? readGame(fields) : readList({ list: fields.list }),
    before: between('before', 0, end, numberIn(fields.before ?? end), 'the "next" of a page'),
  };
}

function readOpenDay(value: unknown, { list }: Series, now: number): number {
  const { first, last } = openDays(now);
  if (list === undefined) {
    return between('day', first, last, value, 'the days that are current somewhere, or just past');
  }
  const oldest = Math.max(0, first - LIST_DAYS);
  return between('day', oldest, last, value, 'a day within a year, unless "issue" is given');
}

function readScore(value: unknown, game: GameName): Score {
  const { lowest, highest, forPoints } = MANIFESTS[game].scale;
  if (value === null && !forPoints) return null;
  return between('score', lowest, highest, value, forPoints ? 'points' : 'or null for a loss');
}

/** Counts as it reads, since a body need not declare its length. */
async function readText({ body }: Request): Promise<string> {
  if (!body) return '';
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MOST_BYTES)
      throw new Fault(413, `The body is larger than the limit of ${MOST_BYTES} bytes.`);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

export async function readBody(request: Request): Promise<unknown> {
  const text = await readText(request);
  const type = request.headers.get('Content-Type')?.split(';')[0].trim().toLowerCase();
  if (!type || !TYPES.includes(type))
    throw new Fault(415, `Content-Type must be ${TYPES.join(' or ')}, but is ${quote(type)}.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(400, `The body is not JSON: ${(error as Error).message}.`);
  }
}

/** The result in a request's body. Unknown fields are ignored, so that a newer widget counts. */
export function readResult(body: unknown, now: number): Result {
  if (!body || typeof body !== 'object' || Array.isArray(body)) {
    throw new Fault(400, `The body must be a JSON object, but is ${quote(body)}.`);
  }
  const fields = body as Fields;
  const id = matching('id', UUID, 'a UUID', fields.id).toLowerCase();
  const puzzle = puzzleIn(fields, (series) => readOpenDay(fields.day, series, now));
  const score = readScore(fields.score, puzzle.game);
  if (puzzle.game === 'squares' && puzzle.issue === undefined) {
    SQUARES_REFEREES[puzzle.lang!](puzzle.day, fields.moves, score!);
  }
  return { ...puzzle, id, score };
}
