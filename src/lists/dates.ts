// Reads a column of dates, as spreadsheets write them.
import { parseDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import type { DateOrder } from './reading.js';

/** A cell's day number in each order. The two are the same where the order does not matter. */
type Days = Partial<Record<DateOrder, number>>;

export interface DateColumn {
  /** A day number for each cell, or nothing where the cell is no date or its order is unknown. */
  days: (number | undefined)[];
  /** The index of a cell that could be two dates, or those of a day-first and a month-first one. */
  inDoubt?: number[];
}

const TIME = /(t|,? (at |a )?)\d\d?[:h]\d\d.*$/;
const ORDINAL = /(\d)(st|nd|rd|th|er)\b/;
const LONGEST_DATE = 60;

const NAMES = new Map<string, { months: string[][]; weekdays: string[] }>();

/** The words for each month and for the weekdays, in English, French and one more language. */
function namesIn(lang: string): { months: string[][]; weekdays: string[] } {
  if (NAMES.has(lang)) return NAMES.get(lang)!;
  const namer = (options: Intl.DateTimeFormatOptions): ((date: Date) => string[]) => {
    const formats = ['en', 'fr', lang].map(
      (each) => new Intl.DateTimeFormat([each, 'en'], options),
    );
    return (date) => fold(formats.map((it) => it.format(date)).join()).match(/\p{L}{3,}/gu) ?? [];
  };
  // Some languages decline the month that follows a day.
  const namers = [
    namer({ month: 'long' }),
    namer({ month: 'long', day: 'numeric' }),
    namer({ month: 'short' }),
  ];
  const firsts = [...Array(12).keys()].map((month) => new Date(2001, month, 1, 12));
  const months = firsts.map((date) => namers.flatMap((names) => names(date)));
  // Every weekday begins some month of a year.
  NAMES.set(lang, { months, weekdays: firsts.flatMap(namer({ weekday: 'long' })) });
  return NAMES.get(lang)!;
}

/** The month, from 1, whose name begins with a text. It is 0 if none does, or several. */
function monthNamed(text: string, lang: string): number {
  if (!/^\p{L}{3}/u.test(text)) return 0;
  const fits = namesIn(lang).months.map((names) => names.some((name) => name.startsWith(text)));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) + 1 : 0;
}

/** Takes a year of four digits, or of two from 20 on: `27-03-01` is not a day in 2001. */
function dayNumber(year: string, month: string | number, date: string): number | undefined {
  const fullYear = /^[2-9]\d$/.test(year) ? `20${year}` : year;
  const twoDigits = (part: string | number): string => String(part).padStart(2, '0');
  return parseDate(`${fullYear}-${twoDigits(month)}-${twoDigits(date)}`);
}

const inEitherOrder = (day?: number): Days => ({ 'day-first': day, 'month-first': day });

function daysOf(cell: string, lang: string): Days {
  if (cell.length > LONGEST_DATE || !/\d\D+\d/.test(cell)) return {};
  const text = fold(cell).replace(/\s+/g, ' ').replace(TIME, '').replace(ORDINAL, '$1');
  // Shorter words are such as `de` in `25 de marzo`.
  const parts: string[] = text.match(/\d+|\p{L}{3,}/gu) ?? [];
  const isWeekday = (part: string): boolean =>
    namesIn(lang).weekdays.some((name) => name.startsWith(part));
  while (parts.length > 3 && isWeekday(parts[0])) parts.shift();
  if (parts.length !== 3) return {};

  const [first, second, third] = parts;
  const [monthFirst, monthSecond] = [monthNamed(first, lang), monthNamed(second, lang)];
  if (/^\d{4}$/.test(first)) return inEitherOrder(dayNumber(first, monthSecond || second, third));
  if (monthFirst) return inEitherOrder(dayNumber(third, monthFirst, second));
  if (monthSecond) return inEitherOrder(dayNumber(third, monthSecond, first));
  return {
    'day-first': dayNumber(third, second, first),
    'month-first': dayNumber(third, first, second),
  };
}

/** Whether a cell is a date in either order. */
export const isDate = (cell: string, lang = 'en'): boolean =>
  Object.values(daysOf(cell, lang)).some((day) => day !== undefined);

/** Reads dates in the order given, or else in the only order in which they all make sense. */
export function readDates(cells: string[], order?: DateOrder, lang = 'en'): DateColumn {
  const all = cells.map((cell) => daysOf(cell, lang));
  const inOrder = (chosen: DateOrder): DateColumn => ({ days: all.map((days) => days[chosen]) });
  if (order) return inOrder(order);

  const differs = (days: Days): boolean => days['day-first'] !== days['month-first'];
  const firstThatIsNot = (other: DateOrder): number =>
    all.findIndex((days) => differs(days) && days[other] === undefined);
  const dayFirst = firstThatIsNot('month-first');
  const monthFirst = firstThatIsNot('day-first');
  const days = all.map((days) => (differs(days) ? undefined : days['day-first']));
  if (dayFirst >= 0 && monthFirst >= 0) return { days, inDoubt: [dayFirst, monthFirst] };
  if (dayFirst >= 0) return inOrder('day-first');
  if (monthFirst >= 0) return inOrder('month-first');
  return all.some(differs) ? { days, inDoubt: [all.findIndex(differs)] } : { days };
}
