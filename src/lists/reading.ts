// What `read` takes and gives. It is all data, so that each caller can ask or refuse in its own way.
import type { Alphabet } from '../languages/letters.js';
import type { Column, ListRow, Settings } from './model.js';

/** A text or a file's bytes, plain or veiled, or a worksheet's cells with its blank rows. */
export type Source = string | Uint8Array | string[][];

/** What a column is for. An empty text leaves it out. */
export type Use = Column | '';

export type DateOrder = 'day-first' | 'month-first';

/** What a writer has said. Each settles the doubt of its name, and can correct a reading too. */
export interface Answers {
  encoding?: string;
  /** The last line that is no row: the header's, or a title's, or 0. */
  header?: number;
  /** By the column's index. It also settles `unusedColumn` and `notes`. */
  columns?: Partial<Record<number, Use>>;
  /** Whether spaces in a list without columns part words, or belong to phrases. */
  spaces?: 'words' | 'phrases';
  dateOrder?: DateOrder;
}

export interface ReadOptions {
  alphabet: Alphabet;
  /** Of bytes that have no byte-order mark. */
  encoding?: string;
  answers?: Answers;
  /** What the text beside a word is, where no header says. The default is `definition`. */
  unnamedText?: 'clue' | 'definition';
  /** The default limits are those of a writer's list. */
  limits?: { bytes: number; rows: number };
}

export interface Place {
  /** Counted from 1. */
  line: number;
  text: string;
}

export type Doubt = Place & {
  /** The rows are what the manual says they are, so the element plays them. The editor still asks. */
  isMinor?: boolean;
} & (
    | { kind: 'encoding'; choices: { encoding: string; lines: string[] }[] }
    /** The line may be a header or a title, or a row of the list. */
    | { kind: 'header' }
    /** These columns could each hold words. */
    | { kind: 'columns'; columns: number[] }
    | { kind: 'spaces' }
    /** `other` can only be month-first where `text` can only be day-first. */
    | { kind: 'dateOrder'; other?: Place }
    /** The column is left out. `text` is its heading, or else its first cell. */
    | { kind: 'unusedColumn' | 'notes'; column: number }
  );

/** A line that cannot be taken apart. Its row keeps its place, with the whole line as its word. */
export type LineFault = 'quote' | 'cells' | 'run';

/** Why nothing could be read, which no answer changes. Each is the name of a sentence. */
export type Refusal =
  | 'empty'
  | 'tooLarge'
  | 'tooMany'
  | 'tooWide'
  | 'damaged'
  | 'binary'
  | 'html'
  | 'badEncoding'
  | 'mixedEncodings';

export interface Reading {
  /** In the source's order. While a doubt that is not minor is open, they are not to be used. */
  rows: ListRow[];
  /** For each row. */
  origins: { line: number; fault?: LineFault }[];
  /** In the order in which to ask. An answer can raise or settle later ones, so read again. */
  doubts: Doubt[];
  /** Those of a saved file or a veiled list. */
  settings?: Settings;
  isVeiled?: boolean;
  /** The line that was taken as the header, or 0. */
  header: number;
  /** How each column was taken. Words that are only parted by commas or spaces have no columns. */
  columns: { heading: string; use: Use; samples: string[] }[];
  /** How spaces were taken, in a list where they could part words. */
  spaces?: Answers['spaces'];
  refusal?: Refusal;
}
