// The one loop that plays any rulebook: a save goes in, a press is judged, a save comes out.
import { BLANK, type Input, type Refusal, type Rulebook } from './rulebook.js';
import { finishesOf, firstAndBestOf, newSave, type Save } from './save.js';

/** A save, and the board that its moves lead to. */
export interface Play<Board = unknown> {
  save: Save;
  board: Board;
}

export interface Outcome<Board = unknown> {
  play: Play<Board>;
  move?: string;
  refusal?: Refusal;
}

/** The one refusal that is the same in every game. */
export const HAS_BLANK: Refusal = { reason: 'has-blank' };

/** The board after some moves, or nothing if the puzzle or one of the moves makes no sense. */
export function boardAfter<Board>(
  rules: Rulebook<Board>,
  deal: string,
  moves: readonly string[],
): Board | undefined {
  let board = rules.start(deal);
  for (const move of moves) {
    if (board === undefined || rules.result(board) !== undefined) return undefined;
    board = rules.apply(board, move);
  }
  return board;
}

/** Whether presses on this board could have led to a draft: by typing it, or by Enter alone. */
function canDraft<Board>(rules: Rulebook<Board>, board: Board, draft: string): boolean {
  if (rules.result(board) !== undefined) return false;
  const after = (from: string, input: Input): string => {
    const step = rules.press(board, from, input, []);
    return step && 'draft' in step ? step.draft : from;
  };
  return [...draft].reduce(after, '') === draft || after('', 'enter') === draft;
}

/** Replays a save, or gives nothing if it cannot be replayed. An impossible draft is dropped. */
export function restore<Board>(rules: Rulebook<Board>, save: Save): Play<Board> | undefined {
  const board = boardAfter(rules, save.deal, save.moves);
  if (board === undefined) return undefined;
  const score = rules.result(board);
  // A finished board counts, even if its score was lost.
  const scores = score === undefined || save.scores.length ? save.scores : [score];
  const draft = canDraft(rules, board, save.draft) ? save.draft : '';
  return { save: { ...save, scores, draft }, board };
}

/** A puzzle before its first move. */
export const begin = <Board>(rules: Rulebook<Board>, deal: string): Play<Board> =>
  restore(rules, newSave(deal))!;

/**
 * Plays one press under the optional rules `inForce`. Gives nothing if it changes nothing and
 * needs no answer.
 */
export function press<Board>(
  rules: Rulebook<Board>,
  play: Play<Board>,
  input: Input,
  inForce: string[] = [],
): Outcome<Board> | undefined {
  if (rules.result(play.board) !== undefined) return undefined;
  const { save } = play;
  if (input === 'enter' && save.draft.includes(BLANK)) return { play, refusal: HAS_BLANK };
  const step = rules.press(play.board, save.draft, input, inForce);
  if (!step) return undefined;
  if ('reason' in step) return { play, refusal: step };
  const { draft, move } = step;
  if (!move) return { play: { ...play, save: { ...save, draft } } };

  const board = rules.apply(play.board, move)!;
  const score = rules.result(board);
  const counts = score !== undefined && save.scores.length < save.attempt;
  const scores = counts ? [...save.scores, score] : save.scores;
  const moves = [...save.moves, move];
  return { play: { board, save: { ...save, moves, draft, scores, rules: inForce } }, move };
}

/** The same puzzle from the start, keeping the scores so far and the first and best attempts. */
export function replay<Board>(rules: Rulebook<Board>, { save }: Play<Board>): Play<Board> {
  const earlier = firstAndBestOf(finishesOf(save));
  const attempt = save.scores.length + 1;
  return restore(rules, { ...save, moves: [], draft: '', attempt, earlier })!;
}
