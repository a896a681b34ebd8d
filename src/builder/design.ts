// Turns a puzzle into what the game is given: its attributes and colours.
import { parseDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import { DEFAULT_GAME, gameNamed, MANIFESTS, type GameName } from '../games/catalogue.js';
import { veil } from '../engine/veil.js';
import { languageOf, type Lang } from '../languages/languages.js';
import type { Options } from '../site/parameters.js';
import { webAddress } from '../site/site-settings.js';
import { isDark, paletteOf } from './colours.js';
import { platformOf } from './platforms.js';
import { hasList, listPath, sourceOf, THEMES, type Fields } from './puzzle.js';
import { toCsv } from '../lists/write.js';
import { filledRows, hasFirstDay, type List } from '../lists/model.js';

export interface Design extends Options {
  /** The folder of the publisher's copy, ending in a slash. */
  address: string;
  game: GameName;
  lang: Lang;
}

type Attributes = Record<string, string | undefined>;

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
  return typed ? webAddress(typed, folderOf(fields.address))?.href : undefined;
}

export const gameOf = (fields: Fields): GameName => gameNamed(fields.game) ?? DEFAULT_GAME;

export const hasTarget = (fields: Fields): boolean =>
  MANIFESTS[gameOf(fields)].options.includes('target');

export function targetOf(fields: Fields): string {
  if (!hasTarget(fields)) return '';
  return fold(fields.target === 'other' ? fields['own-target'].trim() : fields.target);
}

/** The same design with some attributes changed. One that is given no value is removed. */
export function withAttributes(design: Design, changes: Attributes): Design {
  const entries = Object.entries({ ...design.attributes, ...changes });
  const attributes = Object.fromEntries(entries.filter(([, value]) => value));
  return { ...design, attributes: attributes as Record<string, string> };
}

/**
 * A list published without an identifier is known by its first word. Naming that word would give
 * away an answer, so the attribute is left out for as long as the game would work out the same.
 */
function listIdOf(fields: Fields, list: List, isInline: boolean): string | undefined {
  const id = fields['list-id'];
  const isImplied = isInline && list.schedule === 'daily' && id === fold(list.rows[0]?.word ?? '');
  return isImplied && !fields.count ? undefined : id;
}

function timingOf(list: List): Attributes {
  return {
    schedule: list.schedule === 'daily' ? undefined : list.schedule,
    from: hasFirstDay(list) ? list.from : undefined,
    'first-issue': list.firstIssue?.toString(),
  };
}

/** The attributes that put a list in the snippet or link itself. */
export function inlineList(fields: Fields, list: List, isVeiled: boolean): Attributes {
  const csv = filledRows(list).length ? toCsv(list) : '';
  return {
    'list-id': listIdOf(fields, list, true),
    ...timingOf(list),
    'words-src': undefined,
    words: csv && isVeiled ? veil(csv) : csv,
  };
}

function wordsOf(fields: Fields, list: List, address: string): Attributes {
  const isOwn = sourceOf(fields) === 'words';
  // The plugin needs no site, so it has nowhere to keep a file.
  const isHosted = fields.hosted && platformOf(fields) !== 'wordpress';
  if (isOwn && !isHosted) return inlineList(fields, list, !!fields.veiled);
  return {
    'list-id': listIdOf(fields, list, false),
    ...timingOf(list),
    'words-src': isOwn ? address + listPath(fields) : sourceAddress(fields),
  };
}

function listAttributes(fields: Fields, list: List, address: string): Attributes {
  // In a list with no clues, the game would show each definition before play in their place.
  const hasClues = list.rows.some(({ clue }) => clue.trim());
  return {
    name: fields.name.trim(),
    clues: hasClues && fields.clues !== 'after' ? fields.clues : undefined,
    'won-text': fields['won-text'].trim(),
    'won-link': fields['won-link'].trim(),
    'home-url': fields['home-url'].trim(),
    count: fields.count && '1',
    ...wordsOf(fields, list, address),
  };
}

function editionAttributes(fields: Fields): Attributes {
  const edition = sourceOf(fields);
  const hasWeek = THEMES.includes(edition) && parseDate(fields.week) !== undefined;
  return { edition, from: hasWeek ? fields.week : undefined };
}

/** `list` is the puzzle's own, or the one read from its file online. */
export function designOf(fields: Fields, list: List): Design {
  const game = gameOf(fields);
  const lang = languageOf(fields.lang);
  const address = folderOf(fields.address) ?? '';
  const palette = fields.theme === 'own' ? paletteOf(fields) : undefined;
  const ownTheme = palette && (isDark(palette.paper) ? 'dark' : 'light');
  const bare = { address, game, lang, attributes: {}, colours: palette ?? {} };
  return withAttributes(bare, {
    game: game === DEFAULT_GAME ? undefined : game,
    lang,
    mode: fields.mode,
    target: targetOf(fields),
    'time-zone': fields['time-zone'],
    theme: ownTheme ?? fields.theme,
    'share-url': fields['share-url'].trim(),
    keys: fields.keys,
    tally: fields.tally.trim(),
    ...(hasList(fields) ? listAttributes(fields, list, address) : editionAttributes(fields)),
  });
}
