// The attributes of <five-letters>, by their property names. The element's properties, the pages'
// parameters, snippets, links, the block, the shortcode and the API page all come from this table.

export interface Attribute {
  /** A `flag` is on when it is present. A `link` is an http or https address. Else it is text. */
  kind?: 'flag' | 'link';
  /** The only values that it takes. */
  takes?: readonly string[];
  /** The property's value while the attribute is absent, if that is not empty. */
  initial?: string;
  /** Only a page's author may set it. An address, which anyone can write, may not. */
  isAuthorsOnly?: boolean;
  /** It may be given veiled, and links and snippets carry it so. */
  isSecret?: boolean;
}

const TABLE = {
  /** One answer, plain or veiled. Without `issue` it is a one-off, with no streak. */
  word: { isSecret: true },
  /** A whole number from 1. With `word` and `list-id`, that issue of that series. It has no date. */
  issue: {},
  /** A clue for `word`. It shows above the board, unless `clues` says otherwise. */
  clue: {},
  /** What `word` means. It shows after the game. */
  definition: { isSecret: true },
  /** The title of the writer's series, which becomes the heading. */
  name: {},
  /** Identifies the series. Readers' streaks are kept under it, so never change it. A list's first word by default. */
  listId: {},
  /** The series' home, to which the title and the ending lead. */
  homeUrl: { kind: 'link' },
  /** Plain text that is shown after a win. A row's own `message` wins over it. */
  wonText: { isSecret: true },
  /** A link that is shown after a win. A row's own `link` wins over it. */
  wonLink: { kind: 'link', isSecret: true },
  /**
   * When a clue shows. `shown` (the default for `word`): above the board. `after` (the default for
   * a list): after the game. `asked`: behind a button, and marked in the result.
   */
  clues: { takes: ['after', 'shown', 'asked'] },
  /** The language of a writer's own words, if it is not `lang`. */
  wordLang: {},
  /** The letters of the keyboard, in place of the language's own. Spaces split its rows. */
  alphabet: {},
  /** `any`: any letters are a guess. It is the default for a language whose words we lack. */
  guesses: { takes: ['any'] },
  /** The address of the writer's own list of accepted guesses. */
  guessesSrc: {},
  /** A list of the writer's own answers, split by spaces, commas or lines. */
  words: { isSecret: true },
  /** The address of such a list, as a text or CSV file. */
  wordsSrc: {},
  /** The encoding of a file that is not UTF-8 and has no byte-order mark, such as `windows-1252`. */
  encoding: {},
  /**
   * How a list advances. `daily` (the default): a word a day, starting again after the last.
   * `weekly`: every seven days. `dates`: by its date column. `sequence`: at the player's own pace.
   */
  schedule: { initial: 'daily' },
  /** `YYYY-MM-DD`: the first day of a themed week or of a list (2026-01-01 for a list without it). */
  from: {},
  /** The number of a list's first row, if earlier issues are left out of it. 1 by default. */
  firstIssue: {},
  /** `guess` (Five Letters, the default), `ladder` (Five Ladder) or `squares` (Five Squares). */
  game: { initial: 'guess' },
  /** Two or three of `guess ladder squares`, as tabs in one box. `game` opens first. */
  games: {},
  /** `daily` (the default) or `practice`. */
  mode: { initial: 'daily' },
  /** A puzzle's number or `YYYY-MM-DD`, to open that one. In a list with issues, the issue's. */
  day: {},
  /**
   * Whose midnight changes the puzzle: `local` or an IANA name. The default is `local`, and
   * `Europe/London` for `squares`.
   */
  timeZone: {},
  /** `weekend`, `animals`, `food` or `space`. */
  edition: {},
  /**
   * The ladder's last word: `poop` in English, `caca` in French, any listed four-letter word, or
   * `daily` for a new target every day.
   */
  target: {},
  /** A challenge's code, also read from the page's `#five-challenge=`. `none` turns them off. */
  challenge: {},
  /**
   * `focus`: physical keys reach the game only while the focus is inside it. `auto` (the default):
   * letters also reach it while it is in view and no control has the focus.
   */
  keys: { takes: ['auto', 'focus'], initial: 'auto' },
  /** `auto` (the default: the page's `color-scheme`), `light` or `dark`. A player's setting wins. */
  theme: { takes: ['auto', 'light', 'dark'], initial: 'auto' },
  /** The link under a shared result. */
  shareUrl: { kind: 'link' },
  /** The community service's address. Without it nothing is ever sent. */
  tally: { kind: 'link', isAuthorsOnly: true },
  /** With `tally` and a `list-id`, sends the results of the writer's series too. */
  count: { kind: 'flag' },
  /** The folder of the other files, for hosts that move scripts. `none` makes no request at all. */
  assets: { isAuthorsOnly: true },
  /** Shows the answer and adds it to `state`. */
  debug: { kind: 'flag', isAuthorsOnly: true },
} as const satisfies Record<string, Attribute>;

export type PropertyName = keyof typeof TABLE;

export const ATTRIBUTES: Record<PropertyName, Attribute> = TABLE;

export const PROPERTY_NAMES = Object.keys(TABLE) as PropertyName[];

/** What a page has set, by property name. An empty text is an absent attribute. */
export type Properties = {
  [Name in PropertyName]?: (typeof TABLE)[Name] extends { kind: 'flag' } ? boolean : string;
};

/** The element's properties. Those that hold a number take one as well as its digits. */
export type ElementProperties = {
  -readonly [Name in keyof typeof TABLE]: Name extends 'day' | 'issue' | 'firstIssue'
    ? string | number
    : Required<Properties>[Name];
};

/** A property's value while its attribute is absent. */
export const defaultOf = (name: PropertyName): string | boolean =>
  ATTRIBUTES[name].kind === 'flag' ? false : (ATTRIBUTES[name].initial ?? '');

/** Values by attribute name, as they stand in markup or in an address. */
export type Attributes = Record<string, string>;

/** The attribute for a property: `words-src` for `wordsSrc`. */
export const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, '-$&').toLowerCase();
