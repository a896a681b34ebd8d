// Which puzzle a page's address asks for, after whatever mail programs and hosts have done to it.
// An address that speaks of a writer's puzzle, and yields none, is damaged: it never plays ours.
import type { Attributes } from '../attributes.js';
import { isVeiled, unveil } from '../engine/veil.js';
import { fromQuery, isParameter, PARAMETER_NAMES } from './parameters.js';
import { readPlayCode } from './play.js';

/** These say which series is meant. */
const SERIES = ['play', 'word', 'words', 'words-src', 'list-id'];
/** These mean nothing in our own games. */
const DETAILS = [
  ...['name', 'issue', 'clue', 'clues', 'definition', 'schedule', 'first-issue'],
  ...['home-url', 'won-text', 'won-link', 'word-lang', 'alphabet'],
];

/** Other sites add parameters of these names too, as in `from=timeline`. Ours look like this. */
const SHARED_NAMES = new Map([
  ['from', /^\d{1,4}\b/],
  ['day', /^-?\d/],
  ['edition', /^(weekend|animal|food|space)/i],
  ['mode', /^(daily|practi)/],
  ['target', /^\p{L}/u],
]);

const PLAY = /[?&#;]play=([^&#]*)/;
const ESCAPED_AMPERSAND = /&(?:#0?38;)?(?:amp(?:;|%3B))*/gi;
const ESCAPED_FRAGMENT = /%23five-.*/;
const ADDED_QUERY = /\?[\w.-]+=.*/s;
const ADDED_TRACKING = /\?(utm_\w+|mc_\w+|ref)=.*/s;
const CLOSING_PUNCTUATION = /[\s.,;:!?)\]}>"'’”»…*]+$/;

/** Only the guessing game takes a writer's words. */
const isOtherGame = ({ game = 'guess' }: Attributes): boolean => game !== 'guess';

/** Whether attributes play a writer's words. */
export const isWriters = (attributes: Attributes): boolean =>
  !isOtherGame(attributes) &&
  Boolean(attributes.word || attributes.words || attributes['words-src']);

/** A value less what a sentence or a mailer has put after the link. */
function withoutTail(name: string, text: string): string {
  const isAddress = /-(src|url|link)$/.test(name) && !isVeiled(text);
  const value = text.replace(isAddress ? ADDED_TRACKING : ADDED_QUERY, '');
  const isProse =
    /^(name|clue|definition|won-text)$/.test(name) || (name === 'words' && / /.test(value));
  return isProse && !isVeiled(value) ? value : value.replace(CLOSING_PUNCTUATION, '');
}

/** The parameters that are ours. */
function ownQuery(search: string): URLSearchParams {
  const pairs = [...new URLSearchParams(search.replace(ESCAPED_FRAGMENT, ''))].filter(
    ([name, value]) => isParameter(name) && (SHARED_NAMES.get(name)?.test(value) ?? true),
  );
  const last = pairs.at(-1);
  if (last) last[1] = withoutTail(...last);
  return new URLSearchParams(pairs);
}

/** Whether a text ends within one of some names. */
function isCutIn(text: string, names: string[]): boolean {
  const end = /[?&#]([a-z-]+)$/.exec(text)?.[1];
  return end !== undefined && names.some((name) => name.startsWith(end));
}

/** Whether parameters end where a writer's link cannot: in a name, or before a value that counts. */
function isCutShort(search: string): boolean {
  const last = search.slice(search.lastIndexOf('&'));
  const withValues = PARAMETER_NAMES.filter((name) => name !== 'count');
  const isBeforeValue = /^&(from|day|schedule|issue|first-issue|list-id)=$/.test(last);
  // Cut within `veiled:`, a list would be one short word.
  const isInVeil = last.includes('=') && '&words=veiled%3A'.startsWith(last);
  return isCutIn(search, withValues) || isBeforeValue || isInVeil;
}

export interface Address {
  /** What the parameters set. */
  attributes: Attributes;
  /** The names of those that were left out for their values. */
  unsound: string[];
  /** The issue in a `play` code. */
  issue?: Attributes;
  isDamaged: boolean;
  /** It has a detail of a writer's puzzle, such as a title, so it cannot mean one of ours. */
  expectsWriter: boolean;
}

/** Takes the part of an address from its `?` or `#` on. */
export function readAddress(tail: string): Address {
  const mended = tail.replace(ESCAPED_AMPERSAND, '&');
  const [search] = mended.split('#');
  const query = ownQuery(search);
  const { attributes, unsound } = fromQuery(query);
  const plain = mended.replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const read = { attributes, unsound, expectsWriter: false };

  // Beside a writer's words, an escaped `play=` is part of some value, such as their home's address.
  const code = PLAY.exec(isWriters(attributes) ? search : plain)?.[1];
  if (code !== undefined) {
    const issue = readPlayCode(code);
    return { ...read, issue, isDamaged: !issue };
  }
  if ([...query.values()].some((value) => isVeiled(value) && !unveil(value)))
    return { ...read, isDamaged: true };
  if (isWriters(attributes)) return { ...read, isDamaged: isCutShort(search) };
  if (isOtherGame(attributes) || attributes.edition) return { ...read, isDamaged: false };

  const speaksOf = (names: string[]): boolean =>
    RegExp(`[?&#;](${names.join('|')})=`, 'i').test(plain) || isCutIn(plain, names);
  const isDamaged = speaksOf(SERIES) || plain.includes('veiled:');
  return { ...read, isDamaged, expectsWriter: speaksOf(DETAILS) };
}
