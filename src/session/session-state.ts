// The state of a session, from which each snapshot is worked out.
import en, { type Locale } from '../languages/en.js';
import type { Lang } from '../languages/languages.js';
import { DEFAULT_SETTINGS, type Settings } from '../platform/settings.js';
import type { ActiveGame } from './active-game.js';
import type { BackgroundTasks } from './background-tasks.js';
import type { DayWatcher } from './day-watcher.js';
import type { Messages } from './messages.js';
import type { OpenPanel } from './open-panel.js';
import type { Options, PageOptions } from './options.js';
import { AS_THE_PAGE_ASKS, type Place } from './place.js';
import type { Presses } from './presses.js';

/** An open puzzle, with everything that lasts for as long as it is open. */
export interface OpenGame {
  active: ActiveGame;
  presses: Presses;
  dayWatcher: DayWatcher;
  background: BackgroundTasks;
}

export interface SessionState {
  page: PageOptions;
  place: Place;
  /** The page's options with the place laid over them. */
  options: Options;
  /** Counts the openings of puzzles. */
  opening: number;
  /** When the latest one began, in milliseconds since 1970. */
  openedAt: number;
  /** The sentences at hand, which stay in the last language while another one loads. */
  strings: Locale;
  stringsLang: Lang;
  settings: Settings;
  /** The page has shown answers at some time, so no result of this widget may be counted. */
  hasDebugged: boolean;
  messages: Messages;
  /** Neither of these is set while a puzzle loads. */
  game?: OpenGame;
  error?: Error;
  panel?: OpenPanel;
}

export const initialState = (messages: Messages): SessionState => ({
  page: {},
  place: AS_THE_PAGE_ASKS,
  options: {},
  opening: 0,
  openedAt: 0,
  strings: en,
  stringsLang: 'en',
  settings: DEFAULT_SETTINGS,
  hasDebugged: false,
  messages,
});
