// How Five Squares looks and sounds.
import type { Presenter } from '../../engine/game.js';
import { SQUARES, type Grid, type Keys, type Margin } from '../../engine/view.js';
import type { Sentences } from '../../generated/sentences/en/squares.js';
import { DRAW, dueLetter, type Board, type Refusal } from './rules.js';
import { CELLS, faceOf, findWords, LINES, MOST_POINTS, pointsOf, SIZE } from './scoring.js';
import type { Find, Rank } from './scoring.js';
import { chartByFace, statistics } from './statistics.js';

/** The turns for which the status line explains what to do: one chosen letter, one dealt. */
const GUIDED_MOVES = 2;

const keycap = (digit: string): string => `${digit}\ufe0f\u20e3`;

const cellOf = (move: string): number => Number(move.slice(1));

/** A coarse word ranks below zero. It scores, but is not named. */
const isCoarse = ({ word }: Find, rank: Rank): boolean => rank(word)! < 0;

/** A grid with its scoring words marked and named. `newest` is the cell that was filled last. */
export function gridOf(
  strings: Sentences,
  letters: readonly string[],
  rank: Rank,
  { isOpen = false, newest = -1 } = {},
): Grid {
  const finds = findWords(letters, rank);
  const scoring = new Set(finds.flatMap((find) => find.cells));
  function margin(find: Find): Margin {
    const points = find.word.length;
    const word = isCoarse(find, rank) ? '' : find.word;
    const isNew = find.cells.includes(newest);
    const spoken = `${word} ${strings.points({ score: points })}`.trim();
    return { figure: `${points}`, word, spoken, isNew };
  }
  return {
    rows: LINES.slice(0, SIZE).map((line, row) => ({
      cells: line.map((cell) => ({
        letter: letters[cell],
        mark: scoring.has(cell) ? 'green' : undefined,
        open: isOpen && !letters[cell],
      })),
      after: margin(finds[row]),
    })),
    below: finds.slice(SIZE).map(margin),
    legend: strings.legend,
  };
}

function keysOff(board: Board, draft: string): Keys['off'] {
  if (!dueLetter(board)) return ['action'];
  return draft ? ['letters', 'action'] : ['letters'];
}

/** `help` is the game's own help, which depends on the page's time zone. */
export function presenter(
  strings: Sentences,
  rank: Rank,
  help: string[],
): Omit<Presenter<Board, Refusal>, 'resultNotes'> {
  const scoreOf = ({ letters }: Board): number => pointsOf(findWords(letters, rank));

  function status(board: Board, draft: string): string {
    const score = scoreOf(board);
    const turn = Math.floor(board.moves.length / 2) + 1;
    if (board.moves.length === CELLS) return strings.done({ score, face: faceOf(score) });
    if (draft) return strings.place({ letter: draft.toUpperCase(), score });
    return dueLetter(board) ? strings.draw({ turn, score }) : strings.choose({ turn, score });
  }

  /** Guides the first two turns. Later it explains a score that has no word beside it. */
  function aside(board: Board, draft: string): string | undefined {
    const { guide } = strings;
    if (board.moves.length < GUIDED_MOVES) {
      if (dueLetter(board)) return draft ? guide.placeDealt : guide.draw;
      return draft ? guide.placeOwn : guide.choose;
    }
    const hasUnnamed = findWords(board.letters, rank).some((find) => isCoarse(find, rank));
    return hasUnnamed ? strings.coarse : undefined;
  }

  return {
    next: strings.next,

    view(board, draft) {
      const pressable = board.moves.length < CELLS;
      const last = board.moves.at(-1);
      const newest = last && pressable ? cellOf(last) : undefined;
      return {
        grid: { ...gridOf(strings, board.letters, rank, { isOpen: !!draft, newest }), pressable },
        keys: {
          marks: {},
          own: { input: DRAW, character: '?', label: strings.drawKey },
          selected: draft,
          off: keysOff(board, draft),
        },
        status: status(board, draft),
        aside: aside(board, draft),
      };
    },

    explain: ({ reason }) => strings.refusals[reason],

    tell(board) {
      const move = board.moves.at(-1)!;
      const row = Math.floor(cellOf(move) / SIZE);
      const column = cellOf(move) % SIZE;
      const { rows, below } = gridOf(strings, board.letters, rank);
      const words = [rows[row].after!, below![column]]
        .filter(({ figure }) => figure !== '0')
        .map(({ spoken }) => `${spoken}.`);
      const placed = strings.placed({
        letter: move[0].toUpperCase(),
        row: row + 1,
        column: column + 1,
      });
      return [placed, ...words, status(board, '')].join(' ');
    },

    report(board, draft, debug) {
      const isHoldingDealt = !!draft && !!dueLetter(board);
      const drawn = Math.floor(board.moves.length / 2) + (isHoldingDealt ? 1 : 0);
      const { rows } = gridOf(strings, board.letters, rank);
      return {
        moves: [...board.moves],
        marks: rows.map(({ cells }) => cells.map(({ mark }) => mark ?? '')),
        score: scoreOf(board),
        puzzle: { dealt: debug ? board.dealt : board.dealt.slice(0, drawn) },
      };
    },

    share(board, { attempt }) {
      const { rows, below } = gridOf(strings, board.letters, rank);
      const score = scoreOf(board);
      const isReplay = attempt > 1;
      const across = rows.map(({ cells, after }) => {
        const squares = cells.map(({ mark }) => SQUARES[mark ?? 'grey']);
        return squares.join('') + keycap(after!.figure);
      });
      const down = below!.map(({ figure }) => keycap(figure)).join('') + faceOf(score);
      const outOf = `${score}/${MOST_POINTS}`;
      return {
        score: isReplay ? `${outOf} (${strings.replay})` : outOf,
        picture: [...across, down],
        sentence: strings.sentence({ score, isReplay }),
      };
    },

    help: () => [{ lines: help }, { lines: [strings.keyboardHelp], needsKeyboard: true }],
    chart: (distribution, own) => chartByFace(strings, distribution, own),
    statistics: (record) => statistics(strings, record),
  };
}
