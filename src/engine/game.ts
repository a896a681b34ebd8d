// A whole game: its rulebook, and how it presents itself in one language.
import type { Rhythm } from './calendar.js';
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
  /** Stands for both, for people who listen to their messages. */
  sentence: string;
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
  /** `figures` are the four that every game has: played, won, streak and best streak. */
  statistics(record: {
    stats: Stats;
    figures: Figure[];
    history: History;
    today: number;
    own?: Score;
  }): Note[];
  /** What to read once the game is over; the first note leads. `yesterday` is set where it spoils nothing. */
  afterword(board: Board, save: Save, yesterday?: number): Notes;
}

/** The element's attributes that choose a puzzle, by their property names. */
export type Choice = Partial<
  Record<
    | 'mode'
    | 'day'
    | 'edition'
    | 'words'
    | 'wordsSrc'
    | 'from'
    | 'name'
    | 'listId'
    | 'challenge'
    | 'target',
    string
  >
>;

/** A menu entry: another puzzle, or a panel that an extra draws. */
export type Offer = { label: string; choice: Choice } | { label: string; panel: string };

export interface Game<Board = unknown, Why extends Refusal = Refusal>
  extends Rulebook<Board, Why>, Presenter<Board, Why> {
  /** What sets its puzzles apart from the ordinary ones. `series` keeps their saves apart. */
  edition?: { id: string; series: string; label: string };
  /** Set for a list with dates: the series that a day belongs to, if not the ordinary one. */
  seriesOn?(day: number): string | undefined;
  /** Set for a friend's challenge, which has one puzzle and no day. */
  challenge?: string;
  rhythm?: Rhythm;
  /** Hard mode applies. */
  hasHardMode?: boolean;
  /** A day can be played again, and higher scores are better. */
  forPoints?: boolean;
  /** What proves a result to the community service, or nothing if it must not be sent. */
  proof(board: Board): { moves?: string[] } | undefined;
  /** Loads what the end of this game will show. */
  prepare?(board: Board): Promise<void>;
  /** A longer look at a finished game, if one is at hand. */
  review?(board: Board, save: Save): (() => Promise<Notes>) | undefined;
  offers?(today: number): Offer[];
}

/** What a game is given to set itself up. */
export interface Setup {
  choice: Choice;
  /** The day that is wanted. */
  day: number;
  /** Loads an extra in the game's language. */
  load<Extra>(name: string): Promise<Extra>;
  /** Reads at most `limit` bytes from an address, and one more if there are more. */
  download(url: string, limit: number): Promise<Uint8Array>;
  /** The error for an attribute's bad value. */
  badValue(attribute: string, takes: readonly string[] | 'date'): Error;
}

/** What a game's file exports. An error's message is shown to the player. */
export interface GameModule {
  /** Whose midnight changes the puzzle, unless the page says otherwise. */
  timeZone?: string;
  /** Labels the countdown. */
  next: string;
  open(setup: Setup): Promise<Game>;
}
