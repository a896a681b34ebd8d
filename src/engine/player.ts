// The one loop that plays any rulebook: a save goes in, a press is judged, a save comes out.
import { isLetter, type Input, type Refusal, type Rulebook } from './rulebook.js';
import { newSave, type Save } from './save.js';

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

/** Replays a save. Gives nothing if its puzzle or a move makes no sense; a draft that makes none is dropped. */
export function restore<Board>(rules: Rulebook<Board>, save: Save): Play<Board> | undefined {
  let board = rules.start(save.deal);
  for (const move of save.moves) {
    board =
      board === undefined || rules.result(board) !== undefined
        ? undefined
        : rules.apply(board, move);
  }
  if (board === undefined) return undefined;
  const score = rules.result(board);
  // A finished board counts, even if its score was lost.
  const scores = score === undefined || save.scores.length ? save.scores : [score];
  return {
    save: { ...save, scores, draft: canDraft(rules, board, save.draft) ? save.draft : '' },
    board,
  };
}

/** Whether presses on this board could have led to a draft: by typing it, or by drawing it. */
function canDraft<Board>(rules: Rulebook<Board>, board: Board, draft: string): boolean {
  const after = (from: string, input: Input): string => {
    const step = rules.press(board, from, input, false);
    return step && 'draft' in step ? step.draft : from;
  };
  return (
    rules.result(board) === undefined &&
    ([...draft].filter(isLetter).reduce(after, '') === draft || after('', 'draw') === draft)
  );
}

/** A puzzle before its first move. */
export const begin = <Board>(rules: Rulebook<Board>, deal: string): Play<Board> =>
  restore(rules, newSave(deal))!;

/** Plays one press. Gives nothing if it changes nothing and needs no answer. Hard mode cannot begin after the first move. */
export function press<Board>(
  rules: Rulebook<Board>,
  play: Play<Board>,
  input: Input,
  wantsHard: boolean,
): Outcome<Board> | undefined {
  const { save } = play;
  const hard = wantsHard && (save.hard || !save.moves.length);
  const step =
    rules.result(play.board) === undefined
      ? rules.press(play.board, save.draft, input, hard)
      : undefined;
  if (!step) return undefined;
  if ('reason' in step) return { play, refusal: step };
  const { draft, move } = step;
  if (!move) return { play: { ...play, save: { ...save, draft } } };

  const board = rules.apply(play.board, move)!;
  const score = rules.result(board);
  const counts = score !== undefined && save.scores.length < save.attempt;
  const scores = counts ? [...save.scores, score] : save.scores;
  return {
    play: { board, save: { ...save, moves: [...save.moves, move], draft, scores, hard } },
    move,
  };
}

/** The same puzzle from the start, keeping the scores so far. */
export const replay = <Board>(rules: Rulebook<Board>, { save }: Play<Board>): Play<Board> =>
  restore(rules, { ...save, moves: [], draft: '', attempt: save.scores.length + 1 })!;
