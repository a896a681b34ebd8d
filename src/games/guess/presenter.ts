// How Five Letters looks and sounds.
import type { Presenter } from '../../engine/game.js';
import type { Definition } from '../../engine/lexicon.js';
import { BLANK } from '../../engine/rulebook.js';
import type { Save } from '../../engine/save.js';
import { cellsOf, SQUARES, type Mark, type Row } from '../../engine/view.js';
import type { Sentences } from './en.js';
import type { List } from './list-source.js';
import { GUESSES, result, type Board, type Refusal } from './rules.js';
import { score } from './score.js';

const CLUE_SIGN = '💡';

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
  list: List,
  define: (word: string) => Definition | undefined,
): Presenter<Board, Refusal> {
  const { legend } = strings;

  function status(board: Board): string {
    const guesses = result(board);
    if (guesses) return strings.won(guesses);
    const spelling = define(board.answer)?.spelling ?? board.answer;
    if (guesses === null) return strings.lost(spelling.toUpperCase());
    return board.guesses.length ? strings.reminder : strings.opening(board.answer.length);
  }

  const chart: Presenter['chart'] = (distribution, own) =>
    Array.from({ length: GUESSES }, (_, index) => ({
      label: `${index + 1}`,
      count: distribution[index + 1] ?? 0,
      own: own === index + 1,
    }));

  function activeRow({ answer }: Board, draft: string): Row {
    const isFull = draft.length === answer.length && !draft.includes(BLANK);
    const isUnlisted = isFull && draft !== answer && !list.accepts(draft);
    return { cells: cellsOf(draft, answer.length), kind: 'active', isUnlisted };
  }

  function outcome(board: Board): string {
    const guesses = result(board);
    if (guesses) return strings.solvedIn(guesses);
    return board.gaveUp ? strings.givenUp : strings.unsolved;
  }

  function sentence(board: Board, { hard, clued }: Save): string {
    const parts = [outcome(board)];
    if (hard) parts.push(strings.inHardMode);
    if (clued) parts.push(strings.withClue);
    return `${parts.join(', ')}.`;
  }

  return {
    view(board, draft) {
      const { length } = board.answer;
      const marks = marksOf(board);
      const rows = board.guesses.map((guess, row): Row => ({
        cells: cellsOf(guess, length, marks[row]),
      }));
      if (result(board) === undefined) rows.push(activeRow(board, draft));
      while (rows.length < GUESSES) rows.push({ cells: cellsOf('', length) });
      return {
        grid: { rows, legend },
        keys: { marks: keyMarks(board, marks), hasBlank: true },
        status: status(board),
        aside: list.takesAnyLetters?.(length) ? strings.anyLetters(length) : undefined,
      };
    },

    explain(refusal) {
      if (refusal.reason === 'too-short') return strings.short(refusal.length);
      if (refusal.reason === 'unknown-word') return strings.unknown;
      if (refusal.reason === 'already-played') return strings.repeated;
      const letter = refusal.letter.toUpperCase();
      return refusal.reason === 'keep-green'
        ? strings.green(refusal.position, letter)
        : strings.yellow(letter, refusal.count);
    },

    tell(board) {
      if (board.gaveUp) return status(board);
      const guess = board.guesses.at(-1)!;
      const told = score(guess, board.answer).map(
        (mark, index) => `${guess[index].toUpperCase()} ${legend[mark]}`,
      );
      const marks = `${told.join(', ')}.`;
      return result(board) === undefined ? marks : `${marks} ${status(board)}`;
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

    share(board, save) {
      const guesses = `${result(board) ?? 'X'}/${GUESSES}${save.hard ? '*' : ''}`;
      return {
        score: save.clued ? `${guesses} ${CLUE_SIGN}` : guesses,
        picture: marksOf(board).map((marks) => marks.map((mark) => SQUARES[mark]).join('')),
        sentence: sentence(board, save),
      };
    },

    markOf: ({ clued }) => (clued ? { sign: CLUE_SIGN, spoken: strings.withClue } : undefined),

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
