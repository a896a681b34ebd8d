// How Five Ladder looks and sounds.
import type { Presenter } from '../../engine/game.js';
import type { Grid } from '../../engine/view.js';
import { BACK, GIVE_UP, HINT, HINT_SIGN, isHinted, result, topOf, type Board } from './board.js';
import type { Context } from './context.js';
import { differences, LENGTH } from './graph.js';
import { hintFor } from './hints.js';
import { glossed, helpNotes, resultNotes } from './notes.js';
import { marksOf, pictureOf, rowsOf, ROWS_IN_VIEW } from './rows.js';
import type { Refusal } from './rules.js';
import { chartOf, statisticsOf } from './statistics.js';

function statusOf(context: Context, board: Board): string {
  const { strings, spelling, ladders } = context;
  const { steps, par, hints, last, target } = board;
  const over = result(board);
  if (over === null) return strings.lost;
  if (over !== undefined) return strings.won({ moves: steps.length, over, hints });
  const hint = last === HINT ? hintFor(board, ladders.routesTo(target)) : undefined;
  if (hint?.isBehind) return strings.hintedBack({ word: spelling.capitals(hint.word) });
  if (hint) return strings.hinted({ word: glossed(context, hint.word) });
  return steps.length ? strings.progress({ moves: steps.length, par }) : strings.opening({ par });
}

/** A fixed target's neighbours, in a language that shows them under the board. */
function asideOf({ strings, spelling, showsApproaches, ladders }: Context): string | undefined {
  if (!ladders.target || !showsApproaches) return undefined;
  const approaches = ladders.routesTo(ladders.target).approaches();
  return strings.approachesBeside({ words: approaches.map(spelling.capitals).join(', ') });
}

/** Tiles keep their size as the ladder grows. One that was given up has no more rungs to come. */
function gridOf(context: Context, board: Board, draft: string): Grid {
  const rows = rowsOf(context, board, draft);
  const isGivenUp = result(board) === null;
  const fit = isGivenUp ? Math.min(rows.length, ROWS_IN_VIEW) : ROWS_IN_VIEW;
  return { rows, legend: context.strings.legend, fit };
}

export function presenter(context: Context): Presenter<Board, Refusal> {
  const { strings, spelling } = context;
  const aside = asideOf(context);
  return {
    next: strings.next,

    view: (board, draft) => ({
      grid: gridOf(context, board, draft),
      keys: { marks: {}, hasBlank: true },
      status: statusOf(context, board),
      aside,
      aids: [
        { input: BACK, label: strings.aids.back, off: !board.rungs.length },
        { input: HINT, label: strings.aids.hint },
        { input: GIVE_UP, label: strings.aids.giveUp, confirm: strings.aids.sure },
      ],
    }),

    explain: ({ reason }) => strings.refusals[reason],

    tell(board) {
      if (result(board) !== undefined || board.last === HINT) return statusOf(context, board);
      const top = topOf(board);
      const word = spelling.capitals(top);
      if (board.last === BACK) return strings.stepped({ word });
      return strings.played({ word, matching: LENGTH - differences(top, board.target) });
    },

    report: (board) => ({
      moves: board.steps.map(({ word }) => word),
      marks: board.steps.map(({ word }) => marksOf(word, board.target).map((mark) => mark ?? '')),
      score: result(board) ?? undefined,
      puzzle: { start: board.start, target: board.target, par: board.par },
    }),

    share(board) {
      const moves = result(board) === null ? undefined : board.steps.length;
      const score = `${moves ?? 'X'}/${board.par}`;
      return {
        score: board.hints ? `${score} ${HINT_SIGN}` : score,
        picture: pictureOf(board),
        sentence: strings.sentence({ moves: moves ?? 0, par: board.par, hints: board.hints }),
      };
    },

    markOf: (save) => (isHinted(save) ? { sign: HINT_SIGN, spoken: strings.withHint } : undefined),
    help: () => helpNotes(context),
    chart: (distribution, own) => chartOf(strings, distribution, own),
    statistics: (record) => statisticsOf(strings, record),
    resultNotes: (board, _save, yesterday) => resultNotes(context, board, yesterday),
  };
}
