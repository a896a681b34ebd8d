// Asks before a list changes days that have begun.
import { newestDay } from '../engine/calendar.js';
import { changedDays, runsOf } from './changes.js';
import type { TableSentences } from './en.js';
import type { List } from '../lists/model.js';
import { ask } from './question.js';

export function daysAtRisk(published: List | undefined, list: List): number[] {
  return published ? changedDays(published, list, newestDay(Date.now())) : [];
}

export function nameDays(days: number[], strings: TableSentences): string[] {
  return runsOf(days).map(([first, last]) =>
    first === last ? strings.date(first) : strings.guard.run(first, last),
  );
}

/** Whether the writer agrees to change these days. */
export function askAboutDays(days: number[], strings: TableSentences): Promise<boolean> {
  return ask({ ...strings.guard, items: nameDays(days, strings) });
}
