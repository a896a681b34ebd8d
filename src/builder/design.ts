// Turns a puzzle into what the game is given: its attributes and colours.
import { attributeOf, ATTRIBUTES, PROPERTY_NAMES, type Attributes } from '../attributes.js';
import { hash } from '../engine/random.js';
import { DEFAULT_GAME, GAMES, type GameName } from '../games/catalogue.js';
import { webAddress } from '../links/parameters.js';
import { linkOf } from '../lists/check.js';
import { hasFirstDay, WITHHELD, type List, type ListRow } from '../lists/model.js';
import { issueNumbers, rowOn } from '../lists/schedule.js';
import { veiledList } from '../lists/write.js';
import { isDark, paletteOf } from './colours.js';
import { hasOwnWords, memoize, THEMES, today } from './puzzle.js';
import type { FieldName, Fields, Puzzle, PuzzleRow } from './puzzle.js';

export interface Design {
  /** The folder of the games, ending in a slash. */
  address: string;
  /** By name, with plain values. `lang` and the `fl-*` colours are among them. */
  attributes: Attributes;
}

/** The attributes that only one kind of puzzle takes. Any other field's attribute is for all. */
const OF_AN_ISSUE = ['word', 'issue', 'clue', 'definition'];
const OF_A_FILE = ['words-src', 'encoding'];
const OF_OUR_GAMES = ['game', 'games', 'target', 'day', 'mode'];
const OF_A_WRITER = [
  ...['name', 'list-id', 'home-url', 'won-text', 'won-link', 'clues'],
  ...['word-lang', 'alphabet', 'guesses', 'count'],
];

/** Takes an address with or without its scheme, its last slash or one of the site's files. */
export function folderOf(text: string): string | undefined {
  const typed = text.trim();
  if (/^(\/(?!\/)|\.)/.test(typed)) return undefined;
  const hasScheme = /^[a-z][a-z\d+-]*:(?!\d)/i.test(typed);
  const url = webAddress(hasScheme ? typed : `https://${typed}`);
  if (!url || /\s|%20/.test(url.host)) return undefined;
  const path = url.pathname.replace(/\/[^/]*\.(html|js|json)$/, '').replace(/\/$/, '');
  return `${url.origin}${path}/`;
}

/** The address of a list that is read from a file online. */
export function sourceAddress(fields: Fields): string | undefined {
  const typed = fields['words-src'].trim();
  if (!typed) return undefined;
  return (
    (typed.includes('/') && linkOf(typed)) || webAddress(typed, folderOf(fields.address))?.href
  );
}

/** The list's place in the writer's site. The identifier is hashed, as it may be an answer. */
export const listPath = (fields: Fields): string =>
  `lists/${fields.lang}-${hash(fields['list-id']).toString(36)}.txt`;

export function gamesOf(fields: Fields): GameName[] {
  const games = GAMES.filter((game) => (fields.games || fields.game).split(' ').includes(game));
  return games.length ? games : [DEFAULT_GAME];
}

/** The same design with some attributes changed. One that is given no value is removed. */
export function withAttributes(design: Design, changes: Partial<Attributes>): Design {
  const entries = Object.entries({ ...design.attributes, ...changes });
  const attributes = Object.fromEntries(entries.filter(([, value]) => value));
  return { ...design, attributes: attributes as Attributes };
}

function colourAttributes(fields: Fields): Attributes {
  if (fields.theme !== 'own') return {};
  const colours = Object.entries(paletteOf(fields)).map(([name, value]) => [`fl-${name}`, value]);
  return { ...Object.fromEntries(colours), theme: isDark(fields.paper) ? 'dark' : 'light' };
}

/** What every puzzle of these fields has: each field that the table of attributes names. */
function sharedDesign(fields: Fields, leftOut: string[]): Design {
  const attributes: Partial<Attributes> = { lang: fields.lang };
  for (const property of PROPERTY_NAMES) {
    const name = attributeOf(property);
    if (!(name in fields) || leftOut.includes(name)) continue;
    const value = fields[name as FieldName].trim();
    attributes[name] = ATTRIBUTES[property].kind === 'link' ? linkOf(value) : value;
  }
  const bare = { address: folderOf(fields.address) ?? '', attributes: {} };
  return withAttributes(bare, { ...attributes, ...colourAttributes(fields) });
}

/** One issue of a series. It has no date, and nothing of any other row. */
export function issueDesign(fields: Fields, row: ListRow): Design {
  const design = sharedDesign({ ...fields, ...row }, [...OF_A_FILE, ...OF_OUR_GAMES, 'time-zone']);
  return withAttributes(design, {
    'won-text': row.message.trim() || design.attributes['won-text'],
    'won-link': linkOf(row.link) ?? design.attributes['won-link'],
    clues: fields.clues === 'shown' ? undefined : fields.clues,
  });
}

function ourDesign(fields: Fields): Design {
  const games = gamesOf(fields);
  const edition = games.includes(DEFAULT_GAME) ? fields.source : '';
  const design = sharedDesign(fields, [...OF_AN_ISSUE, ...OF_A_FILE, ...OF_A_WRITER]);
  return withAttributes(design, {
    game: games[0],
    games: games.length > 1 ? games.join(' ') : undefined,
    edition,
    from: THEMES.includes(edition) ? fields.week : undefined,
    target: games.includes('ladder') ? fields.target.trim().toLowerCase() : undefined,
  });
}

const veiled = memoize((list: List) => veiledList(list));
const hasClues = memoize((list: List) => list.rows.some(({ clue }) => clue.trim()));

function listDesign({ fields, list }: Puzzle): Design {
  const isFile = fields.source === 'words-src';
  const design = sharedDesign(fields, [
    ...OF_AN_ISSUE,
    ...OF_OUR_GAMES,
    ...(isFile ? [] : OF_A_FILE),
  ]);
  const hosted = fields.hosted ? design.address + listPath(fields) : undefined;
  return withAttributes(design, {
    // In a list with no clues, the game would show each definition before play in their place.
    clues: fields.clues !== 'after' && (isFile || hasClues(list)) ? fields.clues : undefined,
    schedule: list.schedule,
    from: hasFirstDay(list) ? list.from : undefined,
    'first-issue': list.firstIssue?.toString(),
    'words-src': isFile ? sourceAddress(fields) : hosted,
    words: isFile || hosted ? undefined : veiled(list),
  });
}

export function designOf(puzzle: Puzzle): Design {
  const { fields } = puzzle;
  if (fields.source === 'issue') return issueDesign(fields, fields);
  return hasOwnWords(fields) ? listDesign(puzzle) : ourDesign(fields);
}

const numbersOf = memoize(issueNumbers);

/** The index of the row that readers get today, or -1. */
export const currentRow = memoize((list: List) => rowOn(list, today()));

/** One row of a list as an issue. Nothing if it is hidden. */
export function rowDesign({ fields, list }: Puzzle, index: number): Design | undefined {
  const row = list.rows[index] as PuzzleRow | undefined;
  const issue = list.schedule === 'daily' ? '' : `${numbersOf(list)[index]}`;
  if (!row || row.isHidden || row.word === WITHHELD) return undefined;
  return issueDesign(fields, { ...row, issue });
}
