// One of the writer's puzzles: what each field of the builder holds, and its rows.
import { dayAt } from '../engine/calendar.js';
import { DEFAULT_GAME } from '../games/catalogue.js';
import { alphabetOf } from '../languages/alphabets.js';
import { ENGLISH, withLetters, type Alphabet } from '../languages/letters.js';
import { newListId } from '../list-editor/list-id.js';
import { BLANK_ROW, newList, type List, type ListRow } from '../lists/model.js';
import { COLOURS_PICKED, USUAL } from './colours.js';

/** Every field is a text, and an unticked box is empty. One with an attribute's name sets it. */
export const USUAL_FIELDS = {
  /** The issue on the screen. */
  ...BLANK_ROW,
  issue: '1',
  /** The post that holds that issue. */
  'post-url': '',

  /** `issue`, `words` (a list that runs by itself), `words-src`, an edition, or empty for ours. */
  source: 'issue',
  name: '',
  'list-id': '',
  'home-url': '',
  'won-text': '',
  'won-link': '',
  clues: 'shown',
  lang: 'en',
  'word-lang': '',
  alphabet: '',
  guesses: '',
  'words-src': '',
  encoding: '',
  hosted: '',
  count: '',

  game: DEFAULT_GAME as string,
  games: '',
  week: '',
  target: '',
  day: '',
  mode: '',

  platform: 'link',
  address: '',
  listens: '',
  'last-answer': '',
  'time-zone': '',
  'share-url': '',
  tally: '',
  keys: '',
  theme: '',
  ...USUAL.light,
};

export type Fields = typeof USUAL_FIELDS;
export type FieldName = keyof Fields;

export interface PuzzleRow extends ListRow {
  /** It came from something published, which any reader could have brought here. */
  isHidden?: boolean;
  /** The day on which a hidden row was published to open. Opening it sooner would unveil it. */
  notBefore?: number;
  /** A back issue that was never copied, so that readers do not have it. */
  isDraft?: boolean;
}

export interface Puzzle {
  /** Names it in this browser's storage. Readers know it by its `list-id`. */
  key: string;
  fields: Fields;
  /** The back issues, by number. A list that runs by itself has none. */
  past: PuzzleRow[];
  /** The list that runs by itself, or the queue of issues to come. */
  list: Omit<List, 'rows'> & { rows: PuzzleRow[] };
  /** Whether a saved file holds it as it is now. */
  isInFile?: boolean;
}

export const THEMES = ['animals', 'food', 'space'];

export const today = (): number => dayAt(Date.now());

/** Keeps the values that are texts and name a field, and fills in the usual ones. */
export function fieldsFrom(values: Record<string, unknown>): Fields {
  const fields = { ...USUAL_FIELDS };
  for (const name of Object.keys(fields) as FieldName[]) {
    const value = values[name];
    if (typeof value === 'string') fields[name] = value;
  }
  for (const name of COLOURS_PICKED) {
    if (!/^#[\da-f]{6}$/i.test(fields[name])) fields[name] = USUAL_FIELDS[name];
  }
  return fields;
}

export function newPuzzle(given: Record<string, unknown>): Puzzle {
  const fields = fieldsFrom({ 'list-id': newListId(), ...given });
  return { key: newListId(), fields, past: [], list: { ...newList(today()), schedule: 'weekly' } };
}

export const hasOwnWords = ({ source }: Fields): boolean =>
  ['issue', 'words', 'words-src'].includes(source);

export const isEmpty = ({ fields, past, list }: Puzzle): boolean =>
  !past.length && !list.rows.length && !fields.word && !fields['words-src'];

/** Repeats its last result while the arguments are the same, so that a key costs no pass over rows. */
export function memoize<Arguments extends unknown[], Result>(
  work: (...given: Arguments) => Result,
): (...given: Arguments) => Result {
  let last: { given: Arguments; result: Result } | undefined;
  return (...given) => {
    if (!last?.given.every((value, index) => value === given[index])) {
      last = { given, result: work(...given) };
    }
    return last.result;
  };
}

const alphabetWith = memoize((lang: string, letters: string) =>
  withLetters(alphabetOf(lang) ?? ENGLISH, letters),
);

export const alphabetIn = (fields: Fields): Alphabet =>
  alphabetWith(fields['word-lang'] || fields.lang, fields.alphabet);

/** Readers' browsers keep a series' results under this. */
export const identityOf = (fields: Fields): string =>
  `${alphabetIn(fields).lang} ${fields['list-id'] || fields['words-src']}`;
