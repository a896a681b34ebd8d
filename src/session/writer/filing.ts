// Where the saves of a writer's words are kept. docs/storage.md describes the keys.
import { hash } from '../../engine/random.js';
import type { Filing } from '../history.js';

/** A one-off, numbered issues, a list with a word a day, or one played at the reader's own pace. */
export type SeriesKind = 'once' | 'series' | 'list' | 'sequence';

/** An id may be any text and may be an answer, so a storage key gets only its hash. */
export const hashed = (text: string): string => hash(text).toString(36);

export const seriesName = (kind: SeriesKind, id: string): string => `${kind}-${hashed(id)}`;

/** Version 1 filed a series' issues by their dates, under `issues-`. */
export const isByDate = (series: string): boolean => series.startsWith('issues-');

export const currentName = (series: string): string => series.replace(/^issues-/, 'series-');

/** The saves of some series, in whatever language they were played. */
export const filingOf = (game: string, names: string[]): Filing => ({
  prefix: `five.${game}.`,
  holds: ({ series }) => names.includes(currentName(series)),
  slotOf: ({ series, slot }, save) => (isByDate(series) ? save.issue : slot),
});
