// A whole game: its rulebook, and how it presents itself in one language.
import type { Rhythm } from './calendar.js';
import type { LoadExtra } from './extras.js';
import type { Issues, WritersRow } from './issues.js';
import type { Lexicon } from './lexicon.js';
import type { Refusal, Rulebook, Score } from './rulebook.js';
import type { Save } from './save.js';
import type { Distribution, History, Stats } from './statistics.js';
import type { Bar, Figure, Note, Notes, Shared, View } from './view.js';

/** A game's share of the element's public `state`. */
export interface Report {
  /** Words; in Squares a letter and a cell from 0 to 24, row by row: `s0`, `e24`. */
  moves: string[];
  /** The board's marks, row by row. An unmarked cell is an empty string. */
  marks: string[][];
  /** Guesses used, moves over par, or points so far. Absent for a loss. */
  score?: number;
  puzzle: { answer?: string; start?: string; target?: string; par?: number; dealt?: string };
}

/** How a whole list went. */
export interface Summary {
  note: Note;
  shared: Shared;
}

/** What a game writes its statistics from. */
export interface PlayerRecord {
  stats: Stats;
  /** The four figures that every game has: played, won, streak and best streak. */
  figures: Figure[];
  history: History;
  today: number;
  /** The score of the puzzle on the board. */
  own?: Score;
}

export interface Presenter<Board = unknown, Why extends Refusal = Refusal> {
  view(board: Board, draft: string): View;
  explain(refusal: Why): string;
  /** What the last move did, in one short sentence for a screen reader. */
  tell(board: Board): string;
  report(board: Board, draft: string, debug: boolean): Report;
  share(board: Board, save: Save): Shared;
  /** What sets a result apart in the archive, such as a hint. */
  markOf?(save: Save): { sign: string; spoken: string } | undefined;
  help(): Note[];
  chart(distribution: Distribution, own?: Score): Bar[];
  statistics(record: PlayerRecord): Note[];
  /**
   * What to read once the game is over. The first note stands above the buttons.
   * `yesterday` is given only when showing that day's solution spoils nothing.
   */
  resultNotes(board: Board, save: Save, yesterday?: number): Notes;
}

/** The element's attributes that choose a puzzle, by their property names. */
export interface Choice {
  mode?: string;
  day?: string;
  edition?: string;
  words?: string;
  wordsSrc?: string;
  from?: string;
  name?: string;
  listId?: string;
  schedule?: string;
  firstIssue?: string;
  challenge?: string;
  target?: string;
}

/** A menu entry of a game's own: another puzzle, or the panel that makes a challenge. */
export type Offer = { label: string; choice: Choice } | { label: string; panel: 'challenge-panel' };

/** A run of puzzles other than a game's ordinary ones. */
export interface Edition {
  id: string;
  /** The part of a storage key that keeps its saves apart. */
  series: string;
  label: string;
  isWriters?: boolean;
  /** The writer's name for it, which takes the place of the game's. */
  title?: string;
}

export interface Game<Board = unknown, Why extends Refusal = Refusal>
  extends Rulebook<Board, Why>, Presenter<Board, Why> {
  edition?: Edition;
  /** For a list that runs on some days only: a day's series, or nothing for the ordinary one. */
  seriesOn?(day: number): string | undefined;
  /** The code of a friend's challenge, which has one puzzle and no day. */
  challenge?: string;
  /** Which days bring a new puzzle, if not every day. */
  rhythm?: Rhythm;
  issues?: Issues;
  row?: WritersRow;
  /** Why this day's puzzle cannot be played, though other days' can. */
  fault?: Error;
  /** The only deals that practice may use, where those of days far ahead would spoil something. */
  practicePool?(): string[];
  /** For a list with an end: how it went, once all of it is finished. */
  summary?(history: History): Summary | undefined;
  hasHardMode?: boolean;
  /** The input that gives up, for a game that offers that in its menu. */
  giveUp?: string;
  /** Shows the attempts that a replay has taken off the board. */
  earlierAttempts?(save: Save): Note[];
  /** What proves a result to the community service, or nothing if it must not be sent. */
  proof(board: Board): { moves?: string[] } | undefined;
  /** Does, a step at a time, work that the first move would otherwise wait for. */
  warmUp?(board: Board): Iterable<undefined> | undefined;
  /** Loads what the end of this game will show. */
  prepare?(board: Board): Promise<void>;
  /** Gives a function that works out a review of a finished game, if this game can have one. */
  review?(board: Board, save: Save): (() => Promise<Notes>) | undefined;
  offers?(today: number): Offer[];
}

/** The lengths of which we have a list of accepted words that any game may use. */
export type ListedLength = 3 | 4 | 5 | 6;

/** What a game is given to set itself up. */
export interface Setup {
  choice: Choice;
  /** The day that is wanted. */
  day: number;
  todayInUtc: number;
  /** Whose midnight changes the puzzle. */
  timeZone: string;
  load: LoadExtra;
  /** Loads the accepted words of one length, in the game's language. */
  words(length: ListedLength): Promise<Lexicon>;
  /** Makes the error for an attribute's bad value. */
  badValue(attribute: string, takes: readonly string[] | 'date' | 'number'): Error;
  /** A save of this game and language, from the ordinary series or another. */
  saveOf(series: string | undefined, slot: number): Save | undefined;
  /** Tells the publisher something in the browser's console. */
  warn(message: string): void;
}

/** What a game's `game.ts` makes. If `open` throws, the player is shown the error's message. */
export interface GameModule {
  /** Labels the countdown. */
  next: string;
  open(setup: Setup): Promise<Game>;
}
