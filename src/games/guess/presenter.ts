// How Five Letters looks and sounds.
import type { Presenter } from '../../engine/game.js';
import type { Definition } from '../../engine/lexicon.js';
import { cellsOf, SQUARES, type Mark, type Row } from '../../engine/view.js';
import type { Sentences } from './en.js';
import { GUESSES, result, type Board, type Refusal } from './rules.js';
import { score } from './score.js';

const marksOf = ({ answer, guesses }: Board): Mark[][] =>
  guesses.map((guess) => score(guess, answer));

/** Each letter's best mark. */
function keyMarks({ guesses }: Board, rows: Mark[][]): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  rows.forEach((row, guess) =>
    row.forEach((mark, place) => {
      const letter = guesses[guess][place];
      if (mark === 'green' || (marks[letter] ?? 'grey') === 'grey') marks[letter] = mark;
    }),
  );
  return marks;
}

/** `define` gives an answer's definition if it is at hand. */
export function presenter(
  strings: Sentences,
  define: (word: string) => Definition | undefined,
): Presenter<Board, Refusal> {
  const { legend } = strings;

  function status(board: Board): string {
    const guesses = result(board);
    if (guesses) return strings.won(guesses);
    if (guesses === null)
      return strings.lost((define(board.answer)?.spelling ?? board.answer).toUpperCase());
    return board.guesses.length ? strings.reminder : strings.opening(board.answer.length);
  }

  const chart: Presenter['chart'] = (distribution, own) =>
    Array.from({ length: GUESSES }, (_, index) => ({
      label: `${index + 1}`,
      count: distribution[index + 1] ?? 0,
      own: own === index + 1,
    }));

  return {
    view(board, draft) {
      const marks = marksOf(board);
      const active = result(board) === undefined ? marks.length : -1;
      const rows = Array.from({ length: GUESSES }, (_, index): Row => ({
        cells: cellsOf(
          index === active ? draft : (board.guesses[index] ?? ''),
          board.answer.length,
          marks[index],
        ),
        kind: index === active ? 'active' : undefined,
      }));
      return {
        grid: { rows, legend },
        keys: { marks: keyMarks(board, marks) },
        status: status(board),
      };
    },

    explain(refusal) {
      if (refusal.reason === 'too-short') return strings.short(refusal.length);
      if (refusal.reason === 'unknown-word') return strings.unknown;
      const letter = refusal.letter.toUpperCase();
      return refusal.reason === 'keep-green'
        ? strings.green(refusal.position, letter)
        : strings.yellow(letter, refusal.count);
    },

    tell(board) {
      const guess = board.guesses.at(-1)!;
      const told = score(guess, board.answer).map(
        (mark, index) => `${guess[index].toUpperCase()} ${legend[mark]}`,
      );
      return `${told.join(', ')}.${result(board) === undefined ? '' : ` ${status(board)}`}`;
    },

    report(board, _draft, debug) {
      const guesses = result(board);
      return {
        moves: [...board.guesses],
        marks: marksOf(board),
        score: guesses ?? undefined,
        puzzle: debug || guesses !== undefined ? { answer: board.answer } : {},
      };
    },

    share: (board, { hard }) => ({
      score: `${result(board) ?? 'X'}/${GUESSES}${hard ? '*' : ''}`,
      picture: marksOf(board).map((marks) => marks.map((mark) => SQUARES[mark]).join('')),
      sentence: strings.sentence(result(board) ?? null, hard),
    }),

    help() {
      const { guess, answer, lines } = strings.example;
      return [
        { lines: [strings.help] },
        { grid: { rows: [{ cells: cellsOf(guess, 5, score(guess, answer)) }], legend }, lines },
      ];
    },

    chart,

    statistics: ({ stats, figures, own }) => [
      { figures },
      { heading: strings.chart, bars: chart(stats.distribution, own) },
    ],

    resultNotes: ({ answer }) => [{ definitions: [define(answer) ?? { spelling: answer }] }],
  };
}
