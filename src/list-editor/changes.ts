// Which days that have begun an edit would change for readers.
import { fold } from '../engine/fold.js';
import { isPlayable } from './old-faults.js';
import { filledRows, numberOf, openingDays, WEEK, type List, type Row } from '../lists/model.js';

/** The puzzle that opens on each day up to `newestDay`, as a text that can be compared. */
function puzzlesByDay(list: List, newestDay: number): Map<number, string> {
  const rows = filledRows(list);
  const days = openingDays(list).slice(0, rows.length);
  const wordOf = ({ word }: Row): string => (isPlayable(word) ? fold(word.trim()) : '');
  const puzzles = new Map<number, string>();
  if (list.schedule === 'daily') {
    // No game has a puzzle before day 0.
    const first = days[0] ?? Infinity;
    for (let day = Math.max(first, 0); day <= newestDay; day++) {
      puzzles.set(day, wordOf(rows[(day - first) % rows.length]));
    }
    return puzzles;
  }
  days.forEach((day, index) => {
    if (day === undefined || day > newestDay) return;
    const word = wordOf(rows[index]);
    puzzles.set(day, word && `${numberOf(list, index)} ${word}`);
  });
  return puzzles;
}

/**
 * The days up to `newestDay` whose word or issue number differs, in order. Two changes harm
 * nobody, and are left out: mending a row that could not be played, and adding the next issue
 * while readers can still play it on time.
 */
export function changedDays(before: List, after: List, newestDay: number): number[] {
  const old = puzzlesByDay(before, newestDay);
  const next = puzzlesByDay(after, newestDay);
  const latest = Math.max(...next.keys());

  function isChanged(day: number): boolean {
    if (old.has(day)) return old.get(day) !== '' && old.get(day) !== next.get(day);
    if (after.schedule === 'daily') return true;
    const isNextIssue = day === latest && day > Math.max(...old.keys());
    return !(isNextIssue && day > newestDay - WEEK);
  }

  const days = new Set([...old.keys(), ...next.keys()]);
  return [...days].filter(isChanged).sort((a, b) => a - b);
}

/** Joins days that follow each other into runs, each as its first and last day. */
export function runsOf(days: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run?.[1] === day - 1) run[1] = day;
    else runs.push([day, day]);
  }
  return runs;
}
