// A whole game: its rulebook, how it presents itself, and what it offers.
import type { Lang } from '../languages/languages.js';
import type { Alphabet } from '../languages/letters.js';
import type { MoreStrings, Strings } from '../languages/strings.js';
import type { Rhythm } from './calendar.js';
import type { LoadExtra, PeekExtra } from './extras.js';
import type { PlayableIssue } from './issue.js';
import type { Refusal, Rulebook, Score } from './rulebook.js';
import type { Save } from './save.js';
import type { Distribution, History, Stats } from './statistics.js';
import type { Bar, ExampleTile, Figure, Note, Notes, Shared, View } from './view.js';

/** A game's share of the element's public `state`. */
export interface Report {
  /** Words; in Squares a letter and a cell from 0 to 24, row by row: `s0`, `e24`. */
  moves: string[];
  /** The board's marks, row by row. An unmarked cell is an empty string. */
  marks: string[][];
  /** Guesses used, moves over par, or points so far. Absent for a loss. */
  score?: number;
  /** For a phrase, `answer` is its letters alone. */
  puzzle: { answer?: string; start?: string; target?: string; par?: number; dealt?: string };
}

/** What a game writes its statistics from. */
export interface PlayerRecord {
  stats: Stats;
  /** The figures that every game has: played, won, streak and best streak. */
  figures: Figure[];
  history: History;
  today: number;
  /** The score of the puzzle on the board. */
  own?: Score;
}

export interface Presenter<Board = unknown, Why extends Refusal = Refusal> {
  /** Labels the countdown. */
  next: string;
  /** Explains the marks to someone who has never played. */
  example?: ExampleTile[];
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

/** What chooses one of our own puzzles, by the attributes' property names. */
export interface Choice {
  mode?: string;
  day?: string;
  edition?: string;
  from?: string;
  target?: string;
  challenge?: string;
  hasNoChallenges?: boolean;
}

/** Asks before an input that cannot be taken back. */
export interface Question {
  text: string;
  yes: string;
  no: string;
  input: string;
}

/** A button of a game's own. It leads to another puzzle, or opens a panel. */
export interface Offer {
  label: string;
  places: ('menu' | 'board' | 'result')[];
  /** It is left out where the module has no other files beside it. */
  needsFiles?: boolean;
  choice?: Choice;
  /** The panel's name. With neither `notes` nor a `question`, it is the extra of that name. */
  panel?: string;
  notes?(): Notes | Promise<Notes>;
  question?: Question;
}

/** A rule that a player can take on. Its name is that of its setting, and a field of the save. */
export interface OptionalRule<Board = unknown> {
  name: string;
  label: string;
  hint: string;
  /** Whether every move so far has kept to it. */
  isObeyed(board: Board): boolean;
}

/** A run of our own puzzles other than a game's ordinary ones. */
export interface Edition {
  id: string;
  /** The part of a storage key that keeps its saves apart. */
  series: string;
  label: string;
  /** Which days bring a new puzzle, if not every day. */
  rhythm?: Rhythm;
  /** The only deals that practice may use, where those of days far ahead would spoil something. */
  practicePool?(): string[];
}

export interface Game<Board = unknown, Why extends Refusal = Refusal>
  extends Rulebook<Board, Why>, Presenter<Board, Why> {
  edition?: Edition;
  /** For an edition that runs on some days only: a day's series, or nothing for the ordinary one. */
  seriesOn?(day: number): string | undefined;
  /** The code of a friend's challenge, which has one puzzle and no day. */
  challenge?: string;
  optionalRules: OptionalRule<Board>[];
  offers(board: Board, save: Save): Offer[];
  /** What proves a result to the community service, or nothing if it must not be sent. */
  proof(board: Board): { moves?: string[] } | undefined;
  /** Loads the words that a move is checked against, for a game that opens without them. */
  loadWords?(board: Board): Promise<void>;
  /** Whether a board cannot be shown, and not just added to, until those words have come. */
  needsWords?(board: Board): boolean;
  /** Loads what the end of this game will show. */
  loadEnding?(board: Board): Promise<void>;
}

/** What a writer hands to a game. */
export interface WritersWords {
  issue: PlayableIssue;
  /** The other issues of a list. They are accepted as guesses, and practice deals some. */
  others: PlayableIssue[];
  /** Any letters, or the writer's own accepted guesses in place of ours. */
  guesses?: 'any' | (() => Promise<string[]>);
}

/** What a game is given to set itself up. */
export interface Setup {
  choice: Choice;
  /** The day that is wanted. */
  day: number;
  /** Whose midnight changes the puzzle. */
  timeZone: string;
  alphabet: Alphabet;
  /** The language of our word lists. Only a writer's words can be in one that has none. */
  lang?: Lang;
  writers?: WritersWords;
  load: LoadExtra;
  peek: PeekExtra;
  /** Runs some steps without blocking the page. */
  inSlices(steps: Iterable<unknown>): Promise<void>;
  strings: Strings;
  moreStrings(): Promise<MoreStrings>;
  /** The game's own section of sentences, with any that the page has replaced. */
  reworded<Section extends object>(name: string, sentences: Section): Section;
  /** Makes the error for an attribute's bad value. What it `takes` goes to the console. */
  badValue(attribute: string, takes: string): Error;
}

/** What a game's `game.ts` makes. If `open` throws, the player is shown the error's message. */
export interface GameModule {
  open(setup: Setup): Promise<Game>;
}
