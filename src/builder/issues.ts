// A series that is written one issue at a time: the issue on the screen, those before, and the queue.
import { isoDate } from '../engine/calendar.js';
import { issueNumber } from '../engine/issue.js';
import { lettersOf } from '../languages/letters.js';
import { appendRows } from '../list-editor/edits.js';
import { newListId } from '../list-editor/list-id.js';
import { BLANK_ROW, COLUMNS, filledRows, type List, type ListRow } from '../lists/model.js';
import { issueNumbers, openingDays, rowOn, WEEK } from '../lists/schedule.js';
import { alphabetIn, memoize, type Fields, type Puzzle, type PuzzleRow } from './puzzle.js';

const byNumber = memoize((past: PuzzleRow[]) => new Map(past.map((row) => [+row.issue, row])));

/** Nothing for a one-off. */
export const numberOf = ({ fields }: Puzzle): number | undefined =>
  issueNumber(fields.issue.trim());

export const backIssue = ({ past }: Puzzle, number = 0): PuzzleRow | undefined =>
  byNumber(past).get(number);

/** The first free number after the one on the screen. So a mistyped 70 does not lead to 71. */
export function nextNumber(puzzle: Puzzle): number {
  let number = (numberOf(puzzle) ?? 0) + 1;
  while (backIssue(puzzle, number)) number++;
  return number;
}

/** The cells of a row or of the fields, and nothing else. */
const cellsOf = (row: ListRow): ListRow =>
  Object.fromEntries(COLUMNS.map((column) => [column, row[column]])) as ListRow;

/** The back issue that has the number on the screen and another word. */
export function clashOf(puzzle: Puzzle): PuzzleRow | undefined {
  const { fields } = puzzle;
  const other = backIssue(puzzle, numberOf(puzzle));
  const fold = (word: string): string => lettersOf(word.trim(), alphabetIn(fields));
  if (!other || !fields.word.trim()) return undefined;
  // To compare with a hidden word would confirm a guess.
  return other.isHidden || fold(other.word) !== fold(fields.word) ? other : undefined;
}

/** Puts a row on the screen. A post's address belongs to one issue, so it goes. */
export function withIssue(puzzle: Puzzle, row: ListRow): Puzzle {
  return { ...puzzle, fields: { ...puzzle.fields, ...cellsOf(row), 'post-url': '' } };
}

export function withBackIssue(puzzle: Puzzle, row: PuzzleRow): Puzzle {
  const others = puzzle.past.filter(({ issue }) => issue !== row.issue);
  return { ...puzzle, past: [...others, row].sort((a, b) => +a.issue - +b.issue) };
}

/** Clears the post's address, and each text on the screen that is still that of an old issue. */
function withoutTextsOf(old: PuzzleRow | undefined, puzzle: Puzzle): Puzzle {
  const row = cellsOf(puzzle.fields);
  for (const column of ['clue', 'definition', 'message', 'link'] as const) {
    if (!old?.isHidden && row[column] === old?.[column]) row[column] = '';
  }
  return withIssue(puzzle, row);
}

/** Gives the word on the screen another number, without the texts that were the old word's. */
export function renumbered(puzzle: Puzzle, issue = `${nextNumber(puzzle)}`): Puzzle {
  return withoutTextsOf(clashOf(puzzle), { ...puzzle, fields: { ...puzzle.fields, issue } });
}

/** Takes what was typed. A new word under a new number is a new issue, whichever came first. */
export function withTyped(puzzle: Puzzle, typed: Partial<Fields>): Puzzle {
  const { fields, past } = puzzle;
  const edited = { ...puzzle, fields: { ...fields, ...typed } };
  if (typed.issue !== undefined && clashOf(puzzle)) return renumbered(puzzle, typed.issue);
  const old = past.findLast((row) => !row.isHidden && row.word === fields.word);
  const isNew = typed.word !== undefined && old && +old.issue !== numberOf(puzzle);
  return isNew
    ? { ...edited, fields: { ...withoutTextsOf(old, puzzle).fields, ...typed } }
    : edited;
}

/** Records the issue on the screen as one that readers have. A one-off is not recorded. */
export function published(puzzle: Puzzle): Puzzle {
  const number = numberOf(puzzle);
  if (!number) return puzzle;
  return withBackIssue(puzzle, { ...cellsOf(puzzle.fields), issue: `${number}` });
}

/** Keeps the issue on the screen among the back issues, before another takes its place. */
export function putAway(puzzle: Puzzle): Puzzle {
  if (!puzzle.fields.word.trim()) return puzzle;
  const placed = clashOf(puzzle) || !numberOf(puzzle) ? renumbered(puzzle) : puzzle;
  const number = numberOf(placed);
  const known = backIssue(placed, number);
  const isDraft = known ? known.isDraft : true;
  return withBackIssue(placed, { ...cellsOf(placed.fields), issue: `${number}`, isDraft });
}

/** The number that "Next issue" gives. An issue that has no word yet is not skipped. */
function comingNumber(puzzle: Puzzle): number {
  const number = numberOf(puzzle);
  const isFree = number && !puzzle.fields.word.trim() && !backIssue(puzzle, number);
  return isFree ? number : nextNumber(puzzle);
}

const numberedFrom = memoize((list: List, firstIssue: number): List => ({ ...list, firstIssue }));

/** The issues to come, with the numbers that they will get. */
export const queueOf = (puzzle: Puzzle): List => numberedFrom(puzzle.list, comingNumber(puzzle));

/** The first issue that was put away uncopied, and is later than all that readers have. */
function waitingDraft(puzzle: Puzzle): PuzzleRow | undefined {
  const { past } = puzzle;
  const drafts = past.slice(past.findLastIndex((row) => !row.isDraft) + 1);
  return drafts.find((row) => !row.isHidden && +row.issue > (numberOf(puzzle) ?? 0));
}

/** Moves on: to a word typed over the last one, or else a waiting draft or the queue's first row. */
export function withNextIssue(puzzle: Puzzle): Puzzle {
  if (clashOf(puzzle)) return renumbered(puzzle);
  const stored = putAway(puzzle);
  const draft = waitingDraft(puzzle);
  if (draft) return withIssue(stored, draft);
  const [row = BLANK_ROW as PuzzleRow, ...rows] = stored.list.rows;
  const rest = { ...stored, list: { ...stored.list, rows } };
  const issue = row.issue.trim() || `${comingNumber(stored)}`;
  return row.isHidden ? afterHidden(rest, { ...row, issue }) : withIssue(rest, { ...row, issue });
}

/** Files a hidden row among the back issues, and moves on from its number. */
export function afterHidden(puzzle: Puzzle, row: PuzzleRow): Puzzle {
  const blank = withIssue(puzzle, { ...BLANK_ROW, issue: row.issue });
  return withNextIssue(withBackIssue(blank, row));
}

/** A list's begun rows become back issues, the latest stays on the screen, and the rest queue. */
export function asIssues(puzzle: Puzzle, today: number): Puzzle {
  const { list } = puzzle;
  const rows: PuzzleRow[] = filledRows(list);
  const numbers = issueNumbers(list);
  const days = openingDays(list);
  const hasBegun = (index: number): boolean => (days[index] ?? Infinity) <= today;
  const count = rows.findLastIndex((row, index) => row.isHidden || hasBegun(index)) + 1;
  const past = rows.slice(0, count).map((row, index) => ({
    ...row,
    issue: `${numbers[index]}`,
    isDraft: !hasBegun(index),
  }));
  const latest = past.at(-1);
  const id = puzzle.fields['list-id'] || newListId();
  const fields: Fields = { ...puzzle.fields, source: 'issue', 'list-id': id };
  const series = { ...puzzle, fields, past, list: { ...list, rows: rows.slice(count) } };
  if (latest && !latest.isHidden) return withIssue(series, latest);
  const issue = latest?.issue ?? `${list.firstIssue ?? 1}`;
  return withNextIssue(withIssue(series, { ...BLANK_ROW, issue }));
}

/** Back issues, the one on the screen and the queue become one list, each with its number. */
export function asList(puzzle: Puzzle, today: number): Puzzle {
  const { past, list, fields } = putAway(puzzle);
  const firstIssue = past.length ? +past[0].issue : numberOf(puzzle);
  const numbered = past.map((back, index) => {
    const row = { ...back };
    delete row.isDraft;
    const follows = index === 0 || +row.issue === +past[index - 1].issue + 1;
    return follows ? { ...row, issue: '' } : row;
  });
  let whole: List = { ...list, rows: [...numbered, ...list.rows], firstIssue };
  if (firstIssue === 1) delete whole.firstIssue;
  // The latest issue that readers have must be the current one.
  const latest = past.findLastIndex((row) => !row.isDraft);
  if (list.schedule === 'weekly' && latest >= 0 && rowOn(whole, today) !== latest) {
    whole.from = isoDate(today - latest * WEEK);
  }
  // Dates were only notes in the queue. Now they are the schedule.
  if (list.rows.some(({ date }) => date)) {
    whole = appendRows({ ...whole, rows: numbered }, list.rows, today);
  }
  const listed = { ...puzzle, fields: { ...fields, source: 'words' }, past: [], list: whole };
  return withIssue(listed, { ...BLANK_ROW, issue: '1' });
}
