// How Five Ladder looks and sounds.
import type { Presenter } from '../../engine/game.js';
import { averageOf, countBetween } from '../../engine/statistics.js';
import { cellsOf, SQUARES, type Mark, type Note, type Row } from '../../engine/view.js';
import type { Atlas } from './atlas.js';
import type { Sentences } from './en.js';
import { differences, LENGTH } from './graph.js';
import { BACK, GIVE_UP, HINT, result, topOf, type Board, type Refusal } from './rules.js';

const ROWS_IN_VIEW = 7;
/** The chart's last bar takes this many over par, and more. */
const LAST_BAR = 5;
/** A shared ladder that is longer than this keeps only its two ends. */
const SHARED_ROWS = 10;

const upper = (word: string): string => word.toUpperCase();

const marksOf = (word: string, target: string): (Mark | undefined)[] =>
  [...word].map((letter, index) => (letter === target[index] ? 'green' : undefined));

function rowsOf(board: Board, draft: string): Row[] {
  const { start, target, steps, rungs } = board;
  const marked = (word: string): Row['cells'] => cellsOf(word, LENGTH, marksOf(word, target));
  const climbed = rungs.map((step) => ({ cells: marked(steps[step].word), before: `${step + 1}` }));
  const rows: Row[] = [{ cells: marked(start), kind: 'given' }, ...climbed];
  if (result(board) !== undefined) return rows;
  rows.push({ cells: cellsOf(draft, LENGTH), kind: 'active', before: `${steps.length + 1}` });
  while (rows.length < Math.min(board.par + 1, ROWS_IN_VIEW - 1))
    rows.push({ cells: cellsOf('', LENGTH) });
  return rows;
}

function pictureOf({ steps, target }: Board): string[] {
  const rows = steps.map(({ word }) =>
    marksOf(word, target)
      .map((mark) => SQUARES[mark ?? 'grey'])
      .join(''),
  );
  return rows.length > SHARED_ROWS
    ? [...rows.slice(0, 4), `⋮ +${rows.length - 8}`, ...rows.slice(-4)]
    : rows;
}

/** `atlasOn` gives the atlas of another day. */
export function presenter(
  say: Sentences,
  atlas: Atlas,
  atlasOn: (day: number) => Atlas,
): Presenter<Board, Refusal> {
  function status(board: Board): string {
    const { steps, par, hints, last } = board;
    const over = result(board);
    if (over !== undefined) return over === null ? say.lost : say.won(steps.length, over, hints);
    const hint = last === HINT && atlas.route(topOf(board))?.[0];
    if (hint) return say.hinted(upper(hint));
    return steps.length ? say.progress(steps.length, par) : say.opening(par);
  }

  const routeNote = (heading: string, { route }: Atlas, start: string): Note => ({
    heading,
    route: [start, ...(route(start) ?? [])],
  });

  const chart: Presenter['chart'] = (distribution, own) =>
    Array.from({ length: LAST_BAR + 1 }, (_, low) => {
      const high = low < LAST_BAR ? low : Infinity;
      const label = low ? `${low < LAST_BAR ? '+' : '≥'}${low}` : say.par;
      return {
        label,
        count: countBetween(distribution, low, high),
        own: typeof own === 'number' && own >= low && own <= high,
      };
    });

  return {
    view(board, draft) {
      const over = result(board);
      const goal: Row[] =
        typeof over === 'number'
          ? []
          : [{ cells: cellsOf(board.target, LENGTH), kind: 'goal', before: say.to }];
      return {
        grid: { rows: [...rowsOf(board, draft), ...goal], legend: say.legend, fit: ROWS_IN_VIEW },
        keys: { marks: {}, action: 'enter' },
        status: status(board),
        aside: say.approachesBeside?.(atlas.approaches.map(upper)),
        aids: [
          { input: BACK, label: say.aids.back, off: !board.rungs.length },
          { input: HINT, label: say.aids.hint },
          { input: GIVE_UP, label: say.aids.giveUp, confirm: say.aids.sure },
        ],
      };
    },

    explain: ({ reason }) => say.refusals[reason],

    tell(board) {
      const top = topOf(board);
      if (result(board) !== undefined || board.last === HINT) return status(board);
      return board.last === BACK
        ? say.stepped(upper(top))
        : say.played(upper(top), LENGTH - differences(top, board.target));
    },

    report: (board) => ({
      moves: board.steps.map(({ word }) => word),
      marks: board.steps.map(({ word }) => marksOf(word, board.target).map((mark) => mark ?? '')),
      score: result(board) ?? undefined,
      puzzle: { start: board.start, target: board.target, par: board.par },
    }),

    share(board) {
      const moves = result(board) === null ? undefined : board.steps.length;
      const score = `${moves ?? 'X'}/${board.par}${board.hints ? ' 💡' : ''}`;
      return {
        score,
        picture: pictureOf(board),
        sentence: say.sentence(moves, board.par, board.hints),
      };
    },

    help: () => [
      { lines: say.help(upper(atlas.target)) },
      {
        heading: say.approaches(upper(atlas.target)),
        lines: [atlas.approaches.map(upper).join(', ')],
      },
    ],

    chart,

    statistics: ({ stats, figures, own }) => [
      { figures },
      {
        heading: say.chart,
        bars: chart(stats.distribution, own),
        lines: stats.won ? [say.average(averageOf(stats.distribution))] : [],
      },
    ],

    *afterword({ start, steps }, _save, yesterday) {
      yield routeNote(say.bestRoute, atlas, start);
      const far = (word: string): number => atlas.pars.get(word) ?? 0;
      const lines = steps.map(({ from, word }) =>
        say.verdict(upper(from), upper(word), far(word) - far(from)),
      );
      if (lines.length) yield { heading: say.yourMoves, lines };
      if (yesterday === undefined) return;
      yield;
      const before = atlasOn(yesterday);
      yield routeNote(say.yesterday, before, before.startOn(yesterday));
    },
  };
}
