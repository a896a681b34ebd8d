// Ladders that were planned ahead by `words:ladders`, and the week's pattern that they follow.
import { wrap } from '../../engine/calendar.js';
import { timesOver } from '../../engine/view.js';

export const WEEK = 7;
/** 2026-01-05. */
const FIRST_MONDAY = 4;

export interface Ladder {
  start: string;
  target: string;
}

/** A ladder a day from one day on. It begins again when it runs out, until the next season. */
export interface Season {
  from: number;
  /** The words, run together. */
  starts: string;
  /** Likewise, where the target changes. */
  targets?: string;
}

/** Monday is 0. */
export const weekdayOf = (day: number): number => wrap(day - FIRST_MONDAY, WEEK);

/** The season under way on a day, if one has begun. They are given oldest first. */
export const seasonOn = (seasons: readonly Season[], day: number): Season | undefined =>
  seasons.filter(({ from }) => from <= day).at(-1);

/** The words in a season's `starts` or `targets`. */
export const wordsIn = (text: string): string[] => text.match(/.{4}/g) ?? [];

/** Seven equal groups, for Monday to Sunday. The few that are left over are the hardest. */
export function byWeekday<Item>(easiestFirst: readonly Item[]): Item[][] {
  const weeks = Math.floor(easiestFirst.length / WEEK);
  return timesOver(WEEK, (weekday) => easiestFirst.slice(weekday * weeks, (weekday + 1) * weeks));
}
