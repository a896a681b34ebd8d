// The days for which the community service takes results. The widget goes by the same ones.
import { newestDay } from './calendar.js';

const HOUR = 3_600_000;
/** How far the last clocks on Earth run behind the first. */
const SPREAD = 26 * HOUR;
/** How long a result can wait after its day has ended everywhere. */
const GRACE = 24 * HOUR;

/** How much longer a day of a writer's list takes results. An issue takes them for ever. */
export const LIST_DAYS = 366;

/** How long a result of a list may wait to be sent, and so how long its id is kept. */
export const RETRY_DAYS = 60;

/**
 * The first and last day that take results at an instant. A day closes at noon UTC, which the
 * scheduled job in wrangler.json follows.
 */
export const openDays = (now: number): { first: number; last: number } => ({
  first: newestDay(now - SPREAD - GRACE),
  last: newestDay(now),
});
