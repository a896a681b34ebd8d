// What the editor says is wrong with each cell of a list.
import { parseDate } from '../engine/calendar.js';
import { LONGEST, SHORTEST, type Alphabet } from '../languages/letters.js';
import { problemsOf, type RowProblems } from '../lists/check.js';
import { filledRows, type Column, type List } from '../lists/model.js';
import type { EditorRow } from './edits.js';
import type { Sentences } from './wording.js';

/** One entry for each row that would be published. A queue's dates are only the writer's notes. */
export function faultsOf(list: List, alphabet: Alphabet, { isQueue = false } = {}): RowProblems[] {
  const rows: EditorRow[] = filledRows(list);
  const schedule = isQueue ? 'sequence' : list.schedule;
  return problemsOf({ ...list, rows, schedule }, alphabet).map((problems, index) => {
    const { date, isHidden } = rows[index];
    if (isQueue && date && parseDate(date) === undefined) problems.date = 'bad';
    if (isHidden) {
      delete problems.word;
      delete problems.link;
    }
    return problems;
  });
}

export const countFaults = (...given: Parameters<typeof faultsOf>): number =>
  faultsOf(...given).flatMap(Object.keys).length;

export function faultTexts(
  row: EditorRow,
  { word, date, issue, link }: RowProblems,
  { faults }: Sentences,
): Partial<Record<Column, string>> {
  const values = { text: row.word, letter: word?.letter ?? '', least: SHORTEST, most: LONGEST };
  return {
    word: word && faults.word({ problem: word.problem, ...values }),
    date: date && faults.date({ problem: date, text: row.date }),
    issue: issue && faults.issue({ problem: issue }),
    link: link && faults.link,
  };
}
