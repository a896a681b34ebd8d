// How Five Squares looks and sounds.
import type { Presenter } from '../../engine/game.js';
import { SQUARES, type Grid, type Margin } from '../../engine/view.js';
import type { Sentences } from './en.js';
import { DRAW, dueLetter, type Board, type Refusal } from './rules.js';
import {
  CELLS,
  faceOf,
  findWords,
  LINES,
  MOST_POINTS,
  pointsOf,
  SIZE,
  type Find,
  type Rank,
} from './scoring.js';
import { chartByFace, statistics } from './statistics.js';

const keycap = (digit: number): string => `${digit}\ufe0f\u20e3`;

/** A grid with its scoring words marked and named. A coarse word, which ranks below zero, scores but goes unnamed. */
export function gridOf(
  strings: Sentences,
  letters: readonly string[],
  rank: Rank,
  open = false,
): Grid {
  const finds = findWords(letters, rank);
  const scoring = new Set(finds.flatMap((find) => find.cells));
  const margin = ({ word }: Find): Margin => {
    const shown = rank(word)! >= 0 ? word : '';
    return { figure: `${word.length}`, word: shown, spoken: strings.line(shown, word.length) };
  };
  return {
    rows: LINES.slice(0, SIZE).map((line, row) => ({
      cells: line.map((cell) => ({
        letter: letters[cell],
        mark: scoring.has(cell) ? 'green' : undefined,
        open: open && !letters[cell],
      })),
      after: margin(finds[row]),
    })),
    below: finds.slice(SIZE).map(margin),
    legend: strings.legend,
  };
}

export function presenter(
  strings: Sentences,
  rank: Rank,
): Omit<Presenter<Board, Refusal>, 'resultNotes'> {
  const scoreOf = ({ letters }: Board): number => pointsOf(findWords(letters, rank));

  function status(board: Board, draft: string): string {
    const score = scoreOf(board);
    if (board.moves.length === CELLS) return strings.done(score, faceOf(score));
    if (draft) return strings.place(draft.toUpperCase(), score);
    return (dueLetter(board) ? strings.draw : strings.choose)((board.moves.length >> 1) + 1, score);
  }

  return {
    view: (board, draft) => ({
      grid: {
        ...gridOf(strings, board.letters, rank, !!draft),
        pressable: board.moves.length < CELLS,
      },
      keys: {
        marks: {},
        own: { input: DRAW, character: '?', label: strings.drawKey },
        selected: draft,
        off: !dueLetter(board) ? ['action'] : draft ? ['letters', 'action'] : ['letters'],
      },
      status: status(board, draft),
    }),

    explain: ({ reason }) => strings.refusals[reason],

    tell(board) {
      const move = board.moves.at(-1)!;
      const cell = +move.slice(1);
      const [row, column] = [Math.floor(cell / SIZE), cell % SIZE];
      const { rows, below } = gridOf(strings, board.letters, rank);
      const made = [rows[row].after!, below![column]]
        .filter(({ figure }) => +figure)
        .map(({ spoken }) => `${spoken}.`);
      return [
        strings.placed(move[0].toUpperCase(), row + 1, column + 1),
        ...made,
        status(board, ''),
      ].join(' ');
    },

    report(board, draft, debug) {
      const drawn = (board.moves.length >> 1) + (draft && dueLetter(board) ? 1 : 0);
      return {
        moves: [...board.moves],
        marks: gridOf(strings, board.letters, rank).rows.map(({ cells }) =>
          cells.map(({ mark }) => mark ?? ''),
        ),
        score: scoreOf(board),
        puzzle: { dealt: debug ? board.dealt : board.dealt.slice(0, drawn) },
      };
    },

    share(board, { attempt }) {
      const { rows, below } = gridOf(strings, board.letters, rank);
      const score = scoreOf(board);
      return {
        score: `${score}/${MOST_POINTS}${attempt > 1 ? ` (${strings.replay})` : ''}`,
        picture: [
          ...rows.map(
            ({ cells, after }) =>
              cells.map(({ mark }) => SQUARES[mark ?? 'grey']).join('') + keycap(+after!.figure),
          ),
          below!.map(({ figure }) => keycap(+figure)).join('') + faceOf(score),
        ],
        sentence: strings.sentence(score, attempt > 1),
      };
    },

    help: () => [{ lines: strings.help }],
    chart: (distribution, own) => chartByFace(strings, distribution, own),
    statistics: (record) => statistics(strings, record),
  };
}
