// A whole game: its rulebook, and how it presents itself in one language.
import type { Rhythm } from './calendar.js';
import type { LoadExtra } from './extras.js';
import type { Lexicon } from './lexicon.js';
import type { Refusal, Rulebook, Score } from './rulebook.js';
import type { Save } from './save.js';
import type { Distribution, History, Stats } from './statistics.js';
import type { Bar, Figure, Note, Notes, View } from './view.js';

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

/** A result with no letters in it. */
export interface Shared {
  /** Follows the title: `4/6`. */
  score: string;
  picture: string[];
  /** Replaces the score and the picture, for people who listen to their messages. */
  sentence: string;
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
  hasHardMode?: boolean;
  /** What proves a result to the community service, or nothing if it must not be sent. */
  proof(board: Board): { moves?: string[] } | undefined;
  /** Does, while the page is idle, work that the first move would otherwise wait for. */
  warmUp?(board: Board): void;
  /** Loads what the end of this game will show. */
  prepare?(board: Board): Promise<void>;
  /** Gives a function that works out a review of a finished game, if this game can have one. */
  review?(board: Board, save: Save): (() => Promise<Notes>) | undefined;
  offers?(today: number): Offer[];
}

/** The lengths of which we have a list of accepted words that any game may use. */
export type ListedLength = 4 | 5 | 6;

/** What a game is given to set itself up. */
export interface Setup {
  choice: Choice;
  /** The day that is wanted. */
  day: number;
  load: LoadExtra;
  /** Loads the accepted words of one length, in the game's language. */
  words(length: ListedLength): Promise<Lexicon>;
  /** Makes the error for an attribute's bad value. */
  badValue(attribute: string, takes: readonly string[] | 'date'): Error;
}

/** What a game's `game.ts` makes. If `open` throws, the player is shown the error's message. */
export interface GameModule {
  /** Labels the countdown. */
  next: string;
  open(setup: Setup): Promise<Game>;
}
