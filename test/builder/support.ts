// A builder's state with no page, on storage that a test can fill.
import { readFileSync } from 'node:fs';
import { beforeEach, mock } from 'node:test';
import { inRoot } from '../../scripts/paths.js';
import { withNextIssue } from '../../src/builder/issues.js';
import { newPuzzle, type Fields, type Puzzle } from '../../src/builder/puzzle.js';
import { SavedPuzzles } from '../../src/builder/saved-puzzles.js';
import { BuilderState } from '../../src/builder/state.js';
import { readPlayCode } from '../../src/links/play.js';
import { BLANK_ROW, type List } from '../../src/lists/model.js';

export { default as strings } from '../../src/generated/sentences/en/builder.js';

export const ADDRESS = 'https://example.com/games/';

/** The second week of a weekly list that began on 24 July. */
beforeEach(() => void mock.method(Date, 'now', () => Date.parse('2026-08-03T12:00:00Z')));

/** Files that the builder of version 1.1.0 wrote. */
export const released = (name: string) => readFileSync(inRoot('test/builder/released', name));

export function storageWith(items: Record<string, string> = {}) {
  const storage = {
    items,
    isFull: false,
    written: 0,
    get length() {
      return Object.keys(items).length;
    },
    key: (index: number) => Object.keys(items)[index],
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => void delete items[key],
    setItem(key: string, value: string) {
      if (storage.isFull) throw new Error('Full');
      storage.written += value.length;
      items[key] = value;
    },
  };
  return storage;
}

export const stateOn = (storage = storageWith()) =>
  new BuilderState(
    new SavedPuzzles(() => storage as unknown as Storage),
    { address: ADDRESS },
    'en',
  );

/** Publishes each word as the next issue, and stays on the last. */
export function publish(state: BuilderState, ...words: string[]) {
  for (const word of words) {
    if (state.puzzle.fields.word) state.update(withNextIssue(state.puzzle));
    state.setFields({ word });
    state.markPublished();
  }
  return state;
}

export const rowsOf = (words: string) => words.split(' ').map((word) => ({ ...BLANK_ROW, word }));

export const puzzleWith = (fields: Partial<Fields>) => newPuzzle({ address: ADDRESS, ...fields });

export function listPuzzle(
  schedule: List['schedule'],
  words: string,
  fields: Partial<Fields> = {},
): Puzzle {
  const list = { rows: rowsOf(words), schedule, from: '2026-07-24' };
  return { ...puzzleWith({ source: 'words', ...fields }), list };
}

/** The attributes in the first `play` link of a text. */
export const playedIn = (text: string) => readPlayCode(text.split('?play=')[1])!;
