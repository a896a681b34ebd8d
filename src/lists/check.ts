// What is wrong with each cell of a list.
import { parseDate } from '../engine/calendar.js';
import { issueNumber } from '../engine/issue.js';
import { readAnswer, type Alphabet, type AnswerProblem } from '../languages/letters.js';
import { WITHHELD, type List } from './model.js';
import { issueNumbers } from './schedule.js';

export interface RowProblems {
  word?: AnswerProblem;
  /** Only under `dates`. Of two rows with one date, the later is `repeated`. */
  date?: 'missing' | 'bad' | 'repeated';
  /** Never under `daily`, whose rows have no numbers. */
  issue?: 'bad' | 'repeated';
  link?: 'bad';
}

/** A link's whole http or https address. `example.com/shop` is one, and `javascript:` is none. */
export function linkOf(text: string): string | undefined {
  const typed = text.trim();
  if (!typed) return undefined;
  const isBareHost = /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]|$)/u.test(typed);
  const address = isBareHost ? `https://${typed}` : typed;
  if (!/^https?:\/\/\S+$/i.test(address)) return undefined;
  try {
    return new URL(address).host ? address : undefined;
  } catch {
    return undefined;
  }
}

/** One entry for each row, which is empty if the row is sound. */
export function problemsOf(list: List, alphabet: Alphabet): RowProblems[] {
  const numbers = issueNumbers(list);
  const written = list.rows.map((row) => issueNumber(row.issue));
  const allWritten = new Set(written);
  const takenNumbers = new Set<number>();
  const takenDates = new Set<string>();

  return list.rows.map((row, index) => {
    const problems: RowProblems = {};
    const answer = readAnswer(row.word, alphabet);
    if ('problem' in answer && row.word.trim() !== WITHHELD) problems.word = answer;
    if (row.link.trim() && !linkOf(row.link)) problems.link = 'bad';

    if (list.schedule === 'dates') {
      if (parseDate(row.date) === undefined) problems.date = row.date ? 'bad' : 'missing';
      else if (takenDates.has(row.date)) problems.date = 'repeated';
      takenDates.add(row.date);
    }

    if (list.schedule !== 'daily') {
      const number = numbers[index];
      // A number that was only counted gives way to the row in which it is written.
      const isTaken = takenNumbers.has(number) || (!written[index] && allWritten.has(number));
      if (!written[index] && row.issue.trim()) problems.issue = 'bad';
      else if (isTaken) problems.issue = 'repeated';
      else takenNumbers.add(number);
    }
    return problems;
  });
}
