// The dates of a writer's rows, their faults, and which begun days an edit changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changedDays, runsOf } from '../../src/list-editor/changes.js';
import * as edits from '../../src/list-editor/edits.js';
import en from '../../src/list-editor/en.js';
import { faultsOf } from '../../src/list-editor/faults.js';
import { endingOf, openingDays, rowOn, type List } from '../../src/lists/model.js';
import { isoDate } from '../../src/engine/calendar.js';
import { day, list, row } from '../builder/support.js';

const dates = (own: List) => openingDays(own).map((each) => isoDate(each!));
const changes = (before: List, after: List, today: string) =>
  changedDays(before, after, day(today)).map(isoDate);

test('a daily list starts again, and a weekly one stays on its last issue', () => {
  const on = (own: List) =>
    ['2026-12-31', '2027-01-01', '2027-01-08', '2027-03-02'].map((date) => rowOn(own, day(date)));
  assert.deepEqual(on(list('daily', 'apple lemon mango')), [-1, 0, 1, 0]);
  assert.deepEqual(on(list('weekly', 'apple lemon mango')), [-1, 0, 1, 2]);
  assert.deepEqual(on(list('sequence', 'apple lemon mango')), [-1, -1, -1, -1]);
});

test('the day on which a daily list starts again is always still to come', () => {
  const own = list('daily', 'apple lemon mango');
  const first = day(own.from);
  for (let today = first - 2; today < first + 12; today++) {
    const ending = endingOf(own, today)!;
    assert.ok(ending.day > Math.max(today, first) && ending.day <= Math.max(today, first) + 3);
    assert.equal(rowOn(own, ending.day), 0);
    assert.equal(ending.kind, today < first + 3 ? 'wraps' : 'wraps again');
  }
});

test('every fault is given at once, in its own cell, and blank rows at the end have none', () => {
  const own = list('dates', [
    row('f1g', { date: '2027-01-01', link: 'javascript:alert(1)' }),
    row('ice cream', { date: '2027-01-01' }),
    row('', { date: 'soon', clue: 'Cold.' }),
    row('?'),
    row('Cœur ', { date: '2027-02-01' }),
    row(''),
  ]);
  const { faults } = en;
  assert.deepEqual(faultsOf(own, en), [
    { date: faults.sameDate, word: faults.letters, link: faults.badLink },
    { date: faults.sameDate, word: faults.phrase },
    { date: faults.badDate('soon'), word: faults.missing },
    { date: faults.noDate },
    {},
  ]);
});

test('rows keep their days when a list goes by dates, and dates stay when rows move', () => {
  const dated = edits.withSchedule(list('weekly', 'apple lemon mango'), 'dates');
  assert.deepEqual(dates(dated), ['2027-01-01', '2027-01-08', '2027-01-15']);
  const swapped = edits.swapRows(dated, 1, 2);
  assert.deepEqual([dates(swapped), swapped.rows[1].word], [dates(dated), 'mango']);
  const later = edits.replaceRow(dated, 0, row('apple', { date: '2027-01-10' }));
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
  const add = (own: List) => edits.appendRows(own, [row('mango')]);
  assert.deepEqual(changes(before, add(before), '2027-01-04'), ['2027-01-03', '2027-01-04']);
  const written = edits.writeOutRepeats(before, day('2027-01-04'));
  assert.deepEqual(changes(before, add(written), '2027-01-04'), []);
});

test('days that follow each other are named as one run', () => {
  assert.deepEqual(runsOf([1, 2, 3, 7]), [
    [1, 3],
    [7, 7],
  ]);
});
