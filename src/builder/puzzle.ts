// One of the writer's puzzles: what each field of the builder holds, and the list.
import { hash } from '../engine/random.js';
import { DEFAULT_GAME } from '../games/catalogue.js';
import { COLOURS_PICKED, USUAL } from './colours.js';
import { newListId } from '../list-editor/list-id.js';
import { filledRows, newList, type List } from '../lists/model.js';

/** Every field is a text. A box that is not ticked is empty. */
export const USUAL_FIELDS = {
  platform: 'other',
  game: DEFAULT_GAME as string,
  lang: 'en',
  /** Empty for the daily word; else an edition, `words` or `words-src`. */
  source: '',
  week: '',
  target: '',
  'own-target': '',
  'words-src': '',
  name: '',
  'list-id': '',
  clues: 'shown',
  'won-text': '',
  'won-link': '',
  'home-url': '',
  veiled: 'on',
  hosted: '',
  'time-zone': '',
  'share-url': '',
  tally: '',
  count: '',
  mode: '',
  keys: '',
  theme: '',
  ...USUAL.light,
  address: '',
  form: 'script',
  listens: '',
  'post-url': '',
  'last-answer': '',
};

export type Fields = typeof USUAL_FIELDS;
export type FieldName = keyof Fields;

export interface Puzzle {
  /** Names it in this browser's storage. Readers know it by its `list-id`. */
  key: string;
  fields: Fields;
  list: List;
}

export const THEMES = ['animals', 'food', 'space'];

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

export function newPuzzle(given: Partial<Fields>, today: number): Puzzle {
  const fields = { ...USUAL_FIELDS, 'list-id': newListId(), ...given };
  return { key: newListId(), fields, list: newList(today) };
}

/** Where the words come from. Only the first game has a choice. */
export const sourceOf = ({ game, source }: Fields): string => (game === DEFAULT_GAME ? source : '');

export const hasList = (fields: Fields): boolean =>
  ['words', 'words-src'].includes(sourceOf(fields));

export const hasWords = ({ fields, list }: Puzzle): boolean =>
  filledRows(list).length > 0 || fields['words-src'] !== '';

/** Whether readers' browsers would take two puzzles for one. */
export const isSamePuzzle = ({ fields: one }: Puzzle, { fields: other }: Puzzle): boolean =>
  one['list-id'] === other['list-id'] && one.lang === other.lang;

/** The list's place in the writer's site. The identifier is hashed, as it may be an answer. */
export function listPath(fields: Fields): string {
  return `lists/${fields.lang}-${hash(fields['list-id']).toString(36)}.txt`;
}

/** The settings that a saved file carries: those that differ from the usual ones. */
export function savedSettings(fields: Fields): Record<string, string> {
  const isCarried = ([name, value]: [string, string]): boolean =>
    name === 'lang' || (value !== USUAL_FIELDS[name as FieldName] && name !== 'words-src');
  return Object.fromEntries(Object.entries({ ...fields, source: '' }).filter(isCarried));
}
