// A ladder as rows: of tiles on the board, and of coloured squares when it is shared.
import { BLANK } from '../../engine/rulebook.js';
import { cellsOf, SQUARES, type Mark, type Row } from '../../engine/view.js';
import { result, type Board } from './board.js';
import type { Context } from './context.js';
import { LENGTH } from './graph.js';

/** The target's row included. */
export const ROWS_IN_VIEW = 7;
/** A shared ladder that is longer than this keeps only its two ends. */
const SHARED_ROWS = 10;
const SHARED_END = 4;

export const marksOf = (word: string, target: string): (Mark | undefined)[] =>
  [...word].map((letter, index) => (letter === target[index] ? 'green' : undefined));

function activeRow({ ladders }: Context, { steps }: Board, draft: string): Row {
  const isFull = draft.length === LENGTH && !draft.includes(BLANK);
  return {
    cells: cellsOf(draft, LENGTH),
    kind: 'active',
    before: `${steps.length + 1}`,
    isUnlisted: isFull && !ladders.accepts(draft),
  };
}

/** The start and the standing rungs; then, in mid-game, the draft and empty rows up to par. */
function ladderRows(context: Context, board: Board, draft: string): Row[] {
  const { start, target, steps, rungs, par } = board;
  const marked = (word: string): Row['cells'] => cellsOf(word, LENGTH, marksOf(word, target));
  const climbed = rungs.map((step) => ({ cells: marked(steps[step].word), before: `${step + 1}` }));
  const rows: Row[] = [{ cells: marked(start), kind: 'given' }, ...climbed];
  if (result(board) !== undefined) return rows;
  rows.push(activeRow(context, board, draft));
  const fewest = Math.min(par + 1, ROWS_IN_VIEW - 1);
  while (rows.length < fewest) rows.push({ cells: cellsOf('', LENGTH) });
  return rows;
}

/** The target has a row of its own until it is reached. */
export function rowsOf(context: Context, board: Board, draft: string): Row[] {
  const rows = ladderRows(context, board, draft);
  if (typeof result(board) === 'number') return rows;
  return [
    ...rows,
    { cells: cellsOf(board.target, LENGTH), kind: 'goal', before: context.strings.to },
  ];
}

export function pictureOf({ steps, target }: Board): string[] {
  const squareOf = (mark?: Mark): string => SQUARES[mark ?? 'grey'];
  const rows = steps.map(({ word }) => marksOf(word, target).map(squareOf).join(''));
  if (rows.length <= SHARED_ROWS) return rows;
  const omitted = rows.length - 2 * SHARED_END;
  return [...rows.slice(0, SHARED_END), `⋮ +${omitted}`, ...rows.slice(-SHARED_END)];
}
