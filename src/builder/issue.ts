// One issue of a writer's list: what its email says, and a link that holds no later issue.
import { isoDate, wrap } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import { WITHHELD } from '../lists/word.js';
import { inlineList, withAttributes, type Design } from './design.js';
import type { Fields } from './puzzle.js';
import { linkTo, LONGEST_LINK } from './snippets.js';
import { isPlayable } from '../list-editor/faults.js';
import {
  BLANK_ROW,
  endingOf,
  filledRows,
  numberOf,
  openingDays,
  rowOn,
  type List,
} from '../lists/model.js';

export interface Issue {
  /** As the game shows it. A daily list's puzzles take the number of their day. */
  number: number;
  day: number;
  letterCount: number;
  /** Only a clue that the game shows from the start. */
  clue?: string;
  lastAnswer?: string;
  link: string;
}

/** The day for which each row's email is written. Once a daily list repeats, it is the next one. */
export function issueDays(list: List, today: number): (number | undefined)[] {
  const count = filledRows(list).length;
  const days = openingDays(list).slice(0, count);
  if (endingOf(list, today)?.kind !== 'wraps again') return days;
  return days.map((day) => today + wrap(day! - today, count));
}

/** The list with only its rows from `first` to `last`, each on its own day and number. */
function part(list: List, first: number, last: number): List {
  const rows = filledRows(list);
  if (list.schedule === 'daily') {
    // A daily list repeats, so a shorter one would put its words on other rows' days.
    const withheld = { ...BLANK_ROW, word: WITHHELD };
    const isKept = (index: number): boolean => index >= first && index <= last;
    return { ...list, rows: rows.map((row, index) => (isKept(index) ? row : withheld)) };
  }
  const firstIssue = numberOf(list, first);
  return {
    ...list,
    rows: rows.slice(first, last + 1),
    from: isoDate(openingDays(list)[first]!),
    firstIssue: firstIssue > 1 ? firstIssue : undefined,
  };
}

/** Holds the earlier issues too, for the archive, or as many of the latest ones as fit. */
function issueLink(design: Design, fields: Fields, list: List, index: number, day: number): string {
  const pin = list.schedule === 'daily' ? isoDate(day) : `${numberOf(list, index)}`;
  for (let count = index + 1; ; count = Math.floor(count * 0.75)) {
    const words = inlineList(fields, part(list, index + 1 - count, index), true);
    const changes = { ...words, day: pin, mode: undefined };
    const link = linkTo('index.html', withAttributes(design, changes));
    if (link.length <= LONGEST_LINK || count === 1) return link;
  }
}

/** Nothing if the row has no word or no day, since the list does not run then. */
export function issueOf(
  design: Design,
  fields: Fields,
  list: List,
  { index, today }: { index: number; today: number },
): Issue | undefined {
  const row = list.rows[index];
  const day = issueDays(list, today)[index];
  if (!row || day === undefined || !isPlayable(row.word)) return undefined;
  const last = list.rows[rowOn(list, day - 1)]?.word.trim() ?? '';
  const tellsLast =
    fields['last-answer'] && isPlayable(last) && fold(last) !== fold(row.word.trim());
  return {
    number: list.schedule === 'daily' ? day : numberOf(list, index),
    day,
    letterCount: fold(row.word.trim()).length,
    clue: fields.clues === 'shown' ? row.clue.trim() : undefined,
    lastAnswer: tellsLast ? last.toUpperCase() : undefined,
    link: issueLink(design, fields, list, index, day),
  };
}
