// Day numbers: whole calendar days since 2026-01-01. The caller says what time it is.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const EPOCH = Date.UTC(2026, 0, 1);

/** A remainder that is never negative, so that days before the first one still index a list. */
export const wrap = (index: number, length: number): number => ((index % length) + length) % length;

const dayOf = (year: number, month: number, date: number): number =>
  (Date.UTC(year, month, date) - EPOCH) / DAY;

const clocks = new Map<string, Intl.DateTimeFormat>();

function dayInZone(now: number, timeZone: string): number {
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  clocks.set(timeZone, clock);
  const [month, date, year] = clock.format(now).split('/').map(Number);
  return dayOf(year, month - 1, date);
}

/**
 * The day at an instant, in an IANA time zone or the device's own. An unknown zone throws a
 * `RangeError`.
 */
export function dayAt(now: number, timeZone = 'local'): number {
  if (timeZone !== 'local') return dayInZone(now, timeZone);
  const date = new Date(now);
  return dayOf(date.getFullYear(), date.getMonth(), date.getDate());
}

/** The day at an instant in UTC. */
export const utcDay = (now: number): number => Math.floor((now - EPOCH) / DAY);

/** The newest day that has begun anywhere: the first clocks run 14 hours ahead of UTC. */
export const newestDay = (now: number): number => utcDay(now + 14 * HOUR);

/** Midnight UTC of a day, for formatting with `timeZone: 'UTC'`. */
export const dateOf = (day: number): Date => new Date(EPOCH + day * DAY);

/** A day as `YYYY-MM-DD`. */
export const isoDate = (day: number): string => dateOf(day).toISOString().slice(0, 10);

/** The day of a `YYYY-MM-DD` date, or nothing if the calendar has no such date. */
export function parseDate(text: string): number | undefined {
  const day = (Date.parse(text) - EPOCH) / DAY;
  return Number.isInteger(day) && isoDate(day) === text ? day : undefined;
}

/**
 * The instant at which a day begins. It is searched for, since a clock change can skip midnight.
 */
export function startOf(day: number, timeZone?: string): number {
  let before = +dateOf(day - 1);
  let after = before + 2 * DAY;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle, timeZone) < day) before = middle;
    else after = middle;
  }
  return after;
}

/**
 * Which days bring a new puzzle. Those days are numbered one after another as turns, so a streak is
 * a run of turns, however many days lie between them.
 */
export interface Rhythm {
  /** The latest turn that has begun on a day. */
  turn(day: number): number;
  /** The day on which a turn begins. */
  day(turn: number): number;
}

export const DAILY: Rhythm = { turn: (day) => day, day: (turn) => turn };

const FIRST_SATURDAY = 2;

/** Saturdays and Sundays. Sunday's puzzle stays until the next Saturday. */
export const WEEKENDS: Rhythm = {
  turn(day) {
    const weeks = Math.floor((day - FIRST_SATURDAY) / 7);
    const isSaturday = wrap(day - FIRST_SATURDAY, 7) === 0;
    return 2 * weeks + (isSaturday ? 0 : 1);
  },
  day: (turn) => FIRST_SATURDAY + 7 * Math.floor(turn / 2) + wrap(turn, 2),
};
