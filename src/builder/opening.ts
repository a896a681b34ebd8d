// Opens a snippet, a link or a saved file, without losing a version that the browser remembers.
import { sourceAddress, folderOf } from './design.js';
import { today, type Desk } from './desk.js';
import { fault } from './notes.js';
import { fieldsFrom, hasWords, isSamePuzzle, listPath, newPuzzle, type Puzzle } from './puzzle.js';
import { reopen } from './reopen.js';
import { daysAtRisk, nameDays } from '../list-editor/guard.js';
import { COLUMNS, filledRows, type List, type Row } from '../lists/model.js';
import { ask } from '../list-editor/question.js';
import type { SavedSettings } from '../lists/saved-file.js';

/** Whether a list has every text of an earlier one, each in the same row. */
function extendsList(list: List, earlier: List): boolean {
  const hasAllOf = (row: Row, index: number): boolean =>
    COLUMNS.filter((column) => column !== 'date' && row[column].trim()).every(
      (column) => row[column].trim() === list.rows[index]?.[column],
    );
  return filledRows(earlier).every(hasAllOf);
}

async function mayReplace(known: Puzzle, opened: Puzzle, { strings }: Desk): Promise<boolean> {
  const days = daysAtRisk(known.list, opened.list);
  if (!days.length && extendsList(opened.list, known.list)) return true;
  const { versions } = strings;
  const counts = versions.text(filledRows(known.list).length, filledRows(opened.list).length);
  const text = days.length ? `${counts} ${versions.days}` : counts;
  return ask({ ...versions, text, items: nameDays(days, strings.table) });
}

/** Whether a snippet reads the file that "Download my site" makes of a remembered puzzle. */
const readsFileOf = (opened: Puzzle, { fields }: Puzzle): boolean =>
  sourceAddress(opened.fields) === `${folderOf(fields.address)}${listPath(fields)}`;

function knownVersion(desk: Desk, opened: Puzzle): Puzzle | undefined {
  return desk.puzzles.find((each) => hasWords(each) && isSamePuzzle(each, opened));
}

async function open(desk: Desk, opened: Puzzle, known?: Puzzle): Promise<void> {
  const keepsKnown =
    known && (readsFileOf(opened, known) || !(await mayReplace(known, opened, desk)));
  // An open puzzle with no words is only the form that the writer came in by.
  const spare = hasWords(desk.puzzle) ? opened : desk.puzzle;
  desk.open(keepsKnown ? known : { ...opened, key: (known ?? spare).key });
  const text = keepsKnown ? desk.strings.openedKnown : desk.strings.reopened;
  desk.tell({ reopenNote: { kind: 'fact', text } });
}

export async function openText(desk: Desk, text: string): Promise<void> {
  let opened: Puzzle;
  try {
    opened = reopen(text, desk.puzzle.fields, today(), desk.strings);
  } catch (error) {
    return desk.tell({ reopenNote: fault((error as Error).message) });
  }
  const known = knownVersion(desk, opened);
  if (known) {
    // No snippet carries these, and a link carries no community service.
    for (const name of ['platform', 'post-url', 'last-answer'] as const) {
      opened.fields[name] = known.fields[name];
    }
    opened.fields.tally ||= known.fields.tally;
  }
  await open(desk, opened, known);
}

export function openSaved(desk: Desk, list: List, settings: SavedSettings): Promise<void> {
  const { key, fields } = newPuzzle({ address: desk.puzzle.fields.address }, today());
  const opened = { key, fields: fieldsFrom({ ...fields, ...settings, source: 'words' }), list };
  return open(desk, opened, knownVersion(desk, opened));
}
