// Reads the builder's fields into a design, with a note beside any field that needs one.
import { parseDate } from '../../src/engine/calendar.js';
import { fold } from '../../src/engine/fold.js';
import type { ListSentences } from '../../src/games/guess/list/en.js';
import { readList } from '../../src/games/guess/list/read.js';
import { isVeiled, veil } from '../../src/games/guess/list/veil.js';
import type { Lang } from '../../src/locales/languages.js';
import type { GameName } from '../../src/games/catalogue.js';
import type { Options, Palette } from '../common/parameters.js';
import { webAddress } from '../common/site-settings.js';
import { isDark, paletteOf, weaknessesOf, type Picked } from './colours.js';
import type { Sentences } from './en.js';

/** The values of the fields that are on show, by name. */
export type Fields = Partial<Record<string, string>>;

export interface Design extends Options {
  /** The folder of the publisher's copy, ending in a slash. */
  address: string;
  game: GameName;
  lang: Lang;
  /** The date that the teaser links to, if not today's. */
  day?: string;
}

/** A fault stops the snippets; a warning or a fact does not. */
export interface Note {
  kind: 'fault' | 'warning' | 'fact';
  text: string;
}

type Tell = (field: string, kind: Note['kind'], text: string) => void;

/** Takes the address as people give it: without its scheme or last slash, or with the name of one of the site's files. */
export function folderOf(text: string): string | undefined {
  const typed = text.trim();
  const url = /^(\/(?!\/)|\.)/.test(typed)
    ? undefined
    : webAddress(/^[a-z][a-z\d+-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
  if (!url || /\s|%20/.test(url.host)) return undefined;
  return `${url.origin}${url.pathname.replace(/\/[^/]*\.(html|js|json)$/, '').replace(/\/$/, '')}/`;
}

function checkAddress(address: string | undefined, strings: Sentences, tell: Tell): void {
  if (!address) tell('address', 'fault', strings.badAddress);
  else if (/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(address))
    tell('address', 'warning', strings.localAddress);
  else if (address.startsWith('http:')) tell('address', 'warning', strings.plainAddress);
}

/** The list read last, since a long one is slow to read again at each change of another field. */
let last: { text: string; strings: ListSentences; count: number } | undefined;

function readWords(
  { words = '', veiled, from }: Fields,
  strings: Sentences,
  tell: Tell,
): string | undefined {
  try {
    if (last?.text !== words || last.strings !== strings.list)
      last = { text: words, strings: strings.list, count: readList(words, strings.list).length };
    tell('words', 'fact', strings.wordCount(last.count, (parseDate(from ?? '') ?? 0) + last.count));
    return veiled && !isVeiled(words) ? veil(words) : words.trimEnd();
  } catch (error) {
    tell('words', 'fault', (error as Error).message);
    return undefined;
  }
}

function readSource(
  text: string,
  address: string | undefined,
  strings: Sentences,
  tell: Tell,
): string | undefined {
  const url = text.trim() ? webAddress(text.trim(), address) : undefined;
  if (!url) tell('words-src', 'fault', strings.badLink);
  else if (!address?.startsWith(`${url.origin}/`))
    tell('words-src', 'warning', strings.nameOrigin(url.origin));
  return url?.href;
}

function readColours(fields: Fields, strings: Sentences, tell: Tell): Palette {
  const palette = paletteOf(fields as Picked);
  const warnings = weaknessesOf(palette).map(({ colour, ratio, wanted }) =>
    strings.poorContrast(strings[colour], ratio, wanted),
  );
  if (warnings.length) tell('paper', 'warning', warnings.join(' '));
  return palette;
}

export function readDesign(
  fields: Fields,
  strings: Sentences,
): { design: Design; notes: Record<string, Note> } {
  const notes: Record<string, Note> = {};
  const tell: Tell = (field, kind, text) => (notes[field] = { kind, text });
  const trimmed = (name: string): string | undefined => fields[name]?.trim();
  const { game, lang, source = '' } = fields as Fields & Pick<Design, 'game' | 'lang'>;

  const address = folderOf(fields.address ?? '');
  checkAddress(address, strings, tell);
  for (const name of ['share-url', 'tally'])
    if (trimmed(name) && !webAddress(trimmed(name)!)) tell(name, 'fault', strings.badLink);
  const target = fold(trimmed('own-target') ?? fields.target ?? '');
  if ('own-target' in fields && !/^[a-z]{4}$/.test(target))
    tell('own-target', 'fault', strings.badTarget);
  const palette = fields.theme === 'own' ? readColours(fields, strings, tell) : undefined;

  const attributes = {
    game: game === 'guess' ? undefined : game,
    lang,
    mode: fields.mode,
    edition: ['words', 'words-src'].includes(source) ? undefined : source,
    name: trimmed('name'),
    'list-id': trimmed('list-id'),
    from: fields.from ?? fields.week,
    target,
    'time-zone': fields['time-zone'],
    theme: palette ? (isDark(palette.paper) ? 'dark' : 'light') : fields.theme,
    'share-url': trimmed('share-url'),
    keys: fields.keys,
    tally: trimmed('tally'),
    'words-src':
      source === 'words-src'
        ? readSource(fields['words-src'] ?? '', address, strings, tell)
        : undefined,
    words: source === 'words' ? readWords(fields, strings, tell) : undefined,
  };
  const given = Object.fromEntries(
    Object.entries(attributes).filter(([, value]) => value),
  ) as Record<string, string>;
  if ('day' in fields && parseDate(fields.day!) === undefined)
    tell('day', 'fault', strings.badDate);
  return {
    design: {
      address: address ?? '',
      game,
      lang,
      day: fields.day,
      attributes: given,
      colours: palette ?? {},
    },
    notes,
  };
}
