// The calendar's pages. Months are counted from that of the first puzzle, January 2026.
import { timesOver } from '../../engine/view.js';
import { dateOf, parseDate, wrap } from '../../engine/calendar.js';

const FIRST_YEAR = 2026;
const MONDAY = 1;

export const monthOf = (day: number): number =>
  12 * (dateOf(day).getUTCFullYear() - FIRST_YEAR) + dateOf(day).getUTCMonth();

export const firstDayOf = (month: number): number =>
  parseDate(`${FIRST_YEAR + Math.floor(month / 12)}-${`${(month % 12) + 1}`.padStart(2, '0')}-01`)!;

/** A month as whole weeks of day numbers, so with some days of its neighbours. */
export function weeksOf(month: number): number[][] {
  const first = firstDayOf(month);
  const start = first - wrap(dateOf(first).getUTCDay() - MONDAY, 7);
  const length = Math.ceil((firstDayOf(month + 1) - start) / 7);
  return timesOver(length, (week) => timesOver(7, (weekday) => start + 7 * week + weekday));
}
