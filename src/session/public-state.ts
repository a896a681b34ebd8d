// What the element's `state` and its events give to the page.
import type { Report } from '../engine/game.js';
import type { GameName } from '../games/catalogue.js';
import { primaryOf } from '../languages/languages.js';
import type { ActiveGame } from './active-game.js';
import { gameOf, wordLangOf } from './options.js';
import type { Mode } from './puzzle.js';
import type { SessionState } from './state.js';

export interface State extends Report {
  game: GameName;
  /** The language of the words. */
  lang: string;
  /** Whole days since 2026-01-01. A puzzle with no date has today. */
  day: number;
  /** An issue of a `weekly` or `dates` list is `archive` once its own days are over. */
  mode: Mode;
  /** Its number in a writer's series, from 1. */
  issue?: number;
  /** An edition, a series' id, or a ladder target other than the usual one. */
  edition?: string;
  /** A full Squares grid is `won`. */
  status: 'loading' | 'upcoming' | 'playing' | 'won' | 'lost' | 'error';
  hard: boolean;
  /** 1, or more for a Squares replay. */
  attempt: number;
  /** Typed or selected, not yet played. A blank is `_`. */
  draft: string;
}

function statusOf({ result }: ActiveGame): State['status'] {
  if (result === undefined) return 'playing';
  return result === null ? 'lost' : 'won';
}

/** A deep copy, in which whatever was undefined is absent. */
const plainCopy = (state: State): State => JSON.parse(JSON.stringify(state)) as State;

export function publicStateOf(state: SessionState, today: number, debug: boolean): State {
  const { active, options, error, settings } = state;
  const blank: State = {
    game: gameOf(options),
    lang: primaryOf(wordLangOf(options)),
    day: today,
    mode: options.mode === 'practice' ? 'practice' : 'daily',
    status: error ? 'error' : 'loading',
    hard: false,
    attempt: 1,
    moves: [],
    marks: [],
    draft: '',
    puzzle: {},
  };
  if (!active) return blank;
  const { lang, day, mode, issue, game, writer, upcoming } = active.puzzle;
  const { board, save } = active.play;
  const unopened = { ...blank, lang, day, mode, issue, edition: writer?.id || game.edition?.id };
  if (upcoming) return plainCopy({ ...unopened, status: 'upcoming' });
  return plainCopy({
    ...unopened,
    status: statusOf(active),
    hard: active.rulesInForce(settings).includes('hard'),
    attempt: save.attempt,
    draft: save.draft,
    ...game.report(board, save.draft, debug),
  });
}
