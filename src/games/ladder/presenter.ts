// How Five Ladder looks and sounds.
import type { Presenter } from '../../engine/game.js';
import { averageOf, countBetween } from '../../engine/statistics.js';
import { cellsOf, SQUARES, type Mark, type Note, type Row } from '../../engine/view.js';
import type { LadderIndex } from './ladder-index.js';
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

/** `indexOn` gives the index of another day. */
export function presenter(
  strings: Sentences,
  ladderIndex: LadderIndex,
  indexOn: (day: number) => LadderIndex,
): Presenter<Board, Refusal> {
  function status(board: Board): string {
    const { steps, par, hints, last } = board;
    const over = result(board);
    if (over !== undefined)
      return over === null ? strings.lost : strings.won(steps.length, over, hints);
    const hint = last === HINT && ladderIndex.route(topOf(board))?.[0];
    if (hint) return strings.hinted(upper(hint));
    return steps.length ? strings.progress(steps.length, par) : strings.opening(par);
  }

  const routeNote = (heading: string, { route }: LadderIndex, start: string): Note => ({
    heading,
    route: [start, ...(route(start) ?? [])],
  });

  const chart: Presenter['chart'] = (distribution, own) =>
    Array.from({ length: LAST_BAR + 1 }, (_, low) => {
      const high = low < LAST_BAR ? low : Infinity;
      const label = low ? `${low < LAST_BAR ? '+' : '≥'}${low}` : strings.par;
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
          : [{ cells: cellsOf(board.target, LENGTH), kind: 'goal', before: strings.to }];
      return {
        grid: {
          rows: [...rowsOf(board, draft), ...goal],
          legend: strings.legend,
          fit: ROWS_IN_VIEW,
        },
        keys: { marks: {} },
        status: status(board),
        aside: strings.approachesBeside?.(ladderIndex.approaches.map(upper)),
        aids: [
          { input: BACK, label: strings.aids.back, off: !board.rungs.length },
          { input: HINT, label: strings.aids.hint },
          { input: GIVE_UP, label: strings.aids.giveUp, confirm: strings.aids.sure },
        ],
      };
    },

    explain: ({ reason }) => strings.refusals[reason],

    tell(board) {
      const top = topOf(board);
      if (result(board) !== undefined || board.last === HINT) return status(board);
      return board.last === BACK
        ? strings.stepped(upper(top))
        : strings.played(upper(top), LENGTH - differences(top, board.target));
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
        sentence: strings.sentence(moves, board.par, board.hints),
      };
    },

    help: () => [
      { lines: strings.help(upper(ladderIndex.target)) },
      {
        heading: strings.approaches(upper(ladderIndex.target)),
        lines: [ladderIndex.approaches.map(upper).join(', ')],
      },
    ],

    chart,

    statistics: ({ stats, figures, own }) => [
      { figures },
      {
        heading: strings.chart,
        bars: chart(stats.distribution, own),
        lines: stats.won ? [strings.average(averageOf(stats.distribution))] : [],
      },
    ],

    *resultNotes({ start, steps }, _save, yesterday) {
      yield routeNote(strings.bestRoute, ladderIndex, start);
      const far = (word: string): number => ladderIndex.pars.get(word) ?? 0;
      const lines = steps.map(({ from, word }) =>
        strings.verdict(upper(from), upper(word), far(word) - far(from)),
      );
      if (lines.length) yield { heading: strings.yourMoves, lines };
      if (yesterday === undefined) return;
      yield;
      const before = indexOn(yesterday);
      yield routeNote(strings.yesterday, before, before.startOn(yesterday));
    },
  };
}
