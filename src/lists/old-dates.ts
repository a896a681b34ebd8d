// Reads a column of dates, as spreadsheets write them in English and French.
import { dateOf, parseDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';

/** How to read a date such as 02/03/2027. */
export type DateOrder = 'day-first' | 'month-first';

/** A cell's day number in each order. The two are the same where the order does not matter. */
type Readings = Record<DateOrder, number | undefined>;

export interface DateColumn {
  /** A day number for each cell, or nothing where the cell is no date or its order is unknown. */
  days: (number | undefined)[];
  /** The index of the first cell that could be two dates, if no cell settles the order. */
  ambiguous?: number;
  /** With `ambiguous`: the order that makes an unbroken run of days, if one does. */
  likely?: DateOrder;
  /** The indexes of a cell that can only be day-first, and of one that can only be month-first. */
  mixed?: [number, number];
}

const ORDERS: DateOrder[] = ['day-first', 'month-first'];

const MONTHS = [
  'january february march april may june july august september october november december',
  'janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre',
].map((names) => names.split(' '));

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun|lun|mar|mer|jeu|ven|sam|dim)/;
const TIME = /(t|,? (at |a )?)\d\d?[:h]\d\d.*$/;
const ORDINAL = /(\d)(st|nd|rd|th|er)\b/;
const LONGEST_DATE = 60;

/** The month, from 1, whose name begins with a text. It is 0 if none does, or several. */
function monthNamed(text: string): number {
  const months = new Set<number>();
  for (const names of MONTHS) {
    names.forEach((name, index) => {
      if (name.startsWith(text)) months.add(index + 1);
    });
  }
  return text.length >= 3 && months.size === 1 ? [...months][0] : 0;
}

/** Takes a year of four digits, or of two from 20 on: `27-03-01` is not a day in 2001. */
function dayNumber(year: string, month: string | number, date: string): number | undefined {
  const fullYear = /^[2-9]\d$/.test(year) ? `20${year}` : year;
  const twoDigits = (part: string | number): string => String(part).padStart(2, '0');
  return parseDate(`${fullYear}-${twoDigits(month)}-${twoDigits(date)}`);
}

const inEitherOrder = (day?: number): Readings => ({ 'day-first': day, 'month-first': day });

function readingsOf(cell: string): Readings {
  if (cell.length > LONGEST_DATE) return inEitherOrder();
  const text = fold(cell).replace(/\s+/g, ' ').replace(TIME, '').replace(ORDINAL, '$1');
  const parts: string[] = text.match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length === 4 && WEEKDAY.test(parts[0])) parts.shift();
  if (parts.length !== 3) return inEitherOrder();

  const [first, second, third] = parts;
  if (/^\d{4}$/.test(first)) {
    return inEitherOrder(dayNumber(first, monthNamed(second) || second, third));
  }
  if (monthNamed(first)) return inEitherOrder(dayNumber(third, monthNamed(first), second));
  if (monthNamed(second)) return inEitherOrder(dayNumber(third, monthNamed(second), first));
  return {
    'day-first': dayNumber(third, second, first),
    'month-first': dayNumber(third, first, second),
  };
}

/** Whether a cell is a date in either order. */
export function isDate(cell: string): boolean {
  return Object.values(readingsOf(cell)).some((day) => day !== undefined);
}

/**
 * The order in which three or more dates are one day after another. In the other order they are
 * the same date of several months, which is as likely only if that date is the first.
 */
function likelyOrder(readings: Readings[]): DateOrder | undefined {
  const daysIn = (order: DateOrder): number[] => readings.flatMap((cell) => cell[order] ?? []);
  const isMonthly = (order: DateOrder): boolean =>
    daysIn(order).every((day) => dateOf(day).getUTCDate() === 1);
  if (ORDERS.some(isMonthly)) return undefined;
  return ORDERS.find((order) => {
    const days = daysIn(order).sort((a, b) => a - b);
    return days.length >= 3 && days.every((day, index) => day === days[0] + index);
  });
}

/** Reads dates in the order given, or else in the only order in which they all make sense. */
export function readDates(cells: string[], order?: DateOrder): DateColumn {
  const readings = cells.map(readingsOf);
  const inOrder = (chosen: DateOrder): DateColumn => ({
    days: readings.map((cell) => cell[chosen]),
  });
  if (order) return inOrder(order);

  const differs = (cell: Readings): boolean => cell['day-first'] !== cell['month-first'];
  const firstThatIsNot = (other: DateOrder): number =>
    readings.findIndex((cell) => differs(cell) && cell[other] === undefined);
  const dayFirst = firstThatIsNot('month-first');
  const monthFirst = firstThatIsNot('day-first');
  const days = readings.map((cell) => (differs(cell) ? undefined : cell['day-first']));
  if (dayFirst >= 0 && monthFirst >= 0) return { days, mixed: [dayFirst, monthFirst] };
  if (dayFirst >= 0) return inOrder('day-first');
  if (monthFirst >= 0) return inOrder('month-first');

  const ambiguous = readings.findIndex(differs);
  return ambiguous < 0 ? { days } : { days, ambiguous, likely: likelyOrder(readings) };
}
