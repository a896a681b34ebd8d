// `five-letters/engine`: the pure rules that are of use outside the element. Nothing in src imports
// this file. As an entry of the package, it gathers from the guessing game too.
import { keyMarks } from '../games/guess/presenter.js';
import { GUESSES, HARD, result, rules, type Board, type Refusal } from '../games/guess/rules.js';
import { score } from '../games/guess/score.js';
import { cellsOf, timesOver, type Mark } from './view.js';

export { hardModeRefusal } from '../games/guess/rules.js';
export { dayAt, isoDate, parseDate, startOf } from './calendar.js';
export { fold } from './fold.js';
export { mulberry32, shuffle, type Random } from './random.js';
export { score, type Board, type Mark, type Refusal };

export interface GuessGame extends Board {
  draft: string;
  status: 'playing' | 'won' | 'lost';
  rows: { letter: string; mark?: Mark }[][];
  marks: Record<string, Mark>;
  /** Why the last key was refused. */
  refusal?: Refusal;
}

export interface GuessOptions {
  accepts?: (word: string) => boolean;
  hard?: boolean;
}

function gameAt({ answer, guesses }: Board, draft: string): GuessGame {
  const board = { answer, guesses };
  const used = result(board);
  const ending = used ? 'won' : 'lost';
  const rowAt = (turn: number): GuessGame['rows'][0] => {
    if (turn < guesses.length)
      return cellsOf(guesses[turn], answer.length, score(guesses[turn], answer));
    return cellsOf(turn === guesses.length ? draft : '', answer.length);
  };
  const status = used === undefined ? 'playing' : ending;
  return { ...board, draft, status, rows: timesOver(GUESSES, rowAt), marks: keyMarks(board) };
}

/** Begins a game of six guesses. Throws unless the answer has 2 to 15 letters. */
export function newGame(answer: string): GuessGame {
  const word = answer.normalize().toLowerCase();
  const board = rules({ answer: () => word, accepts: () => true }).start(word);
  if (!board) throw new RangeError(`The answer must be 2 to 15 letters, not “${answer}”.`);
  return gameAt(board, '');
}

/** The game after a letter, `Enter` or `Backspace`. Without `accepts`, any letters are a guess. */
export function press(game: GuessGame, key: string, options: GuessOptions = {}): GuessGame {
  const { accepts = () => true, hard } = options;
  const input = key.toLowerCase();
  const isLetter = /^\p{L}$/u.test(input);
  const isKey = isLetter || input === 'enter' || input === 'backspace';
  if (!isKey || game.status !== 'playing') return game;
  const book = rules({
    answer: () => game.answer,
    accepts: (word) => !!accepts(word),
    letters: isLetter ? input : '',
  });
  const step = book.press(game, game.draft, input, hard ? [HARD] : []);
  if (!step) return game;
  if ('reason' in step) return { ...game, refusal: step as Refusal };
  return gameAt(step.move ? book.apply(game, step.move)! : game, step.draft);
}
