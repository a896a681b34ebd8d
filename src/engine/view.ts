// The plain data that games describe themselves in, and that the elements draw.
import type { Definition } from './lexicon.js';

export type Mark = 'green' | 'yellow' | 'grey';

export const MARKS: Mark[] = ['green', 'yellow', 'grey'];

/** A tile that explains its mark. */
export interface ExampleTile {
  letter: string;
  mark: Mark;
  label: string;
}

export interface Cell {
  letter: string;
  mark?: Mark;
  /** It can be pressed now. */
  open?: boolean;
}

/** A remark beside a row or under a column. */
export interface Margin {
  figure: string;
  word?: string;
  /** Both, as they are read aloud. */
  spoken: string;
  /** The last move made it. */
  isNew?: boolean;
}

export interface Row {
  cells: Cell[];
  /** Being typed, given by the puzzle, or the goal that stays in view. */
  kind?: 'active' | 'given' | 'goal';
  /** It is full, but not a listed word. */
  isUnlisted?: boolean;
  /** A phrase's spaces, hyphens and apostrophes, by the place of the cell that follows. */
  gaps?: Record<number, string>;
  before?: string;
  after?: Margin;
}

export interface Grid {
  rows: Row[];
  below?: Margin[];
  /** What each mark means in this game. */
  legend: Partial<Record<Mark, string>>;
  /** The most rows to fit at once; a longer grid scrolls. */
  fit?: number;
  /** Moves are made by pressing cells. */
  pressable?: boolean;
}

/** A key that a game has in Enter's place. */
export interface OwnKey {
  /** What it sends to the rulebook, and the name of its CSS part. */
  input: string;
  /** What it shows, and what is typed for it on a physical keyboard. */
  character: string;
  label: string;
}

export interface Keys {
  marks: Record<string, Mark>;
  own?: OwnKey;
  /** A blank can be typed in place of a letter. */
  hasBlank?: boolean;
  /** Which keys are off: the letters and Backspace, or Enter or the key in its place. */
  off?: ('letters' | 'action')[];
  selected?: string;
}

/** A button beside the board. */
export interface Aid {
  input: string;
  label: string;
  /** If set, a first press only shows this question. */
  confirm?: string;
  off?: boolean;
}

export interface View {
  grid: Grid;
  keys: Keys;
  /** One line on where the game stands. */
  status: string;
  aids?: Aid[];
  /** A line under the board. */
  aside?: string;
}

export interface Bar {
  label: string;
  /** The label as it is read aloud, where that differs. */
  spoken?: string;
  count: number;
  /** It holds the player's own result. */
  own?: boolean;
}

export interface Figure {
  label: string;
  value: number;
  percent?: boolean;
}

/** A result with no letters in it. */
export interface Shared {
  /** Follows the title: `4/6`. */
  score: string;
  picture: string[];
  /** Replaces the score and the picture, for people who listen to their messages. */
  sentence: string;
  /** It sums up a list, so its title names no one puzzle. */
  isWholeList?: boolean;
}

/** A passage of help, statistics or a result's details. Its parts are drawn in this order. */
export interface Note {
  heading?: string;
  definitions?: Definition[];
  grid?: Grid;
  /** Words that lead one to the next. */
  route?: string[];
  figures?: Figure[];
  bars?: Bar[];
  lines?: string[];
  /** A result that a button under the note shares. */
  shared?: Shared;
  /** It is of no use without a physical keyboard. */
  needsKeyboard?: boolean;
}

/**
 * Notes that take time to work out. An empty step lets the caller pause, so that the page never
 * blocks.
 */
export type Notes = Iterable<Note | undefined>;

/** A list of `count` items. Some pages replace `Array.from` with one that cannot do this. */
export const timesOver = <Item>(count: number, item: (index: number) => Item): Item[] =>
  [...Array(count).keys()].map(item);

/** A word as a row of cells, padded to a length. */
export const cellsOf = (
  word: string,
  length: number,
  marks: readonly (Mark | undefined)[] = [],
): Cell[] => timesOver(length, (index) => ({ letter: word[index] ?? '', mark: marks[index] }));

/** The marks as they are shared. */
export const SQUARES: Record<Mark, string> = { green: '🟩', yellow: '🟨', grey: '⬛' };
