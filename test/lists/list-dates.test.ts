// The date column of a writer's list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dateOf, isoDate, parseDate } from '../../src/engine/calendar.js';
import { readDates } from '../../src/lists/dates.js';
import en from '../../src/lists/en.js';
import { readRows } from '../../src/lists/read.js';

const listOf = (dates) => ['word;date', ...dates.map((date) => `otter;${date}`)].join('\n');
const read = (...dates) => readRows(listOf(dates), en, { withDates: true });
const datesOf = (...dates) => read(...dates).rows.map(({ day }) => day && isoDate(day));

test('reads a date as spreadsheets write it', () => {
  for (const date of [
    ...['2027-03-23', '2027/3/23', '2027-03-23 00:00:00', '2027-03-23T23:30:00.000Z'],
    ...['23/03/2027', '23.3.27', '3/23/2027', '3/23/27 12:00 AM', '23-Mar-27', '23-mars-27'],
    ...['March 23rd, 2027', 'Tue, Mar 23, 2027', 'Tuesday 23 March 2027', '23/03/2027 08h00'],
    ...['mardi 23 mars 2027', 'mar. 23 mars 2027', 'Mar 23, 2027 at 8:00'],
  ]) {
    assert.deepEqual(datesOf(date), ['2027-03-23'], date);
  }
  assert.deepEqual(datesOf('1er août 2027'), ['2027-08-01']);
});

test('reads a whole year in each style of each locale', () => {
  const days = Array.from({ length: 53 }, (_, week) => parseDate('2028-01-04')! + 7 * week);
  for (const locale of ['en-GB', 'en-US', 'en-AU', 'fr-FR', 'fr-CA', 'fr-CH']) {
    for (const dateStyle of ['short', 'medium', 'long', 'full'] as const) {
      const { format } = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
      const cells = days.map((day) => format(dateOf(day)));
      assert.deepEqual(readDates(cells), { days }, cells[0]);
    }
  }
});

test('one date that can be read in only one order settles the rest', () => {
  assert.deepEqual(datesOf('13/05/2027', '06/05/2027'), ['2027-05-13', '2027-05-06']);
  assert.deepEqual(datesOf('05/06/2027', '05/13/2027'), ['2027-05-06', '2027-05-13']);
});

test('a column that reads both ways is refused, unless the caller gives the order', () => {
  const message = /^Line 3 .*“(12|02)\/0[15]\/2027” could have the day first.* year-month-day/;
  assert.throws(() => read('05/05/2027', '12/05/2027'), { message });
  assert.throws(() => read('01/01/2027', '02/01/2027', '03/01/2027'), { message });
  assert.deepEqual(readDates(['12/05/2027'], 'month-first').days, [parseDate('2027-12-05')]);
});

test('three days running are taken as such, with a warning', () => {
  const run = ['2027-06-09', '2027-06-07', '2027-06-08'];
  assert.deepEqual(datesOf('9/6/27', '7/6/27', '8/6/27'), run);
  assert.deepEqual(datesOf('6/9/27', '6/7/27', '6/8/27'), run);
  assert.match(read('9/6/27', '7/6/27', '8/6/27').warnings[0], /^Line 2 .* read as 2027-06-09/);
});

test('refuses mixed orders, a date used twice, and a list with no dates', () => {
  assert.throws(() => read('13/05/2027', '05/14/2027'), /Line 2 .* day first, but line 3/);
  assert.throws(() => read('2027-05-03', '3 May 2027'), /Line 3 .* also the date of line 2/);
  assert.throws(() => readRows('otter', en, { withDates: true }), { message: en.noDateColumn });
});

test('a date that is missing, partial or impossible spoils only its own row', () => {
  for (const date of ['', '3 May', '31/02/2027', '46447', '27-05-03', '3 jui 2027', 'soon']) {
    const [bad, good] = read(date, '2027-05-04').rows;
    assert.deepEqual([bad.word, bad.day, good.word], ['', undefined, 'otter'], date);
    assert.match(bad.fault!, /^Line 2 .*(is not a date|has no date)/);
  }
});

test('a withheld or misspelt word keeps its date', () => {
  const { rows } = readRows('word,date\n?,2026-01-02\nox,2026-01-03', en, { withDates: true });
  assert.deepEqual(
    rows.map(({ day }) => day),
    [1, 2],
  );
});

test('dates that are not asked for change nothing, and the warning names the attribute', () => {
  const { rows, hasDateColumn, warnings } = readRows(listOf(['1/2/27', '1/2/27', 'soon']), en);
  assert.deepEqual([rows.filter(({ word }) => word).length, hasDateColumn], [3, true]);
  assert.match(warnings.join(), /schedule="dates"/);
  assert.deepEqual(readRows('Day,Word\n1,otter', en).warnings, []);
});
