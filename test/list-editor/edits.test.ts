// Edits to a writer's rows, their faults, and which begun days an edit changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { ENGLISH } from '../../src/languages/letters.js';
import { daysAtRisk, nameDays } from '../../src/list-editor/begun-days.js';
import * as edits from '../../src/list-editor/edits.js';
import { countFaults, faultsOf, faultTexts } from '../../src/list-editor/faults.js';
import { sentencesIn } from '../../src/list-editor/wording.js';
import type { List } from '../../src/lists/model.js';
import { issueNumbers, openingDays } from '../../src/lists/schedule.js';
import { day, list, row } from './support.js';

const dates = (own: List) => openingDays(own).map((each) => isoDate(each!));
const dated = (...given: string[]) =>
  list(
    'dates',
    given.map((date) => row('pear', { date })),
  );
const changes = (before: List, after: List, today: string) =>
  daysAtRisk(before, after, ENGLISH, day(today)).map(isoDate);

test('every fault is given at once, in its own cell, and blank rows at the end have none', () => {
  const own = list('dates', [
    row('f1g', { date: '2027-01-01', link: 'javascript:alert(1)' }),
    row('ice cream', { date: '2027-01-01', issue: '1', link: 'example.com' }),
    row('', { date: 'soon', clue: 'Cold.', issue: 'x' }),
    row('?', { issue: '7' }),
    row('Cœur ', { date: '2027-02-01' }),
    row(''),
  ]);
  const texts = faultsOf(own, ENGLISH).map((problems, index) =>
    Object.values(faultTexts(own.rows[index], problems, sentencesIn('en'))).filter(Boolean),
  );
  assert.deepEqual(texts, [
    [
      '“f1g” has “1”, which is no letter of the words’ language.',
      'Used twice.',
      'Give a web address, such as example.com.',
    ],
    ['Another row has this date.'],
    [
      'Give a word, or ? to keep the place.',
      '“soon” is not a date. Choose one.',
      'Use a whole number.',
    ],
    ['Choose a date.'],
    [],
  ]);
});

test('a queue needs no dates, and a hidden row’s word is never named', () => {
  const own = dated('', '2027-01-01', '2027-01-01', 'soon');
  assert.deepEqual(faultsOf(own, ENGLISH, { isQueue: true }), [{}, {}, {}, { date: 'bad' }]);
  assert.equal(countFaults(list('weekly', [row('f1g', { isHidden: true })]), ENGLISH), 0);
});

test('typed words get the coming dates of the list’s own rhythm', () => {
  const added = (own: List, today: string) =>
    dates(edits.appendRows(own, [row('fig'), row('plum')], day(today))).slice(-2);
  assert.deepEqual(added(dated(), '2027-01-05'), ['2027-01-05', '2027-01-12']);
  assert.deepEqual(added(dated('2027-01-08'), '2027-01-05'), ['2027-01-15', '2027-01-22']);
  assert.deepEqual(added(dated('2027-01-01'), '2027-01-20'), ['2027-01-22', '2027-01-29']);
  const fortnightly = dated('2027-01-01', '2027-01-15', '2027-02-05');
  assert.deepEqual(added(fortnightly, '2027-01-05'), ['2027-02-19', '2027-03-05']);
});

test('skipping a week moves only what is to come, and keeps every number', () => {
  const before = list('weekly', 'apple lemon mango');
  const after = edits.skipWeek(before, day('2027-01-04'));
  assert.deepEqual(dates(after), ['2027-01-01', '2027-01-15', '2027-01-22']);
  assert.deepEqual([issueNumbers(after), changes(before, after, '2027-01-05')], [[1, 2, 3], []]);
});

test('rows keep their days when a list goes by dates, and dates stay when rows move', () => {
  const own = edits.withSchedule(list('weekly', 'apple lemon mango'), 'dates');
  assert.deepEqual(dates(own), ['2027-01-01', '2027-01-08', '2027-01-15']);
  const swapped = edits.swapRows(own, 1, 2);
  assert.deepEqual([dates(swapped), swapped.rows[1].word], [dates(own), 'mango']);
  const later = edits.replaceRow(own, 0, row('apple', { date: '2027-01-10' }));
  assert.deepEqual(
    later.rows.map(({ word }) => word),
    ['lemon', 'apple', 'mango'],
  );
});

test('appending, and correcting what is to come or a clue, changes no begun day', () => {
  for (const schedule of ['daily', 'weekly'] as const) {
    const after = list(schedule, [row('APPLE', { clue: 'New.' }), row('melon'), row('peach')]);
    assert.deepEqual(changes(list(schedule, 'apple lemon'), after, '2027-01-01'), []);
  }
});

test('an edit names exactly the begun days that it changes', () => {
  const before = list('weekly', 'apple lemon mango peach');
  const on = (after: List) => changes(before, after, '2027-01-16');
  assert.deepEqual(on(list('weekly', 'apple melon mango peach')), ['2027-01-08']);
  assert.deepEqual(on(edits.deleteRow(before, 1)), ['2027-01-08', '2027-01-15']);
  assert.deepEqual(on(edits.swapRows(before, 2, 3)), ['2027-01-15']);
  assert.deepEqual(on({ ...before, from: '2027-02-01' }), dates(before).slice(0, 3));
  assert.deepEqual(on({ ...before, schedule: 'sequence' }), dates(before).slice(0, 3));
  assert.deepEqual(on(edits.withSchedule(before, 'dates')), []);
});

test('the next issue may be added during its week, but not once it is missed', () => {
  const [before, after] = [list('weekly', 'apple'), list('weekly', 'apple lemon')];
  assert.deepEqual(changes(before, after, '2027-01-14'), []);
  assert.deepEqual(changes(before, after, '2027-01-15'), ['2027-01-08']);
});

test('mending a word that nobody could play changes no day', () => {
  assert.deepEqual(changes(list('daily', 'f1g ?'), list('daily', 'fig pear'), '2027-01-02'), []);
});

test('adding to a list that has repeated changes days, unless the repeats are written out', () => {
  const before = list('daily', 'apple lemon');
  const add = (own: List) => edits.appendRows(own, [row('mango')], 0);
  assert.deepEqual(changes(before, add(before), '2027-01-04'), ['2027-01-03', '2027-01-04']);
  const written = edits.writeOutRepeats(before, day('2027-01-04'));
  assert.deepEqual(changes(before, add(written), '2027-01-04'), []);
});

test('days that follow each other are named as one run', () => {
  assert.deepEqual(nameDays([0, 1, 2, 6], 'fr'), [
    'Du 1er janvier 2026 au 3 janvier 2026',
    '7 janvier 2026',
  ]);
});
