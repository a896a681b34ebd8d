// What the element's `state` and its events give to the page.
import type { Report } from '../engine/game.js';
import type { GameName } from '../games/catalogue.js';
import type { Lang } from '../languages/languages.js';
import type { ActiveGame } from './active-game.js';
import { gameOf, langOf, type Options } from './options.js';
import type { Mode } from './puzzle.js';

export interface State extends Report {
  game: GameName;
  lang: Lang;
  /** Whole days since 2026-01-01. */
  day: number;
  mode: Mode;
  /**
   * The puzzle's number, from 1, under the schedules `weekly`, `dates` and `sequence`. Under the
   * first two, `day` is the day on which it opened, and `mode` is `daily` while it is on time.
   */
  issue?: number;
  /** An edition, a list's id, or a ladder target other than the usual one. */
  edition?: string;
  /** A full Squares grid is `won`. */
  status: 'loading' | 'upcoming' | 'playing' | 'won' | 'lost' | 'error';
  hard: boolean;
  /** 1, or more for a Squares replay. */
  attempt: number;
  /** Typed or selected, not yet played. A blank is `_`. */
  draft: string;
}

/** The state while there is no board to show. */
export const blankState = (options: Options, day: number, status: State['status']): State => ({
  game: gameOf(options),
  lang: langOf(options),
  day,
  mode: options.mode === 'practice' ? 'practice' : 'daily',
  status,
  hard: false,
  attempt: 1,
  moves: [],
  marks: [],
  draft: '',
  puzzle: {},
});

function statusOf({ result }: ActiveGame): State['status'] {
  if (result === undefined) return 'playing';
  return result === null ? 'lost' : 'won';
}

/** A deep copy, in which whatever was undefined is absent. */
const plainCopy = (state: State): State => JSON.parse(JSON.stringify(state)) as State;

export function stateOf(active: ActiveGame, wantsHard: boolean, debug: boolean): State {
  const { name, lang, day, mode, issue, game, upcoming } = active.puzzle;
  const { board, save } = active.play;
  const blank = blankState({ game: name, lang }, day, 'upcoming');
  const unopened = { ...blank, mode, issue, edition: game.edition?.id };
  if (upcoming) return plainCopy(unopened);
  return plainCopy({
    ...unopened,
    status: statusOf(active),
    hard: active.isHard(wantsHard),
    attempt: save.attempt,
    draft: save.draft,
    ...game.report(board, save.draft, debug),
  });
}
