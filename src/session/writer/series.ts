// A writer's series as the session knows it, and where its saves are kept.
import type { Rhythm } from '../../engine/calendar.js';
import type { PlayableIssue } from '../../engine/issue.js';
import { hash } from '../../engine/random.js';
import type { History } from '../../engine/statistics.js';
import type { Schedule } from '../../lists/model.js';
import type { Entry } from '../../lists/open.js';
import type { Filing, SaveHistory } from '../history.js';
import type { Fault } from '../faults.js';
import type { Summary } from './summary.js';

/** A one-off, numbered issues, a list with a word a day, or one played at the reader's own pace. */
export type SeriesKind = 'once' | 'series' | 'list' | 'sequence';

export type ListIssue = Entry & PlayableIssue;

export interface WritersList {
  schedule: Schedule;
  /** In playing order. */
  issues: ListIssue[];
  hasClues: boolean;
  /** For issues with dates: which days bring a new one. */
  rhythm?: Rhythm;
  /** The issue of a day. There is none before the first, nor in a sequence. */
  issueOn(day: number): ListIssue | undefined;
  /** The one that a reader gets who asks for none. */
  current(history: History, today: number): ListIssue;
  /** For a sequence: how it went, once all of it is finished. */
  summary(history: History): Summary | undefined;
}

export interface Writer {
  /** The series' `list-id`, or whatever stands in for one. */
  id: string;
  title: string;
  kind: SeriesKind;
  /** The part of a storage key that keeps its saves apart. */
  series: string;
  /** Its word is empty if it has a `fault`. */
  issue: PlayableIssue;
  /** Why this issue cannot be played, though others can. */
  fault?: Fault;
  /** What its save is filed under: its number or, in a daily list, its day. */
  slot: number;
  /** The day on which it opens, if a list gives it one. */
  day?: number;
  /** The number that readers see. */
  label?: number;
  history: SaveHistory;
  list?: WritersList;
}

/** The days by which a list picks. */
export interface Days {
  /** The one that is wanted. */
  wanted: number;
  todayInUtc: number;
}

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
