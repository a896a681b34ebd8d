// Everything that the widget shows, as one value that never changes, and what can be done to it.
import type { Choice } from '../engine/game.js';
import type { Input } from '../engine/rulebook.js';
import type { Aid, ExampleTile, Grid, Keys, Note, Shared } from '../engine/view.js';
import type { Layout } from '../languages/layouts.js';
import type { Alphabet } from '../languages/letters.js';
import type { Strings } from '../languages/strings.js';
import type { PanelContent } from '../panels/panel.js';

/** What a button does. */
export type Command =
  | { type: 'choose'; choice: Choice }
  | { type: 'go-home' }
  | { type: 'as-the-page-asks' }
  | { type: 'play-again' }
  | { type: 'share'; shared?: Shared }
  | { type: 'show-clue' }
  | { type: 'share-text'; text: string }
  | { type: 'confirm'; input: Input }
  | { type: 'close-panel' }
  | { type: 'retry' }
  | { type: 'retry-result' }
  | { type: 'play-in-english' }
  | { type: 'open-panel'; name: string; title: string; isRetry?: boolean };

export interface Button {
  label: string;
  command: Command;
  /** It is the one that most players want. */
  isMain?: boolean;
  /** It confirms something that cannot be taken back. */
  confirms?: boolean;
  /** The label's language, where that is not the widget's. */
  lang?: string;
}

export interface Link {
  href: string;
  host: string;
}

/** A writer's clue, or the button that asks for it. */
export interface Clue {
  text?: string;
  button?: Button;
}

export interface Reward {
  text?: string;
  link?: Link;
}

export interface KeyboardSettings {
  rows: string[];
  isEnterRight?: boolean;
  hasBlankKey?: boolean;
}

export interface Masthead {
  title: string;
  /** Where a writer's title leads. */
  home?: Link;
  /** Absent until a puzzle has opened. */
  dateline?: { labels: string; date: string };
}

/** What stands in for the board while a puzzle is loading, has failed, or is still to come. */
export interface Standby {
  isLoading: boolean;
  message: string;
  buttons: Button[];
}

export interface Countdown {
  label: string;
  /** When the next puzzle opens, in milliseconds since 1970. Absent until that has been found. */
  until?: number;
}

/** Stands in for a panel's body or a result that needs a file. */
export type Pending = { kind: 'loading' } | { kind: 'error'; message: string; retry: Button };

/** What takes the keyboard's place when a game is over. */
export interface Result {
  kind: 'result';
  /** The notes above the buttons, and those below. */
  lead: Note[];
  more: Note[];
  clue?: string;
  reward?: Reward;
  /** The slot in which the page's own content is shown. */
  slot?: 'won' | 'lost';
  /** There is enough to read for the result to take more room than the keyboard did. */
  isLong: boolean;
  /** The streak, and for an issue how many are solved. */
  record: string[];
  share: Button;
  buttons: Button[];
  /** The way to the writer's home. */
  home?: { link: Link; label: string };
  countdown?: Countdown;
}

/** A move whose tiles have still to finish turning. */
export interface Reveal {
  id: number;
  before: Grid;
  isWin: boolean;
}

export interface Board {
  status: string;
  clue?: Clue;
  /** Explains the marks on a first visit. */
  example?: ExampleTile[];
  grid: Grid;
  keys: Keys;
  keyboard: KeyboardSettings;
  /** False once the game is over, which can be before its result is shown. */
  isPlaying: boolean;
  isBegun: boolean;
  hasDraft: boolean;
  /** Lines under the grid. */
  aside?: string;
  secret?: string;
  aids: Aid[];
  buttons: Button[];
  /** Leads out of a game that the player has chosen. */
  wayBack?: Button;
  result?: Result | Pending;
  reveals: Reveal[];
  /** Counts the presses since the puzzle opened. */
  presses: number;
}

export interface Switch {
  name: string;
  label: string;
  hint: string;
  isOn: boolean;
  isLocked?: boolean;
}

/** `missing` says why some entries are not there yet. */
export type PanelBody =
  | Pending
  | { kind: 'menu'; entries: Button[]; missing?: string }
  | { kind: 'question'; text: string; buttons: Button[] }
  | {
      kind: 'settings';
      switches: Switch[];
      theme: string;
      /** Absent where the letters leave no choice. */
      layout?: Layout;
      entries: Button[];
      missing?: string;
    }
  | { kind: 'notes'; notes: Note[] }
  | { kind: 'copy'; text: string }
  | { kind: 'extra'; content: PanelContent; state: unknown; storeRevision: number };

export interface Panel {
  /** Differs for each opening of a panel. */
  id: number;
  /** `menu`, `statistics`, `settings`, `help`, `copy`, an extra's name, or one that a game offers. */
  name: string;
  title: string;
  body: PanelBody;
}

/** A part that has not changed is the same object as in the snapshot before. */
export interface Snapshot {
  /** Differs for each opening of a puzzle. */
  opening: number;
  /** The code of the page's challenge, once the player has left it. */
  leftChallenge?: string;
  /** The storage key of the open puzzle, while that is the page's own. */
  saveKey?: string;
  /** The language of the sentences. */
  lang: string;
  /** The letters, and the language, of the words. */
  alphabet: Alphabet;
  strings: Strings;
  theme: string;
  contrast: boolean;
  masthead: Masthead;
  notices: string[];
  flash: string;
  announcement: string;
  /** One of these two is set. */
  board?: Board;
  standby?: Standby;
  panel?: Panel;
}

/** What templates and controllers can ask of the session. */
export interface Actions {
  press(input: Input): void;
  run(command: Command): void;
  closePanel(): void;
  changeSetting(name: string, value: boolean | string): void;
  dismissNotices(): void;
  /** The tiles of a move, and of any earlier one, have finished turning. */
  finishReveal(id: number): void;
}
