// Which days that have begun an edit would change for readers.
import { newestDay } from '../engine/calendar.js';
import { readAnswer, type Alphabet } from '../languages/letters.js';
import { filledRows, type List, type ListRow } from '../lists/model.js';
import { issueNumbers, openingDays, WEEK } from '../lists/schedule.js';
import { longDate, sentencesIn } from './wording.js';

/** The puzzle that opens on each day up to `lastDay`, as a text that can be compared. */
function puzzlesByDay(list: List, alphabet: Alphabet, lastDay: number): Map<number, string> {
  const rows = filledRows(list);
  const days = openingDays(list).slice(0, rows.length);
  const puzzles = new Map<number, string>();

  function answerOf({ word }: ListRow): string {
    const reading = readAnswer(word, alphabet);
    return 'problem' in reading ? '' : reading.answer;
  }

  if (list.schedule === 'daily') {
    // No game has a puzzle before day 0.
    const first = days[0] ?? Infinity;
    for (let day = Math.max(first, 0); day <= lastDay; day++) {
      puzzles.set(day, answerOf(rows[(day - first) % rows.length]));
    }
    return puzzles;
  }
  const numbers = issueNumbers(list);
  days.forEach((day, index) => {
    if (day === undefined || day > lastDay) return;
    const answer = answerOf(rows[index]);
    puzzles.set(day, answer && `${numbers[index]} ${answer}`);
  });
  return puzzles;
}

/**
 * The begun days whose word or issue number differs from what was published, in order. Two changes
 * harm nobody, and are left out: mending a row that could not be played, and adding the next issue
 * within a week of its day.
 */
export function daysAtRisk(
  published: List | undefined,
  list: List,
  alphabet: Alphabet,
  lastDay = newestDay(Date.now()),
): number[] {
  if (!published) return [];
  const old = puzzlesByDay(published, alphabet, lastDay);
  const next = puzzlesByDay(list, alphabet, lastDay);
  const latest = Math.max(...next.keys());

  function isChanged(day: number): boolean {
    if (old.has(day)) return old.get(day) !== '' && old.get(day) !== next.get(day);
    if (list.schedule === 'daily') return true;
    const isNextIssue = day === latest && day > Math.max(...old.keys());
    return !(isNextIssue && day > lastDay - WEEK);
  }

  const days = new Set([...old.keys(), ...next.keys()]);
  return [...days].filter(isChanged).sort((a, b) => a - b);
}

/** Days that follow each other are named as one run. */
export function nameDays(days: number[], lang: string): string[] {
  const firsts = days.filter((day, index) => days[index - 1] !== day - 1);
  const lasts = days.filter((day, index) => days[index + 1] !== day + 1);
  return firsts.map((day, index) => {
    const [first, last] = [longDate(day, lang), longDate(lasts[index], lang)];
    return first === last ? first : sentencesIn(lang).dayRun({ first, last });
  });
}
