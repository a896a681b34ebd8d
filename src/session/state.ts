// The state of a session, from which each snapshot is worked out.
import type { Extras } from '../engine/extras.js';
import type { Input } from '../engine/rulebook.js';
import type { Note, View } from '../engine/view.js';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import { DEFAULT_SETTINGS, type Settings } from '../platform/settings.js';
import type { ActiveGame } from './active-game.js';
import type { PageOptions } from './options.js';
import type { Place } from './place.js';
import type { Fault } from './faults.js';
import type { Panel } from './snapshot.js';
import type { Summary } from './writer/summary.js';

/** A move whose tiles are still turning. */
export interface UnrevealedMove {
  id: number;
  /** The view before the move. Its key marks stay on show until the tiles have turned. */
  before: View;
  isWin: boolean;
}

/** What there is to read under one finished board. It is filled in as it is worked out. */
export interface Ending {
  board: unknown;
  notes: Note[];
  /** The streak, and for an issue how many are solved. */
  record: string[];
  summary?: Summary;
  /** How everyone else did. */
  comparison: Note[];
  /** Why none of this can be shown. */
  failure?: string;
}

/** What lasts for as long as one puzzle is open. */
export interface PuzzleState {
  /** Neither of these is set while a puzzle loads. */
  active?: ActiveGame;
  error?: Fault;
  panel?: Panel;
  /** The player has no save of this game at all. */
  isFirstVisit: boolean;
  presses: number;
  /** When the player last pressed a key, and when they last did anything. */
  pressedAt: number;
  seenAt: number;
  /** Oldest first. */
  unrevealed: UnrevealedMove[];
  /** The input of the aid that has asked to be pressed again. */
  confirming?: string;
  /** Presses that wait for a word list, the one that needs it first. */
  waiting: Input[];
  ending?: Ending;
  /** The day of an earlier game that can still be finished in time, as of the last look. */
  unfinishedDay?: number;
  /** When the next puzzle opens. Finding that is too slow to do before the first paint. */
  nextPuzzleAt?: number;
  /** The last try at loading what the panels need has failed. */
  hasFailedToLoad: boolean;
  /** Shown over the board for a few seconds. */
  flash: string;
  /** For screen readers alone. */
  announcement: string;
}

export interface SessionState extends PuzzleState {
  page: PageOptions;
  place: Place;
  /** The page's options for its puzzle, with the place laid over them. */
  options: PageOptions;
  /** Counts the openings of puzzles. */
  opening: number;
  /** When the latest one began, in milliseconds since 1970. */
  openedAt: number;
  /** The sentences at hand, which stay in the last language while another one loads. */
  strings: Strings;
  stringsLang: string;
  settings: Settings;
  /** @internal The code of panels and results, from when it is first needed. */
  later?: Extras['later'];
  /** The page has shown answers at some time, so no result of this widget may be counted. */
  hasDebugged: boolean;
  /** This is the one widget on the page that says that nothing can be saved. */
  cannotSave: boolean;
  /** The attributes whose bad values are ignored. */
  slips: string[];
  dismissedNotices: string[];
}

export type PlayingState = SessionState & { active: ActiveGame };

export const isPlaying = (state: SessionState): state is PlayingState => !!state.active;

export const NO_PUZZLE: PuzzleState = {
  active: undefined,
  error: undefined,
  panel: undefined,
  isFirstVisit: false,
  presses: 0,
  pressedAt: 0,
  seenAt: 0,
  unrevealed: [],
  confirming: undefined,
  waiting: [],
  ending: undefined,
  unfinishedDay: undefined,
  nextPuzzleAt: undefined,
  hasFailedToLoad: false,
  flash: '',
  announcement: '',
};

export const INITIAL_STATE: SessionState = {
  ...NO_PUZZLE,
  page: {},
  place: {},
  options: {},
  opening: 0,
  openedAt: 0,
  strings: ENGLISH_STRINGS,
  stringsLang: 'en',
  settings: DEFAULT_SETTINGS,
  hasDebugged: false,
  cannotSave: false,
  slips: [],
  dismissedNotices: [],
};
