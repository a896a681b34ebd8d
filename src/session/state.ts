// The snapshot that the element's `state` and its events give to the page.
import { dayAt } from '../engine/calendar.js';
import type { Report } from '../engine/game.js';
import type { Lang } from '../locales/languages.js';
import { GAMES, gameOf, langOf, type GameName, type Options } from './options.js';
import type { Mode } from './puzzle.js';
import type { ActiveGame } from './active-game.js';

export interface State extends Report {
  game: GameName;
  lang: Lang;
  /** Whole days since 2026-01-01. */
  day: number;
  mode: Mode;
  /** An edition, a list's id, or a ladder target other than the usual one. */
  edition?: string;
  /** A full Squares grid is `won`. */
  status: 'loading' | 'upcoming' | 'playing' | 'won' | 'lost' | 'error';
  hard: boolean;
  /** 1, or more for a Squares replay. */
  attempt: number;
  /** Typed or selected, not yet played. */
  draft: string;
}

/** The state while there is no board to show. */
export const blankState = (options: Options, status: State['status']): State => ({
  game: gameOf(options) ?? GAMES[0],
  lang: langOf(options),
  day: dayAt(Date.now()),
  mode: options.mode === 'practice' ? 'practice' : 'daily',
  status,
  hard: false,
  attempt: 1,
  moves: [],
  marks: [],
  draft: '',
  puzzle: {},
});

export function stateOf({ puzzle, play, result, hard }: ActiveGame, debug: boolean): State {
  const { name, lang, day, mode, game, upcoming } = puzzle;
  const { draft, attempt } = play.save;
  const state: State = {
    ...blankState({ game: name, lang }, 'upcoming'),
    day,
    mode,
    edition: game.edition?.id,
  };
  if (!upcoming) {
    const status = result === undefined ? 'playing' : result === null ? 'lost' : 'won';
    Object.assign(state, { status, hard, attempt, draft }, game.report(play.board, draft, debug));
  }
  // A copy, in which what is undefined is absent.
  return JSON.parse(JSON.stringify(state)) as State;
}
