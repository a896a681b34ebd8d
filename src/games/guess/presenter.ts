// How Five Letters looks and sounds.
import type { Presenter } from '../../engine/game.js';
import type { Definition } from '../../engine/lexicon.js';
import { BLANK } from '../../engine/rulebook.js';
import type { Save } from '../../engine/save.js';
import { cellsOf, MARKS, SQUARES, timesOver, type Mark, type Row } from '../../engine/view.js';
import { capitals, type Alphabet } from '../../languages/letters.js';
import type { Strings } from '../../languages/strings.js';
import type { Answers } from './answers.js';
import { isPhrase, type Guesses } from './guesses.js';
import { GUESSES, HARD, result, type Board, type Refusal } from './rules.js';
import { score } from './score.js';

const CLUE_SIGN = '💡';

interface Context {
  strings: Strings['guess'];
  alphabet: Alphabet;
  answers: Answers;
  guesses: Guesses;
  /** Gives an answer's definition, if it is at hand. */
  define(word: string): Definition | undefined;
  /** Whether a guess need not be a word. */
  takesAnyLetters(): boolean;
}

const marksOf = ({ answer, guesses }: Board): Mark[][] =>
  guesses.map((guess) => score(guess, answer));

/** Each letter's best mark. */
export function keyMarks({ answer, guesses }: Board): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const guess of guesses) {
    score(guess, answer).forEach((mark, place) => {
      const letter = guess[place];
      if (mark === 'green' || (marks[letter] ?? 'grey') === 'grey') marks[letter] = mark;
    });
  }
  return marks;
}

export function presenter(context: Context): Presenter<Board, Refusal> {
  const { strings, alphabet, answers, guesses, define, takesAnyLetters } = context;
  const { legend } = strings;
  const inCapitals = (text: string): string => capitals(text, alphabet.lang);

  function status(board: Board): string {
    const { answer } = board;
    const used = result(board);
    if (used) return strings.won({ praise: strings.praise[used - 1], guesses: used });
    if (used === null) {
      return strings.lost({ answer: inCapitals(define(answer)?.spelling ?? answer) });
    }
    if (board.guesses.length) return strings.reminder;
    const opening = isPhrase(answers, answer) ? strings.openingPhrase : strings.opening;
    return opening({ length: answer.length });
  }

  /** Says that guesses go unchecked: until the first guess, or throughout if that is a mishap. */
  function aside({ answer, guesses: played }: Board): string | undefined {
    const check = guesses.checkFor(answer);
    if (check === 'lost') return strings.listLost({ length: answer.length });
    const isNews = check === 'any' && !played.length;
    return isNews ? strings.anyLetters({ length: answer.length }) : undefined;
  }

  const chart: Presenter['chart'] = (distribution, own) =>
    timesOver(GUESSES, (index) => ({
      label: `${index + 1}`,
      count: distribution[index + 1] ?? 0,
      own: own === index + 1,
    }));

  function activeRow({ answer }: Board, draft: string): Row {
    const isFull = draft.length === answer.length && !draft.includes(BLANK);
    const check = isFull && draft !== answer && guesses.checkFor(answer);
    const isUnlisted = typeof check === 'function' && !check(draft);
    return { cells: cellsOf(draft, answer.length), kind: 'active', isUnlisted };
  }

  function rowsOf(board: Board, draft: string): Row[] {
    const { answer } = board;
    const rows = board.guesses.map((guess): Row => ({
      cells: cellsOf(guess, answer.length, score(guess, answer)),
    }));
    if (result(board) === undefined) rows.push(activeRow(board, draft));
    while (rows.length < GUESSES) rows.push({ cells: cellsOf('', answer.length) });
    if (!isPhrase(answers, answer)) return rows;
    const { gaps } = answers.issueOf!(answer)!;
    return rows.map((row) => ({ ...row, gaps }));
  }

  function outcome(board: Board): string {
    const used = result(board);
    if (used) return strings.solvedIn({ guesses: used });
    return board.gaveUp ? strings.givenUp : strings.unsolved;
  }

  function sentence(board: Board, { rules, clued }: Save): string {
    const parts = [outcome(board)];
    if (rules.includes(HARD)) parts.push(strings.inHardMode);
    if (clued) parts.push(strings.withClue);
    return `${parts.join(', ')}.`;
  }

  return {
    next: strings.next,
    example: MARKS.map((mark, index) => ({
      letter: alphabet.letters[index] ?? '',
      mark,
      label: legend[mark],
    })),

    view: (board, draft) => ({
      grid: { rows: rowsOf(board, draft), legend },
      keys: { marks: keyMarks(board), hasBlank: true },
      status: status(board),
      aside: aside(board),
    }),

    explain(refusal) {
      if (refusal.reason === 'too-short') {
        return takesAnyLetters() ? strings.shortOfAny(refusal) : strings.short(refusal);
      }
      if (refusal.reason === 'unknown-word') return strings.unknown;
      if (refusal.reason === 'already-played') return strings.repeated;
      const letter = inCapitals(refusal.letter);
      return refusal.reason === 'keep-green'
        ? strings.green({ position: refusal.position, letter })
        : strings.yellow({ letter, count: refusal.count });
    },

    tell(board) {
      if (board.gaveUp) return status(board);
      const guess = board.guesses.at(-1)!;
      const told = score(guess, board.answer).map(
        (mark, index) => `${inCapitals(guess[index])} ${legend[mark]}`,
      );
      const marks = `${told.join(', ')}.`;
      return result(board) === undefined ? marks : `${marks} ${status(board)}`;
    },

    report(board, _draft, debug) {
      const used = result(board);
      return {
        moves: [...board.guesses],
        marks: marksOf(board),
        score: used ?? undefined,
        puzzle: debug || used !== undefined ? { answer: board.answer } : {},
      };
    },

    share(board, save) {
      const used = `${result(board) ?? 'X'}/${GUESSES}${save.rules.includes(HARD) ? '*' : ''}`;
      return {
        score: save.clued ? `${used} ${CLUE_SIGN}` : used,
        picture: marksOf(board).map((marks) => marks.map((mark) => SQUARES[mark]).join('')),
        sentence: sentence(board, save),
      };
    },

    markOf: ({ clued }) => (clued ? { sign: CLUE_SIGN, spoken: strings.withClue } : undefined),

    help() {
      const { guess, answer, lines } = strings.example;
      const cells = cellsOf(guess, guess.length, score(guess, answer));
      return [
        { lines: [takesAnyLetters() ? strings.helpForAny : strings.help] },
        { grid: { rows: [{ cells }], legend }, lines },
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
