// Day numbers, across time zones and changes of the clocks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  dateOf,
  dayAt,
  isoDate,
  newestDay,
  parseDate,
  startOf,
  WEEKENDS,
  wrap,
} from '../../src/engine/calendar.js';
import { runs } from '../games/support.js';

const HOUR = 3_600_000;
const ZONES = [
  'Pacific/Kiritimati',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
  'Europe/London',
  'America/Havana',
  'America/Santiago',
  'Etc/GMT+12',
];
const days = fc.integer({ min: -3000, max: 8000 });
const instants = fc.integer({ min: Date.UTC(2019, 0), max: Date.UTC(2045, 0) });
const hoursIn = (date, zone) =>
  (startOf(parseDate(date) + 1, zone) - startOf(parseDate(date), zone)) / HOUR;

test('counts whole days from 2026-01-01', () => {
  assert.deepEqual(
    ['2026-01-01', '2026-12-25', '2025-12-31', '2028-03-01'].map(parseDate),
    [0, 358, -1, 790],
  );
  fc.assert(
    fc.property(days, (day) => parseDate(isoDate(day)) === day),
    runs(),
  );
});

test('reads no date that the calendar lacks, and no other form of one', () => {
  for (const text of [
    '',
    '2026-02-29',
    '2026-04-31',
    '2026-13-01',
    '2026-1-1',
    '2026',
    '01/02/2026',
    '2026-01-01T00:00Z',
    '+275760-09-13',
  ]) {
    assert.equal(parseDate(text), undefined, text);
  }
});

test('gives puzzle 67 in New York at 00:30 on the day after the clocks change', (context) => {
  const now = Date.parse('2026-03-09T00:30-04:00');
  assert.equal(dayAt(now, 'America/New_York'), 67);
  const { TZ } = process.env;
  context.after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));
  process.env.TZ = 'America/New_York';
  assert.deepEqual([dayAt(now), dayAt(now - HOUR), startOf(67)], [67, 66, now - HOUR / 2]);
});

test("follows the device's own zone as it does a named one", () => {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  fc.assert(
    fc.property(instants, (now) => dayAt(now) === dayAt(now, timeZone)),
    runs(),
  );
});

test('counts down to the end of a short or a long day', () => {
  assert.equal(hoursIn('2026-03-08', 'America/New_York'), 23);
  assert.equal(hoursIn('2026-11-01', 'America/New_York'), 25);
  assert.equal(hoursIn('2026-03-29', 'Europe/London'), 23);
  assert.equal(hoursIn('2026-10-04', 'Australia/Lord_Howe'), 23.5);
});

test('begins a day whose midnight is skipped at one in the morning', () => {
  assert.equal(
    startOf(parseDate('2026-03-08'), 'America/Havana'),
    Date.parse('2026-03-08T01:00-04:00'),
  );
});

test('begins each day at the very instant at which the number changes', () => {
  const property = fc.property(days, fc.constantFrom(...ZONES), (day, zone) => {
    const start = startOf(day, zone);
    assert.deepEqual([dayAt(start - 1, zone), dayAt(start, zone)], [day - 1, day]);
  });
  fc.assert(property, runs());
});

test('knows the newest day anywhere', () => {
  fc.assert(
    fc.property(
      instants,
      (now) => newestDay(now) === Math.max(...ZONES.map((zone) => dayAt(now, zone))),
    ),
    runs(),
  );
});

test('refuses an unknown zone', () => assert.throws(() => dayAt(0, 'Mars/Olympus'), RangeError));

test('indexes a list when the clock says 2019', () => {
  assert.equal(dayAt(Date.UTC(2019, 0, 1), 'UTC'), -2557);
  assert.deepEqual(
    [-2557, -7, -1, 7].map((day) => wrap(day, 7)),
    [5, 0, 6, 0],
  );
});

test('numbers Saturdays and Sundays without gaps, and gives a weekday the latest', () => {
  let latest;
  for (let day = -40; day < 40; day++) {
    const isWeekend = [0, 6].includes(dateOf(day).getUTCDay());
    if (latest !== undefined) assert.equal(WEEKENDS.turn(day), WEEKENDS.turn(latest) + +isWeekend);
    if (isWeekend) latest = day;
    if (latest !== undefined) assert.equal(WEEKENDS.day(WEEKENDS.turn(day)), latest);
  }
});
